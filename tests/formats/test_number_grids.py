import json

import pytest

from tests.puzzle_files import only_problem, read
from tests.workbooks import ods, xlsx

MAZE = [[1, 2, 1], [2, 0, 2], [1, 1, 2]]
MAZE_LINE = "1 2 1 / 2 0 2 / 1 1 2"
FIGURE = "x . . x / . . . . / x . . x"


@pytest.mark.parametrize(
    "text",
    [
        "2026-12-25\n121\n202\n112",
        "1)\n1 2 1\n\n2 0 2\n\n1 1 2",
        "+-+-+-+\n|1|2|1|\n+-+-+-+\n|2|0|2|\n+-+-+-+\n|1|1|2|\n+-+-+-+",
        ",,,\n,1,2,1\n,2,0,2\n,1,1,2\n,,,",
        f"maze = {MAZE}",
        "\n".join(" ".join(f"{cell:.18e}" for cell in row) for row in MAZE),
        "```json\n" + json.dumps({"givens": MAZE, "family": " Maze"}) + "\n```",
        json.dumps(MAZE, indent=2),
        json.dumps({"givens": MAZE_LINE}),
    ],
)
def test_ways_to_write_a_maze(text):
    assert read(text, puzzle="maze") == [MAZE_LINE]


@pytest.mark.parametrize("save", [xlsx, ods])
def test_boards_anywhere_in_a_workbook(save):
    figure = [["", *row.split()] for row in FIGURE.split("/")]
    beside = [["Two"], [""], *(["", *row, "", *row] for row in MAZE)]
    data = save({"Mazes": beside, "Apart": [["gap", 3], *figure]})
    assert read(data) == [MAZE_LINE, MAZE_LINE, f"{FIGURE} gap=3"]


@pytest.mark.parametrize(
    "text",
    [
        "# . . #\n. . . .\n# . . #",
        "x--x\n----\nx--x",
        "xoox\noooo\nxoox",
        "x,,,x\n,,,\nx,,,x",
        "# The classic figure\n# 1\nx * * x\n* * * *\nx * * x",
        "[[0, -1, -1, 0], [-1, -1, -1, -1], [0, -1, -1, 0]]",
    ],
)
def test_ways_to_write_an_apart_board(text):
    assert read(text, puzzle="apart") == [FIGURE]


def test_boards_are_neither_joined_nor_cut():
    spaced = FIGURE.replace(" / ", "\n\n")
    assert read(f"{spaced}\n\n\n\n{spaced}", puzzle="apart") == [FIGURE, FIGURE]
    assert read("One\n. . . .\nTwo\n1 . . .", puzzle="apart") == [". . . .", "1 . . ."]
    assert read("1 . . / . . .", puzzle="apart") == ["1 . . / . . ."]
    assert "'two'" in only_problem(". . .\n. two .\n", puzzle="apart").cause


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (f"gap 0\n{FIGURE}", "gap cannot be '0'"),
        (json.dumps({"givens": FIGURE, "gap": 2.5}), "gap cannot be '2.5'"),
        (json.dumps({"givens": {"a": 1}}), "'givens' cannot be"),
        (json.dumps({"givens": [[True, -1]]}), "'givens' cannot be"),
        (xlsx({"A": [["x", "", 1], ["", 2, ""]]}), "empty cells"),
        ("x,,x\n1,,\n,,\nx,,x\n,2,", "empty cells"),
        ("x . . x\n. . . .\n\nx . . x", "one row alone"),
        ("#REF!,.,.\n.,.,.\n.,.,.", "#ref!"),
    ],
    ids=range(8),
)
def test_an_apart_board_in_doubt_is_refused(data, said):
    assert said in only_problem(data, puzzle="apart").cause


def test_a_gap_below_its_board_is_not_ignored():
    assert read(f"{FIGURE}\ngap 3", puzzle="apart")[1].line == 2
