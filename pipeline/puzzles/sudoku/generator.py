"""From a key to a sudoku. Frozen: IDs depend on how attempts are numbered."""

from pipeline.errors import refuse
from pipeline.puzzles.model import Board, Recipe, Solution
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.solver_cache import CACHE
from pipeline.puzzles.sudoku.variants import VARIANTS

ATTEMPTS_A_ROUND = 64  # a jigsaw draws new regions each round, since some cannot be filled
MAX_ROUNDS = 20_000
FIRST_REGION_STREAM = 1 << 32  # clear of the attempts' substreams


def make(recipe: Recipe, key: int) -> tuple[Board, Solution]:
    kind = recipe.kind
    draw_regions = VARIANTS[kind.variant].draw_regions
    regions = ""
    for number in range(MAX_ROUNDS):
        if draw_regions:
            regions = draw_regions(kind.size, Stream(key, FIRST_REGION_STREAM + number))
        digger = CACHE.tools(kind.size, kind.variant, regions).digger(recipe.symmetry, recipe.level)
        first = number * ATTEMPTS_A_ROUND
        if digger.search(key, first, first + ATTEMPTS_A_ROUND) >= 0:
            givens, solution = digger.result()
            return Board(kind.family, kind.size, kind.size, givens, kind.variant, regions), solution
    raise refuse(
        f"No puzzle of this level turned up in {MAX_ROUNDS * ATTEMPTS_A_ROUND:,} attempts.",
        "Choose another level or symmetry.",
    )
