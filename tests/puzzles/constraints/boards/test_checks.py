"""A malformed board is named, with its cell and a mend. An unsolvable one is told why."""

import json
from functools import reduce
from itertools import combinations_with_replacement
from math import prod
from operator import getitem

import pytest

import pipeline
from pipeline.errors import InputError
from pipeline.puzzles.constraints.boards.checks import check_total
from pipeline.puzzles.constraints.table import Cage
from tests.puzzle_files import found
from tests.puzzles.constraints.samples import FAMILIES, board_of, record_of
from tests.support import refusal

GONE = ...  # in place of a value: the key is left out


def changed(family, changes):
    """Each key is a way into the record, like "cages 0 total"."""
    record = record_of(family)
    for way, value in changes.items():
        *keys, last = (int(key) if key.isdigit() else key for key in way.split())
        holder = reduce(getitem, keys, record)
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
    return json.dumps(record)


@pytest.mark.parametrize(
    ("family", "changes", "said"),
    [
        ("killer", {"cages 1 cells": [1, 2, 11]}, "row 1, column 2 (cell 1) is in two cages"),
        ("killer", {"cages 1 cells": [2]}, "row 2, column 3 (cell 11) is in no cage"),
        ("killer", {"cages 1 cells": [2, 11, 11]}, "(cell 11) twice"),
        ("killer", {"cages 1 cells": [2, 81]}, "cell 81, but the cells are 0 to 80"),
        ("killer", {"cages 1 cells": [[1, 3], [2, 3]]}, "Number 2 of 'cages': a cell cannot be"),
        ("killer", {"cages 1 cells": [2, 4], "cages 2 cells": [3, 11]}, "not joined to row 1"),
        ("killer", {"cages 1 total": 18}, "2 cells, which cannot add up to 18"),
        ("killer", {"cages 1 total": 2}, "must be 3 to 17"),
        ("killer", {"cages 1 total": 7.5}, "its total cannot be '7.5'"),
        ("killer", {"cages 1 total": GONE}, "Number 2 of 'cages' needs"),
        ("killer", {"cages 1 op": "*"}, "only sums"),
        ("killer", {"cages": GONE}, "has no 'cages'"),
        ("killer", {"givens": "." * 80}, "80 cells, where 9x9 needs 81"),
        ("killer", {"givens": "." * 10 + "A" + "." * 70}, "Row 2, column 2 cannot hold 'A'"),
        ("killer", {"givens": "." * 144}, "cannot be 12x12"),
        ("killer", {"variant": "diagonal"}, "with 'diagonal' is not supported"),
        ("killer", {"regions": "a" * 81}, "with 'regions' is not supported"),
        ("killer", {"less": [[0, 1]]}, "with 'less' is not supported"),
        ("killer", {"boxes": "1x9"}, "boxes of '1x9'"),
        ("calcudoku", {"cages 1 op": "-"}, "has 3 cells, but one with '-' has 2"),
        ("calcudoku", {"cages 0 op": "="}, "has 2 cells, but one with '=' has 1"),
        ("calcudoku", {"cages 0 op": "^"}, "cannot have the 'op' '^'"),
        ("calcudoku", {"cages 0 op": GONE}, "row 1, column 1 (cell 0) has no 'op'"),
        ("calcudoku", {"cages 0 total": 7}, "cannot multiply to 7"),
        ("calcudoku", {"cages 0 total": 25}, "cannot multiply to 25"),
        ("calcudoku", {"cages 2 total": 6}, "cannot differ by 6"),
        ("calcudoku", {"cages 0 op": "/", "cages 0 total": 1}, "must be 2 to 6"),
        ("calcudoku", {"variant": "addition"}, "In addition calcudoku, use '+' or '='"),
        ("futoshiki", {"less 0": [4, 5]}, "(cell 4) and row 2, column 1 (cell 5), which do not"),
        ("futoshiki", {"less 0": [0, 1], "less 1": [1, 0]}, "two signs"),
        ("futoshiki", {"less 0": [0, 25]}, "cell 25"),
        ("futoshiki", {"less 0": [0, 1, 2]}, "A sign in 'less' cannot be"),
        ("futoshiki", {"givens": GONE}, "neither 'givens' nor 'size'"),
        ("kakuro", {"cages 3 cells": [11, 12]}, "(cell 12) are not a whole run"),
        ("kakuro", {"cages 0 cells": [6, 7, 8]}, "black cell at row 2, column 4"),
        ("kakuro", {"cages 0": GONE}, "The run across at row 2, column 2 (cell 6) has no sum"),
        ("kakuro", {"cages 1 cells": [6, 7]}, "has two sums"),
        ("kakuro", {"cages 1 total": 18}, "run down at row 2, column 2 (cell 6) has 2 cells"),
        ("kakuro", {"givens 1 0": 0}, "(cell 5) leaves no room"),
        ("kakuro", {"givens 2": [None, 0]}, "Row 3 has 2 cells"),
        ("kakuro", {"givens": [[None] * 61] * 2}, "up to 60"),
        ("samurai", {"givens 0 9": 0}, "between its grids, at row 1, column 10"),
        ("samurai", {"givens 10 10": None}, "lacks the cell at row 11, column 11"),
        ("samurai", {"givens 20": GONE}, "20 rows of 21"),
        ("samurai", {"givens 0 0": 10}, "Row 1, column 1 cannot hold '10'"),
    ],
    ids=str,
)
def test_a_malformed_record_is_named_and_costs_only_its_line(family, changes, said):
    good = changed(family, {})
    first, problem, last = found(f"{good}\n{changed(family, changes)}\n{good}", name="f")
    assert first.board == last.board == board_of(family)
    assert said in str(problem) and str(problem).startswith("f, line 2: ") and problem.mend


