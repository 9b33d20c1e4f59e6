import pytest

from pipeline.errors import InputError
from pipeline.puzzles.calcudoku import generator
from pipeline.puzzles.calcudoku.grader import LADDER, CalcudokuGrader
from pipeline.puzzles.calcudoku.table import constraints_of
from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.deduction import solver_for
from tests.puzzles.constraints.latin_makers import (
    ShuffledSolver,
    is_the_same_interpreted,
    recipes_of,
)
from tests.puzzles.constraints.random_boards import neighbours

MAKER = generator.CalcudokuMaker()
RECIPES = recipes_of(MAKER)


@pytest.fixture(scope="module", params=RECIPES)
def made(request):
    recipe = RECIPES[request.param]
    return recipe, [MAKER.make(recipe, key) for key in range(5)]


def test_a_puzzle_is_proper_and_the_level_below_leaves_a_third_of_it(made):
    recipe, puzzles = made
    for board, solution in puzzles:
        assert solutions(constraints_of(board), 2) == [solution]
        assert CalcudokuGrader().grade(board, solution).level == recipe.level
        solver = solver_for(constraints_of(board))
        solver.finish(LADDER.up_to(recipe.level - 1))
        assert 3 * solver.position.left >= len(solution)


def is_connected(cells, size):
    reached = {cells[0]}
    for _ in cells:
        reached |= {near for cell in reached for near in neighbours(cell, size) if near in cells}
    return reached == set(cells)


def test_cages_are_small_connected_and_symmetric_and_cover_the_board(made):
    for board, _ in made[1]:
        cages, last = [cells for cells, _, _ in board.clues], len(board.cells) - 1
        assert sorted(cell for cage in cages for cell in cage) == list(range(last + 1))
        assert cages == sorted(tuple(sorted(last - cell for cell in cage)) for cage in cages)
        assert all(len(cage) <= 4 and is_connected(cage, board.size) for cage in cages)
        singles = {cage[0] for cage in cages if len(cage) == 1}
        assert 6 * len(singles) <= len(board.cells) and not any(board.cells)
        assert not any(singles.intersection(neighbours(cell, board.size)) for cell in singles)


def test_operations_are_mixed_and_totals_are_short(made):
    for board, _ in made[1]:
        used = [op for cells, _, op in board.clues if len(cells) > 1]
        if board.variant == "addition":
            assert set(used) == {"+"}
        else:
            assert all(1 <= used.count(op) <= len(board.clues) / 2 for op in "+-*/")
        assert all(total < 1000 for _, total, _ in board.clues)


def test_the_order_of_steps_changes_no_puzzle(monkeypatch):
    recipes = [RECIPES[name] for name in ("c4-3", "c6-1", "c6-2", "c7-3", "ca6-3")]
    made = [MAKER.make(recipe, key) for recipe in recipes for key in range(3)]
    monkeypatch.setattr(generator, "solver_for", ShuffledSolver)
    assert [MAKER.make(recipe, key) for recipe in recipes for key in range(3)] == made


def test_the_interpreted_kernel_makes_the_same_puzzles():
    assert is_the_same_interpreted(MAKER, [RECIPES[name] for name in ("c5-1", "c6-2", "ca5-3")])


def test_a_search_that_finds_nothing_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(generator, "MAX_ATTEMPTS", 3)
    monkeypatch.setattr(generator, "STUCK_SHARE", 0)
    with pytest.raises(InputError, match="in 3 attempts"):
        MAKER.make(RECIPES["c4-2"], 1)
