import pytest

from pipeline.errors import InputError
from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.killer import generator
from pipeline.puzzles.killer.grader import LADDER, KillerGrader
from pipeline.puzzles.killer.table import constraints_of
from tests.puzzles.constraints.latin_makers import (
    ShuffledSolver,
    is_the_same_interpreted,
    recipes_of,
)
from tests.puzzles.constraints.random_tables import neighbours

MAKER = generator.KillerMaker()
RECIPES = recipes_of(MAKER)


@pytest.fixture(scope="module", params=RECIPES)
def made(request):
    recipe = RECIPES[request.param]
    return recipe, [MAKER.make(recipe, key) for key in range(8)]


def test_a_puzzle_is_proper_and_the_level_below_leaves_half_of_it(made):
    recipe, puzzles = made
    for board, solution in puzzles:
        assert solutions(constraints_of(board), 2) == [solution]
        assert KillerGrader().grade(board, solution).level == recipe.level
        solver = solver_for(constraints_of(board))
        solver.finish(LADDER.up_to(recipe.level - 1))
        assert 2 * solver.position.left >= len(solution)


def test_cages_are_small_connected_and_symmetric_and_repeat_no_digit(made):
    for board, solution in made[1]:
        cages, last = [cells for cells, _ in board.clues], len(solution) - 1
        assert sorted(cell for cells in cages for cell in cells) == list(range(last + 1))
        assert sorted(tuple(last - cell for cell in cells[::-1]) for cells in cages) == cages
        assert sum(2 for cells in cages if len(cells) == 2) <= len(solution) / 2
        for cells in cages:
            assert 2 <= len({solution[cell] for cell in cells}) == len(cells) <= 5
            reached = {cells[0]}
            for _ in cells:
                reached |= {near for c in reached for near in neighbours(c, board.size)} & {*cells}
            assert reached == {*cells}


def test_only_an_easy_one_has_givens_in_pairs_and_one_to_a_cage(made):
    recipe, puzzles = made
    for board, _ in puzzles:
        given = [bool(value) for value in board.cells]
        assert sum(given) == ({6: 4, 9: 10}[board.size] if recipe.level == 1 else 0)
        assert given == given[::-1]
        assert all(sum(given[cell] for cell in cells) <= 1 for cells, _ in board.clues)


def test_the_order_of_steps_changes_no_puzzle(monkeypatch):
    made = [MAKER.make(recipe, key) for recipe in RECIPES.values() for key in range(2)]
    monkeypatch.setattr(generator, "solver_for", ShuffledSolver)
    assert [MAKER.make(recipe, key) for recipe in RECIPES.values() for key in range(2)] == made


def test_the_interpreted_kernel_makes_the_same_puzzles():
    assert is_the_same_interpreted(MAKER, [RECIPES[name] for name in ("k6-1", "k6-2")])


def test_a_search_that_finds_nothing_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(generator, "MAX_ATTEMPTS", 3)
    monkeypatch.setattr(generator, "CUTS_AN_ATTEMPT", 0)
    with pytest.raises(InputError, match="in 3 attempts"):
        MAKER.make(RECIPES["k6-2"], 1)
