"""From a key to a sudoku. Frozen: IDs depend on how attempts are numbered."""

from pipeline.puzzles.family import Maker
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.model import Board, Kind, Recipe, Solution
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kinds import KINDS, POPULATION_4X4
from pipeline.puzzles.sudoku.solver_cache import CACHE
from pipeline.puzzles.sudoku.variants import VARIANTS
from pipeline.puzzles.sudoku.variants.jigsaw import lettered
from pipeline.puzzles.units import box_of, boxes

ATTEMPTS_A_ROUND = 64  # a jigsaw draws new regions each round, since some cannot be filled
MAX_ROUNDS = 20_000
FIRST_REGION_STREAM = 1 << 32  # clear of the attempts' substreams
# For the kinds that have minutes, by level. Raising one gives its rare requests less of a chance.
MILLISECONDS = {
    "9": (0.3, 0.3, 1, 2.5, 3, 20, 4, 10),
    "x9": (0.3, 0.3, 1, 2, 7, 8),
    "j9": (17, 17, 25, 25, 45, 55),
}
QUARTER_TURN_JIGSAW = {5: 70, 6: 120}  # clues go in fours, and seldom leave so hard a puzzle


class SudokuMaker(Maker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        kind = recipe.kind
        draw_regions = VARIANTS[kind.variant].draw_regions
        regions = ""
        for number in range(MAX_ROUNDS):
            if draw_regions:
                regions = draw_regions(kind.size, Stream(key, FIRST_REGION_STREAM + number))
            digger = CACHE.tools(kind.size, kind.variant, regions).digger(
                recipe.symmetry, recipe.level
            )
            first = number * ATTEMPTS_A_ROUND
            if digger.search(key, first, first + ATTEMPTS_A_ROUND) >= 0:
                givens, solution = digger.result()
                board = Board(kind.family, kind.size, kind.size, givens, kind.variant, regions)
                return board, solution
        mend = "Choose another level or symmetry."
        raise out_of_attempts("puzzle of this level", MAX_ROUNDS * ATTEMPTS_A_ROUND, mend)

    def blank(self, kind: Kind) -> Board:
        size = kind.size
        regions = lettered(box_of(boxes(size))) if VARIANTS[kind.variant].draw_regions else ""
        return Board(kind.family, size, size, bytes(size * size), kind.variant, regions)

    def milliseconds(self, recipe: Recipe) -> float:
        if recipe.kind.code not in MILLISECONDS:
            return super().milliseconds(recipe)
        usual = MILLISECONDS[recipe.kind.code][recipe.level - 1]
        slower = (recipe.kind.code, recipe.symmetry) == ("j9", "rotate90")
        return QUARTER_TURN_JIGSAW.get(recipe.level, usual) if slower else usual

    def population(self, recipe: Recipe) -> int | None:
        return POPULATION_4X4[recipe.symmetry][recipe.level - 1] if recipe.kind.size == 4 else None
