"""Seeded damage to every kind of file, which may be refused but never gives a crash or silence."""

import json
import random

import pytest

import pipeline
from pipeline.puzzles.records import to_record
from tests.puzzle_files import drawn, found, givens, grid, read
from tests.support import DATA

FOLDERS = ("formats", "examples", "misread")
PIECES = [
    *"0123456789.,;|-+x#/\n\t {}[]<>\"':=Ao²٣ß",
    *("3x3:", "9j:", "ipuz(", "gap 3", "boxes 3x2", '"puzzle"', '"givens"', "null", "\n\n", ",,,,"),
    *("\nMaze\n", "\n# x9-1-a\n", "\nPuzzle,Givens\n", "http://a/?s=", "[State]\n", "9" * 5000),
]
VALUES = [
    None,
    True,
    0,
    -1,
    2.5,
    1e400,
    10**30,
    "",
    "x",
    [],
    {},
    {"a": 1},
    [[]],
    [None],
    [{}],
    [[{}]],
    [[[1]]],
    [[1, "a"], 2],
    [{"cells": [[1, []]]}],
    [{"rect": [1, 1, 10**9, 10**9]}],
]


def test_damaged_text():
    texts = [path.read_text() for name in FOLDERS for path in sorted((DATA / name).iterdir())]
    texts += [drawn(givens(), 3, 3, " "), grid(givens(), "", " "), grid(givens(6), "\t", "")]
    chance = random.Random(1)
    for _ in range(300):
        text = chance.choice(texts)
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(PIECES) + text[at + chance.choice((0, 1, 1, 30)) :]
        each = found(text, puzzle=chance.choice(["sudoku", "sudoku", "maze", "apart"]))
        assert each and all(entry.file == "input" for entry in each), text


def test_any_json_value_in_any_key():
    orders = (
        {"variant": "jigsaw", "size": 6},
        {"size": 4},
        {"puzzle": "maze"},
        {"puzzle": "apart"},
    )
    records = [to_record(next(pipeline.generate(seed="a", jobs=1, **order))) for order in orders]
    records += [json.loads((DATA / "misread/jigsaw-zones.ipuz").read_text())]
    for record in records:
        for key in sorted({*record, "boxes", "puzzles", "empty", "cages"}):
            for value in VALUES:
                (entry,) = found(json.dumps(record | {key: value}))[:1]
                if isinstance(entry, pipeline.Problem):
                    assert entry.cause and entry.file == "input"
                else:
                    assert entry.board.size**2 >= len(entry.board.cells) > 0


@pytest.mark.parametrize("between", ["", " ", ","])
def test_a_slip_in_one_puzzle_is_named_and_changes_no_other(between):
    chance, (first, middle, last) = random.Random(between), (givens(9, n) for n in range(3))
    for _ in range(20):
        lines = grid(middle, between).split("\n")
        at = chance.randrange(9)
        row = lines[at]
        lines[at : at + 1] = chance.choice(
            [[], [row, row], [row[: -1 - len(between)]], [f"{row}{between}1"], [f"S{row[1:]}"]]
        )
        text = "\n\n".join([grid(first, between), "\n".join(lines), grid(last, between)])
        before, *problems, after = read(text)
        assert (before, after) == (first, last), text
        assert problems and all(isinstance(each, pipeline.Problem) for each in problems), text
