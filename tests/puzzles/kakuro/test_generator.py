"""Kakuro that an editor would accept, checked without the generator's own helpers."""

import random

import pytest

from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.ladder import mask_of
from pipeline.puzzles.kakuro.generator import KakuroMaker
from pipeline.puzzles.kakuro.grader import LADDER, KakuroGrader
from pipeline.puzzles.kakuro.table import constraints_of
from pipeline.puzzles.model import Recipe

KINDS = {kind.size: kind for kind in KakuroMaker.kinds}
SORTS = [(7, 1), (7, 2), (7, 3), (8, 3), (9, 2), (10, 3), (11, 1), (13, 2)]


@pytest.fixture(scope="module", params=SORTS, ids=str)
def made(request):
    size, level = request.param
    return level, *KakuroMaker().make(Recipe(KINDS[size], level, "rotate180"), 2026)


def test_the_white_cells_are_blank_symmetric_and_in_one_piece(made):
    _, board, _ = made
    size = board.size
    white = {divmod(cell, size) for cell, value in enumerate(board.cells) if value == 0}
    assert set(board.cells) == {0, -1}
    assert white == {(size - row, size - column) for row, column in white}
    assert {row for row, _ in white} == {column for _, column in white} == set(range(1, size))
    reached = {min(white)}
    for _ in white:
        reached |= {
            (r, c) for r, c in white if {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & reached
        }
    assert reached == white


def test_each_cell_is_in_two_whole_runs_of_two_to_nine(made):
    _, board, solution = made
    padded = [*board.cells, *[-1] * board.size]
    for step in (1, board.size):
        runs = [(cells, total) for cells, total in board.clues if cells[1] - cells[0] == step]
        assert sorted(cell for cells, _ in runs for cell in cells) == [
            cell for cell, value in enumerate(board.cells) if value == 0
        ]
        for cells, total in runs:
            assert cells == tuple(range(cells[0], cells[-1] + 1, step)) and len(cells) <= 9
            assert padded[cells[0] - step] == padded[cells[-1] + step] == -1
            assert sum({solution[cell] for cell in cells}) == total


def test_it_has_one_solution_and_the_level_below_leaves_much_of_it(made):
    level, board, solution = made
    assert solutions(constraints_of(board), 2) == [solution]
    assert KakuroGrader().grade(board, solution).level == level
    solver = solver_for(constraints_of(board))
    solver.solve(LADDER.up_to(level - 1))
    assert solver.position.left >= board.cells.count(0) * 3 // 10


def test_the_candidates_that_steer_it_do_not_depend_on_the_order_of_steps(made):
    level, board, _ = made
    dice, names = (
        random.Random(level),
        [n for n, at in LADDER.techniques.items() if at < max(2, level)],
    )
    solver = solver_for(constraints_of(board))
    solver.solve(mask_of(*names))
    at_once = solver.position.candidates()
    solver.position.restart()
    while any(solver.find(mask_of(name)) for name in dice.sample(names, len(names))):
        solver.position.apply()
    assert solver.position.candidates() == at_once
