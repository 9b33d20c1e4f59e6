import pytest

import pipeline
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.samurai.grader import LADDER
from pipeline.puzzles.samurai.kinds import LEVELS
from pipeline.puzzles.samurai.table import CORNERS
from pipeline.puzzles.sudoku.ladder import SIX_LEVELS, TECHNIQUE_LEVELS
from pipeline.puzzles.units import blocks, lines
from tests.puzzles.constraints.made import made, recipe_of, sorts_of

every_sort = pytest.mark.parametrize("sort", sorts_of("samurai"))


@every_sort
def test_a_puzzle_is_symmetric_and_has_the_givens_of_its_level(sort):
    recipe = recipe_of(sort)
    for board, _ in made(sort):
        given = [value > 0 for value in board.cells]
        assert given == given[::-1]
        assert sum(given) in (range(144, 165) if recipe.level == 2 else range(90, 130))


@every_sort
def test_no_grid_can_be_finished_apart(sort):
    for board, _ in made(sort):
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
