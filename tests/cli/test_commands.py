import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import COMMAND, ENVIRONMENT, page_texts, write


def test_a_book_from_options_shows_its_seed_and_can_be_made_again(cli):
    first = cli("book", "--size", 6, "--level", "easy", "--count", 3, "--layout", 2)
    assert first.out.split() == ["output/book/book.pdf", "output/book/manifest.json"]
    seed = re.search(r"--seed (\w+)", first.err)[1]
    cli(
        "book",
        "--size",
        6,
        "--level",
        "easy",
        "--count",
        3,
        "--layout",
        2,
        "--seed",
        seed,
        "--out",
        "again",
    )
    assert Path("again/book.pdf").read_bytes() == Path("output/book/book.pdf").read_bytes()
    assert len(page_texts("again/book.pdf")) == 3


def test_generate_and_show_give_the_same_record(cli):
    (record,) = cli("generate", "--level", "hard", "--seed", "a", "--format", "jsonl").records
    assert list(record) == [
        "id",
        "family",
        "size",
        "level",
        "givens",
        "solution",
        "hardest",
        "techniques",
        "minutes",
    ]
    assert cli("show", record["id"], "--format", "json").records == [record]
    assert (
        cli("generate", "--level", "hard", "--seed", "a", "--format", "line").out
        == record["givens"] + "\n"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        "book",
        "book missing.yaml",
        "book .",
        "book --size 4 --level expert",
        "book --count 2 --out taken",
        "book --count 2 --jobs 0",
        "generate --count 0",
        "generate --format pdf",
        "generate --puzzle maze --symmetry mirror",
        "show nonsense",
        "show 9-1-a --format png --width 1",
        "show 9-1-a --out taken/a.svg",
        "show 9-1-a --in missing",
        "solve missing",
        "solve - --limit 0",
        "grade taken",
        "verify taken",
        "daily taken",
        "publish taken",
        "daily taken --date tomorrow",
        "site missing",
        "init .",
        "replace taken 1",
    ],
)
def test_bad_input_exits_2_with_a_message(cli, arguments):
    write("taken", "count: 1")
    result = cli(*arguments.split())
    assert (result.code, result.out) == (2, "") and result.err.strip()


def test_help_loads_nothing_heavy():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"],
        capture_output=True,
        text=True,
        env=ENVIRONMENT,
    )
    assert "handoff" in result.stdout
    assert not re.search(
        r"\b(reportlab|pydantic|rich|yaml|pikepdf|pipeline\.puzzles)\b", result.stderr
    )


def test_a_terminal_gets_a_progress_bar():
    ours, theirs = pty.openpty()
    shown = b""
    with subprocess.Popen(
        [*COMMAND, "book", "--count", "20"], stderr=theirs, env=ENVIRONMENT | {"TERM": "xterm"}
    ):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    assert b"Making puzzles" in shown and b"/20" in shown


def test_errors_keep_their_lines_when_options_could_override_them(cli):
    result = cli("book", write("a.yaml", "title: X\nsize: 9\nlevel: difficult\ncount: many"))
    assert re.findall(r"line (\d)", result.err) == ["3", "4"]


def test_an_option_that_every_section_overrides_is_refused(cli):
    cli("init", "mine")
    assert "--level would do nothing" in cli("book", "mine.yaml", "--level", "hard").err


@pytest.mark.parametrize("which", ["--variant=diagonal", "--puzzle=maze", "--puzzle=apart"])
def test_grade_reads_what_generate_prints(cli, which):
    printed = cli("generate", which, "--level", 1, "--seed", "a").out
    assert "level 1" in cli("grade", "-", stdin=printed.encode()).out


def test_book_alone_takes_the_only_config(cli):
    write("mine.yaml", "count: 1")
    assert cli("book").out.startswith("output/mine/book.pdf")
