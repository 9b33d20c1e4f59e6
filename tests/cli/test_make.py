"""Advice works when it is followed under make."""

import datetime as dt
import re
import subprocess
import sys
from pathlib import Path

import pytest

import pipeline
from pipeline.cli.app import app
from pipeline.cli.make import PROGRAM, for_make
from tests.products.dailies.feeds import undrawn  # noqa: F401
from tests.support import ROOT, need, write

FEED = """seed: own
size: 4
daily: {start: 2127-01-06, week: {monday: [{name: one}, {name: two}]}}
"""
PATH = ".venv/bin/puzzlepress"


@pytest.fixture
def make(cli, monkeypatch):
    """The real Makefile chooses the arguments and the variable, and this process runs them."""
    Path(".venv/bin").mkdir(parents=True)
    write(PATH, f'#!/bin/sh\nprintf "%s\\n" "${PROGRAM}" "$@"').chmod(0o755)

    def make(*words):
        command = [need("make"), "-s", "-f", ROOT / "Makefile", "-o", ".venv/installed", *words]
        echoed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60)
        program, *arguments = echoed.stdout.splitlines()
        monkeypatch.setenv(PROGRAM, program)
        return cli(*arguments)

    return make


@pytest.mark.usefixtures("undrawn")
def test_one_of_a_days_puzzles_is_replaced_as_advised(make):
    start = dt.date(2127, 1, 6)
    pipeline.build_daily(write("feed.yaml", FEED), date=start)
    replace = "replace", "CONFIG=feed.yaml", f"DATE={start}"
    refused = make(*replace)
    assert refused.code == 2 and "Add --name one or --name two." in refused.err
    example = re.search(r'ARGS="(.+)"', refused.err)[1]
    done = make(*replace, f"ARGS={example.replace('NAME', 'two')}")
    assert done.code == 0 and "(two)" in done.err and "ARGS" not in done.err


@pytest.mark.parametrize(
    ("advice", "shown", "example"),
    [
        ("If it has not run, add --unprinted.", None, "--unprinted"),
        ("Use --redo-from 2027-01-06, or --out.", None, "--redo-from DATE"),
        ("Run `puzzlepress daily a --date 1`.", f"Run `{PATH} daily a --date 1`.", None),
        ("--width has no effect on svg.", None, None),
        ("It comes with puzzlepress. See '--jobs' in a/puzzlepress book, or --this.", None, None),
    ],
)
def test_only_commands_and_new_options_are_put_in_makes_terms(advice, shown, example, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["puzzlepress", "export", "--width=300"])
    assert for_make([advice], app) == [advice]
    monkeypatch.setenv(PROGRAM, PATH)
    first, *hints = for_make([advice], app)
    assert first == (shown or advice)
    assert re.findall(r'ARGS="(.+)"', "".join(hints)) == [example] * bool(example)
