import pytest

from pipeline.errors import InputError
from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.futoshiki import generator
from pipeline.puzzles.futoshiki.grader import LADDER, FutoshikiGrader
from pipeline.puzzles.futoshiki.table import constraints_of
from tests.puzzles.constraints.latin_makers import (
    ShuffledSolver,
    is_the_same_interpreted,
    recipes_of,
)
from tests.puzzles.constraints.random_boards import neighbours

MAKER = generator.FutoshikiMaker()
RECIPES = recipes_of(MAKER)


@pytest.fixture(scope="module", params=RECIPES)
def made(request):
    recipe = RECIPES[request.param]
    return recipe, [MAKER.make(recipe, key) for key in range(5)]


def test_a_puzzle_is_proper_and_the_level_below_leaves_a_third_of_it(made):
    recipe, puzzles = made
    for board, solution in puzzles:
        assert solutions(constraints_of(board), 2) == [solution]
        assert FutoshikiGrader().grade(board, solution).level == recipe.level
        solver = solver_for(constraints_of(board))
        solver.finish(LADDER.up_to(recipe.level - 1))
        assert 3 * solver.position.left >= len(solution)


def test_signs_outnumber_givens_and_make_a_chain(made):
    for board, _ in made[1]:
        assert len(board.clues) >= 2 * sum(map(bool, board.cells))
        givens = [(board.cells[lesser], board.cells[greater]) for lesser, greater in board.clues]
        assert not any(low == 1 or high == board.size or (low and high) for low, high in givens)
        assert list(board.clues) == sorted(set(board.clues))
        assert all(greater in neighbours(lesser, board.size) for lesser, greater in board.clues)
        assert {lesser for lesser, _ in board.clues} & {greater for _, greater in board.clues}


def test_the_order_of_steps_changes_no_puzzle(monkeypatch):
    recipes = [RECIPES[name] for name in ("f4-3", "f5-1", "f5-3", "f6-2", "f7-3")]
    made = [MAKER.make(recipe, key) for recipe in recipes for key in range(3)]
    monkeypatch.setattr(generator, "solver_for", ShuffledSolver)
    assert [MAKER.make(recipe, key) for recipe in recipes for key in range(3)] == made


def test_the_interpreted_kernel_makes_the_same_puzzles():
    assert is_the_same_interpreted(MAKER, [RECIPES[name] for name in ("f5-1", "f5-2", "f4-2")])


def test_a_search_that_finds_nothing_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(generator, "MAX_ATTEMPTS", 3)
    monkeypatch.setattr(generator, "STUCK_SHARE", 0)
    with pytest.raises(InputError, match="in 3 attempts"):
        MAKER.make(RECIPES["f4-2"], 1)
