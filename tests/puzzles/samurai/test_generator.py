import pytest

import pipeline
from pipeline.errors import InputError
from pipeline.puzzles.constraints.counter import solutions
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.samurai import generator
from pipeline.puzzles.samurai.grader import LADDER, SamuraiGrader
from pipeline.puzzles.samurai.kinds import LEVELS
from pipeline.puzzles.samurai.table import CORNERS, constraints_of
from pipeline.puzzles.sudoku.ladder import SIX_LEVELS, TECHNIQUE_LEVELS
from pipeline.puzzles.units import blocks, lines
from tests.puzzles.constraints.latin_makers import ShuffledSolver, recipes_of

MAKER = generator.SamuraiMaker()
RECIPES = recipes_of(MAKER)


@pytest.fixture(scope="module", params=RECIPES)
def made(request):
    recipe = RECIPES[request.param]
    return recipe, [MAKER.make(recipe, key) for key in range(3)]


def test_a_puzzle_is_proper_and_symmetric_and_has_its_level(made):
    recipe, puzzles = made
    for board, solution in puzzles:
        assert solutions(constraints_of(board), 2) == [solution]
        assert SamuraiGrader().grade(board, solution).level == recipe.level
        given = [value > 0 for value in board.cells]
        assert given == given[::-1]
        assert sum(given) in (range(144, 165) if recipe.level == 2 else range(90, 130))


def test_no_grid_can_be_finished_apart(made):
    for board, _ in made[1]:
        for corner in CORNERS:
            own = "".join(str(board.cells[cell]) for cell in blocks(9, 9, 9, 21, corner)[0])
            assert pipeline.solve(pipeline.parse_board(own)).status == "multiple"


def test_the_levels_are_those_of_a_9x9_sudoku():
    assert LEVELS.items() <= SIX_LEVELS.items()
    assert LADDER.techniques == {t: max(at, 2) for t, at in TECHNIQUE_LEVELS.items() if at <= 5}


@pytest.mark.parametrize("level", [3, 4, 5, 6])
def test_on_one_grid_the_levels_reach_just_as_far_as_the_sudokus(level):
    for puzzle in pipeline.generate(9, level, 15, seed="same", jobs=1):
        solver = solver_for(Constraints(9, 9, puzzle.board.cells, lines(9) + blocks(9, 3, 3)))
        assert next((at for at in LEVELS if solver.finish(LADDER.up_to(at))), 6) == level


def test_the_order_of_steps_changes_no_puzzle(monkeypatch):
    made = MAKER.make(RECIPES["s21-4"], 1)
    monkeypatch.setattr(generator, "solver_for", ShuffledSolver)
    assert MAKER.make(RECIPES["s21-4"], 1) == made


def test_a_search_that_finds_nothing_ends_with_a_message(monkeypatch):
    monkeypatch.setattr(generator, "MAX_ATTEMPTS", 3)
    monkeypatch.setattr(generator, "EASY_GIVENS", ())
    with pytest.raises(InputError, match="in 3 attempts"):
        MAKER.make(RECIPES["s21-2"], 1)
