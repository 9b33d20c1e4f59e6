"""Kakuro that an editor would accept, checked without the generator's own helpers."""

import random

import pytest

from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.ladder import mask_of
from pipeline.puzzles.kakuro.grader import LADDER
from pipeline.puzzles.kakuro.table import constraints_of
from tests.puzzles.constraints.made import made, recipe_of, sorts_of

every_sort = pytest.mark.parametrize("sort", sorts_of("kakuro"))


@every_sort
def test_the_white_cells_are_blank_symmetric_and_in_one_piece(sort):
    ((board, _),) = made(sort)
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


@every_sort
def test_each_cell_is_in_two_whole_runs_of_two_to_nine(sort):
    ((board, solution),) = made(sort)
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


@every_sort
def test_the_candidates_that_steer_it_do_not_depend_on_the_order_of_steps(sort):
    level, ((board, _),) = recipe_of(sort).level, made(sort)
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