@pytest.mark.parametrize("family", FAMILIES)
def test_no_value_in_a_record_is_a_crash(family):
    ways = [*record_of(family), "size", "variant"]
    ways += [f"cages 0{key}" for key in ("", " cells", " cells 0", " total", " op")] * (
        "cages" in ways
    )
    ways += ["less 0", "less 0 0"] * ("less" in ways)
    for way in ways:
        for value in (None, True, -1, 10**30, 1e400, "", "x", [], [[]], [None], {}, {"a": [1]}):
            (entry,) = found(changed(family, {way: value}))
            assert isinstance(entry, pipeline.Problem) or entry.board.cells


@pytest.mark.parametrize("family", FAMILIES[:4])
def test_a_board_built_by_hand_is_checked_too(family):
    board = board_of(family)
    assert "rising order" in refusal(pipeline.solve, board._replace(clues=board.clues[::-1]))
    for clues in ((5,), (("a", "b"),), tuple(map(list, board.clues))):
        assert "not of its kind" in refusal(pipeline.solve, board._replace(clues=clues))


def test_a_product_is_refused_just_when_no_digits_make_it():
    board, ell = board_of("calcudoku"), (0, 1, 6)
    triples = combinations_with_replacement(range(1, 7), 3)
    possible = {prod(each) for each in triples if len({*each}) > 1}
    for total in range(-1, 220):
        try:
            check_total(board, Cage(ell, total, "*", False), 6, "cage")
        except InputError:
            assert total not in possible
        else:
            assert total in possible


@pytest.mark.parametrize(
    ("family", "changes", "said"),
    [
        ("killer", {"cages 1 total": 13}, "add up to 404, but a whole grid adds up to 405"),
        ("killer", {"givens": "1" + "." * 9 + "1" + "." * 70}, "R1C1 and R2C2 each hold 1."),
        ("calcudoku", {"givens": "12" + "." * 34}, "R1C1 and R1C2 must multiply to 6"),
        ("futoshiki", {"givens": "1" + "." * 24}, "R2C1 cannot be less than R1C1"),
        ("kakuro", {"cages 0 total": 4}, "across add up to 32, but the sums down to 31"),
    ],
    ids=str,
)
def test_a_board_with_no_solution_is_told_why(family, changes, said):
    verdict = pipeline.solve(pipeline.parse_board(changed(family, changes)))
    assert verdict.status == "none" and said in verdict.reason
