"""Nothing is lost: kills, a full disk, two writers and damaged ledgers."""

import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pipeline
from pipeline.ledger.store import Ledger
from pipeline.storage import package
from tests.support import COMMAND, ENVIRONMENT, refusal, write

BOOK = "seed: own\nseries: set\nsize: 6\ncount: 3\n"
FEED = (
    "seed: own\nseries: set\ndaily: {start: 2027-01-04, width: 40mm, week: {monday: {size:"
    " 4}, tuesday: {size: 4}}}"
)
LEDGER = Path("set.ledger.jsonl")
# Loads the program once, then for each line read forks a run that dies at that write or rename.
KILLER = """
import os, sys, pipeline, pipeline.cli
pipeline.build_book, pipeline.build_daily, pipeline.publish_edition
pipeline.render_puzzle(pipeline.puzzle_from_id("4-1-a"), "svg")  # loads the fonts
pipeline.load_config("feed.yaml")
for line in iter(sys.stdin.readline, ""):
    if os.fork() == 0:
        left = int(line)
        def dying(real):
            def call(*arguments):
                global left
                left -= 1
                return os._exit(9) if left < 0 else real(*arguments)
            return call
        os.fsync, os.replace = dying(os.fsync), dying(os.replace)
        os.dup2(2, 1)
        pipeline.cli.main()
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""
CHANGES = {
    "book": ["book", "two.yaml", "--seed", "new"],
    "publish": ["publish", "two.yaml"],
    "replace": ["replace", "one.yaml", "2"],
    "adopt": ["adopt", "one.yaml", "old.txt"],
    "daily": ["daily", "feed.yaml", "--date", "2027-01-04"],
}


@pytest.fixture(autouse=True)
def published(scratch):
    pipeline.build_book(write("one.yaml", BOOK))
    pipeline.publish_edition("one.yaml")
    pipeline.build_book(write("two.yaml", BOOK))
    write("feed.yaml", FEED)
    write("old.txt", pipeline.to_record(pipeline.puzzle_from_id("9-1-a"))["givens"])


def state():
    paths = (
        path
        for path in Path().rglob("*")
        if path.is_file() and path.suffix not in (".part", ".lock")
    )
    return {path: path.read_bytes() for path in paths}


def restore(saved):
    shutil.rmtree("output")
    for path, data in saved.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_every_write_leaves_old_or_new_and_a_rerun_finishes(change, cli):
    old = state()
    assert cli(*CHANGES[change]).code == 0
    new = state()
    command = [
        sys.executable,
        "-c",
        KILLER,
        *CHANGES[change],
        *["--jobs", "1"] * (change != "publish"),
    ]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env=ENVIRONMENT,
    ) as killer:
        for point in range(40):
            restore(old)
            print(point, file=killer.stdin, flush=True)
            if killer.stdout.readline().strip() == "0":
                break
            assert all(data in (old.get(path), new.get(path)) for path, data in state().items())
            assert old.keys() <= state().keys()
            assert cli(*CHANGES[change]).code == 0 and state() == new
    assert 2 <= point < 39


@pytest.mark.parametrize("change", CHANGES)
def test_a_full_disk_changes_nothing(change, cli, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    old = state()
    monkeypatch.setattr(os, "fsync", full)
    result = cli(*CHANGES[change])
    assert result.code == 2 and "No space left" in result.err
    assert state() == old and not list(Path().rglob("*.part"))


def test_writers_at_once_lose_nothing():
    commands = [
        CHANGES["publish"],
        CHANGES["replace"],
        *(
            ["daily", "feed.yaml", "--date", date]
            for date in ("2027-01-12", "2027-01-05", "2027-01-12")
        ),
    ]
    runs = [subprocess.Popen([*COMMAND, *each], env=ENVIRONMENT) for each in commands]
    codes = [run.wait(120) for run in runs]
    ledger = Ledger(LEDGER)
    assert codes == [0] * 5
    assert [len(ledger.of(name)) for name in ("one", "two", "feed")] == [5, 4, 4]


def test_a_ledger_cut_at_any_point_is_refused_with_its_line():
    whole = LEDGER.read_bytes()
    for length in [
        *range(0, len(whole) - 1, 7),
        *(at + 1 for at in range(len(whole) - 1) if whole[at] == 10),
    ]:
        LEDGER.write_bytes(whole[:length])
        assert f"line {max(1, len(whole[:length].splitlines()))}:" in refusal(Ledger, LEDGER)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (
            lambda lines: [
                *lines[:3],
                "<<<<<<< HEAD",
                lines[3],
                "=======",
                ">>>>>>> other",
                *lines[4:],
            ],
            "line 4: A merge",
        ),
        (lambda lines: lines[:2] + lines[3:], "should have 4 entries"),
        (
            lambda lines: [*lines[:3], lines[2], *lines[3:]],
            "line 4: This entry clashes with line 3",
        ),
        (lambda lines: [lines[0].replace("1", "3"), *lines[1:]], "Upgrade"),
        (lambda lines: [lines[0].replace("1", "null"), *lines[1:]], "damaged"),
        (
            lambda lines: [
                *lines[:2],
                json.dumps(json.loads(lines[2]) | {"givens": "." * 36}),
                *lines[3:],
            ],
            "line 3: The stored puzzle",
        ),
    ],
)
def test_a_damaged_ledger_stops_everything_and_is_left_alone(spoil, words):
    write(LEDGER, "\n".join(spoil(LEDGER.read_text().splitlines())))
    before = state()
    assert words in refusal(pipeline.build_book, "one.yaml")
    assert words in refusal(pipeline.replace_puzzle, "one.yaml", 1)
    assert state() == before


def test_a_ledger_checked_out_on_windows_opens():
    lines = Ledger(LEDGER).lines
    LEDGER.write_bytes(LEDGER.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert Ledger(LEDGER).lines == lines


@pytest.mark.parametrize(
    ("command", "text", "locked"),
    [
        (["handoff"], BOOK, "handoff/cover.pdf"),
        (["book", "--booklet"], BOOK, "booklet.pdf"),
        (["book"], BOOK + "class: 1", "key.pdf"),
        (["daily", "--date", "2027-01-04"], FEED, "2027-01-04/combined.png"),
    ],
    ids=["handoff", "booklet", "class", "daily"],
)
def test_a_file_open_in_a_viewer_stops_the_whole(command, text, locked, cli, monkeypatch):
    """As on Windows, where folders cannot be swapped and an open file cannot be moved."""
    locked, real = Path("output/it", locked).resolve(), os.replace

    def denied(*paths):
        if locked in (Path(path).resolve() for path in paths) or Path(paths[0]).is_dir():
            raise PermissionError(errno.EACCES, "Access is denied")
        real(*paths)

    assert cli(*command, write("it.yaml", f"title: Old\n{text}")).code == 0
    write("it.yaml", f"title: New\n{text}")
    old = state()
    monkeypatch.setattr(os, "replace", denied)
    monkeypatch.setattr(package, "swap", denied)
    result = cli(*command, "it.yaml")
    assert result.code == 2 and f"{locked.name}: It could not be written" in result.err
    assert state() == old and not list(Path().rglob("*.part"))
