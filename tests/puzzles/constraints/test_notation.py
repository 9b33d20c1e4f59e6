import json
import re

import pytest

import pipeline
from pipeline.formats.writing import WRITERS
from pipeline.puzzles.making import prove
from pipeline.puzzles.registry import family_of
from tests.puzzle_files import found, givens, only_problem, read
from tests.puzzles.constraints.samples import (
    FAMILIES,
    KEEN,
    OBLONG,
    SOLO,
    TALL_SOLO,
    UNEQUAL,
    board_of,
    record_of,
)
from tests.support import refusal


def text_of(board):
    return family_of(board).notation.as_text(board)


def boards(text, **options):
    return [each.board for each in found(text, **options)]


def test_tathams_ids_tell_their_family_and_keep_their_order():
    link = "https://example.org/keen.html#" + KEEN.replace(":", "%3A").replace(",", "%2C")
    text = f"{SOLO}\n{givens()}\nGame 3: {KEEN}\n# {KEEN}\n{UNEQUAL}\n{link}"
    assert [(each.line, each.board.family) for each in found(text)] == [
        (1, "killer"),
        (2, "sudoku"),
        (3, "calcudoku"),
        (5, "futoshiki"),
        (6, "calcudoku"),
    ]
    assert boards(f'name,puzzle\nfirst,"{KEEN}"') == boards(KEEN, puzzle="kakuro")


def test_an_id_is_read_in_its_own_orientation():
    killer, calcudoku, futoshiki = map(record_of, FAMILIES[:3])
    assert killer["cages"][:2] == [
        {"cells": [0, 1, 9, 10], "total": 22},
        {"cells": [2, 11], "total": 14},
    ]
    assert calcudoku["cages"][1:3] == [
        {"cells": [2, 7, 8], "total": 8, "op": "*"},
        {"cells": [3, 9], "total": 2, "op": "-"},
    ]
    assert futoshiki["givens"].startswith("....5.") and futoshiki["less"][:2] == [[1, 2], [5, 0]]


def test_a_killers_tall_boxes_are_kept():
    board = pipeline.parse_board(TALL_SOLO)
    (solution,) = pipeline.solve(board).solutions
    assert sorted(solution[cell] for cell in (0, 1, 6, 7, 12, 13)) == [1, 2, 3, 4, 5, 6]
    line = family_of(board).notation.as_line(board)
    assert '"boxes":"3x2"' in line
    assert boards(line) == boards(text_of(board), puzzle="killer") == [board]


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (SOLO.replace("3x3k", "3x3xk"), "killer with diagonals"),
        (SOLO.replace("3x3k", "9jk"), "killer with jigsaw"),
        (SOLO.replace("3x3k", "4x4k"), "cannot be 16x16"),
        (SOLO[:-1], "killer sums of this Solo ID"),
        (SOLO.rpartition(",")[0], "lacks its cages or sums"),
        (SOLO.replace("22a14", "a22_14").replace("_5a18", "_5_3_18"), "has 2 sums"),
        (KEEN[:-2], "totals of this Keen ID"),
        (KEEN.replace("_11", "_10"), "walls of this Keen ID"),
        (KEEN.replace("m8", "s8"), "has 3 cells"),
        (UNEQUAL.replace("5:", "5a:"), "Adjacent"),
        (UNEQUAL[:-2], "cells of this Unequal ID"),
        (UNEQUAL.replace("5:0D", "5:0L"), "points off the grid"),
        ("6dh#123456789012345", "seed"),
    ],
    ids=lambda text: text[:24],
)
def test_an_id_that_cannot_be_played_is_named(game, said):
    assert said in only_problem(game).cause


