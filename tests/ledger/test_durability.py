"""Nothing is lost: kills, a full disk, two writers and damaged ledgers."""

import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import pipeline
from pipeline.errors import InputError
from pipeline.ledger.store import Ledger
from pipeline.storage import package, settle, write_package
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
def shelf(scratch):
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


OLD = {"interior.pdf": b"old", "cover.pdf": b"old", "booklet.pdf": b"old", "manifest.json": b"old"}
NEW = {"interior.pdf": b"new", "cover.pdf": b"new", "extra.zip": b"new", "manifest.json": b"new"}
PACKAGE = Path("package")
MINE = {"notes.txt": b"mine"}  # with a stranger in the folder, files are moved one by one


def contents(folder=PACKAGE):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def lay(files):
    shutil.rmtree(PACKAGE, ignore_errors=True)
    PACKAGE.mkdir()
    for name, data in files.items():
        (PACKAGE / name).write_bytes(data)


def renew():
    write_package(PACKAGE, NEW, lambda: OLD)


def fail_at(point, failure, patch):
    """Fail once, at the given step that changes the disk."""
    steps = itertools.count()

    def failing(real):
        return lambda *args, **more: failure() if next(steps) == point else real(*args, **more)

    for name in ("fsync", "replace", "rename", "link", "unlink", "mkdir", "rmdir"):
        patch(os, name, failing(getattr(os, name)))
    patch(package, "swap", failing(package.swap))


def can_swap():
    Path("a").mkdir(), Path("b").mkdir()
    with suppress(OSError):
        package.swap(Path("a"), Path("b"))
        return True
    return False


class TestPackages:
    @pytest.fixture
    def shelf(self):
        """These need no ledger."""

    @pytest.mark.parametrize("mine", [{}, MINE])
    def test_a_kill_at_any_step_never_mixes_old_and_new(self, mine):
        at_once = can_swap() and not mine
        for point in range(60):
            lay(OLD | mine)
            if os.fork() == 0:
                try:
                    fail_at(point, lambda: os._exit(9), setattr)
                    renew()
                finally:
                    os._exit(0)
            if os.wait()[1] == 0:
                break
            left = contents()
            assert left.items() <= (OLD | mine).items() or left.items() <= (NEW | mine).items()
            if at_once or "manifest.json" in left:
                assert left in (OLD | mine, NEW | mine)
            settle(PACKAGE)
            assert contents() in (OLD | mine, NEW | mine)
            renew()
            assert contents() == NEW | mine and not list(Path().rglob("*.part"))
        assert 10 < point < 59 and contents() == NEW | mine

    @pytest.mark.parametrize("mine", [{}, MINE])
    @pytest.mark.parametrize("error", [PermissionError(13, "Denied"), KeyboardInterrupt()])
    def test_a_failure_at_any_step_leaves_old_or_new(self, mine, error, monkeypatch):
        def failure():
            raise error

        outcomes = set()
        for point in range(30):
            lay(OLD | mine)
            with monkeypatch.context() as patched, suppress(InputError, KeyboardInterrupt):
                fail_at(point, failure, patched.setattr)
                renew()
            assert contents() in (OLD | mine, NEW | mine)
            outcomes.add(contents()["cover.pdf"])
        assert outcomes == {b"old", b"new"}

    def test_the_folder_its_links_and_its_modes_survive(self):
        lay(OLD)
        (PACKAGE / "cover.pdf").chmod(0o600)
        before = PACKAGE.stat()
        renew()
        assert os.path.samestat(before, PACKAGE.stat())
        assert (PACKAGE / "cover.pdf").stat().st_mode & 0o777 == 0o600
        (PACKAGE / "cover.pdf").rename("far.pdf")
        (PACKAGE / "cover.pdf").symlink_to("../far.pdf")
        write_package(PACKAGE, OLD)
        assert Path("far.pdf").read_bytes() == b"old" and not list(Path().rglob("*.part"))

    def test_a_name_may_change_only_its_capitals(self):
        """The link stands for a drive that is blind to case, as on Windows and macOS."""
        lay({"club.pdf": b"old"} | MINE)
        if not (PACKAGE / "Club.pdf").exists():
            (PACKAGE / "Club.pdf").symlink_to("club.pdf")
        write_package(PACKAGE, {"Club.pdf": b"new"}, lambda: ["club.pdf"])
        assert (PACKAGE / "Club.pdf").read_bytes() == b"new"

    def test_writers_at_once_leave_one_package(self):
        versions = [dict.fromkeys(NEW, bytes([number])) for number in range(8)]
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda files: write_package(PACKAGE, files), versions))
        assert contents() in versions and not list(Path().rglob("*.part"))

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
    def test_a_file_open_in_a_viewer_stops_the_whole(self, command, text, locked, cli, monkeypatch):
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