@pytest.mark.parametrize("family", FAMILIES)
def test_every_form_reads_back(family):
    board = board_of(family)
    text, line = text_of(board), family_of(board).notation.as_line(board)
    spaced = text.replace("\n", "\r\n\r\n")
    for form in (f"{text}\n{text}", f"1.\n{spaced}\nNo. 2\n{text}  # hard", f"{line}\n{line}"):
        assert boards(form, puzzle=family) == [board, board]
    title = family.replace("killer", "Killer Sudoku") + " 12"
    assert boards(f"{title}\n{text}") == boards("".join(WRITERS["csv"]([prove(board)]))) == [board]


@pytest.mark.parametrize("family", FAMILIES)
def test_a_record_needs_no_family_where_its_keys_tell(family):
    record = record_of(family)
    del record["family"]
    assert boards(json.dumps(record)) == [board_of(family)]


def test_a_record_may_be_loosely_written():
    record = record_of("calcudoku")
    signs = {"+": "+", "-": "\u2212", "*": "x", "/": "÷"}
    cages = [
        {"Cells": cage["cells"][::-1], "Total": f"{cage['total']}.0", "op": signs[cage["op"]]}
        for cage in record["cages"][::-1]
    ]
    assert boards(json.dumps({"family": "Calcudoku", "cages": cages})) == [board_of("calcudoku")]


def test_a_record_that_could_be_of_two_families_is_not_guessed():
    sums = [cage | {"op": "+"} for cage in record_of("killer")["cages"]]
    assert "'family'" in only_problem(json.dumps({"givens": "." * 81, "cages": sums})).mend
    signed = {"family": "sudoku", "givens": givens(), "less": [[0, 1]]}
    assert "'less'" in only_problem(json.dumps(signed)).cause


def test_grids_from_a_spreadsheet():
    rows = (line.split() for line in OBLONG.strip().split("\n"))
    sheet = "\n".join("," + ",".join(row).replace(".", "") for row in rows)
    assert boards(sheet, puzzle="kakuro") == [board_of("kakuro")]
    samurai = board_of("samurai")
    marks = samurai.in_rows([str(value) if value > 0 else "" for value in samurai.cells])
    for separator in ",\t":
        assert boards("\n".join(map(separator.join, marks)), puzzle="samurai") == [samurai]
    assert boards(re.sub("[^.1-9]", "", text_of(samurai)), puzzle="samurai") == [samurai]


@pytest.mark.parametrize(
    ("family", "old", "new", "said"),
    [
        ("killer", "|22     |", "|22  3  |", "cage at row 1, column 1 (cell 0) shows 2"),
        ("killer", "|22 ", "|   ", "shows 0 totals"),
        ("killer", "|22 ", "|22", "Line 2 of this grid is out of step"),
        ("calcudoku", "|8x |", "|x8 |", "shows 'x8'"),
        ("futoshiki", "| v   ", "|  v  ", "'v' by row 1 is not between two cells"),
        ("futoshiki", ".   5 |", "5 |", "rows have"),
        ("kakuro", "\\17", "\\ab", "Row 3, column 1 cannot hold"),
        ("kakuro", " 4\\ ", "  \\4", "no white cell to its right"),
        ("samurai", "\n", " 1\n", "Row 1 of this samurai has 19 cells"),
    ],
)
def test_a_slip_in_a_typed_grid_is_named(family, old, new, said):
    text = text_of(board_of(family))
    assert old in text
    assert said in read(text.replace(old, new, 1), puzzle=family)[0].cause


@pytest.mark.parametrize(
    "title", ["Jigsaw killer sudoku", "Killer Sudoku X", "Kakuro and futoshiki"]
)
def test_a_heading_that_names_other_rules_is_heeded(title):
    problems = found(f"{title}\n{text_of(board_of('killer'))}")
    assert problems and all("heading" in each.mend for each in problems)


def test_other_names_lead_to_ours():
    assert "'calcudoku'" in refusal(pipeline.generate, puzzle="KenKen")
    assert "puzzle 'killer'" in refusal(pipeline.generate, variant="killer")
    assert next(pipeline.generate(6, puzzle="Killer Sudoku")).board.family == "killer"
