"""From a key to a samurai. Frozen: IDs depend on every figure here, and on the order of draws."""

from collections.abc import Sequence

from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.generator import ConstraintMaker
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.model import BLANK, Board, Kind, Recipe, Solution
from pipeline.puzzles.sampling import shuffled
from pipeline.puzzles.samurai.grader import LADDER
from pipeline.puzzles.samurai.kinds import KINDS, LEVELS
from pipeline.puzzles.samurai.table import (
    BOX,
    CORNERS,
    GRID,
    NAME,
    SIZE,
    constraints_of,
    empty_cells,
)
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.symmetry import orbits
from pipeline.puzzles.units import Cells, blocks, lines

MAX_ATTEMPTS = 100_000
EASY_LEVEL = min(LEVELS)
EASY_GIVENS = range(144, 165)  # at most the share of an easy 9x9, which is 36 of 81


class SamuraiMaker(ConstraintMaker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        blank = self.blank(recipe.kind)
        groups = orbits(recipe.symmetry, SIZE, SIZE, real_cells(blank))
        for number in range(MAX_ATTEMPTS):
            solver, stream = solver_for(constraints_of(blank)), Stream(key, number)
            if not solver.fill(stream):
                continue
            solution = tuple(solver.position.values())
            order = shuffled(groups, stream)
            if givens := _dig(blank._replace(cells=solution), order, recipe.level):
                return blank._replace(cells=givens), solution
        raise out_of_attempts("samurai", MAX_ATTEMPTS)

    def blank(self, kind: Kind) -> Board:
        return Board(NAME, SIZE, SIZE, empty_cells())

    def milliseconds(self, recipe: Recipe) -> float:
        return 40


def _dig(full: Board, order: list[tuple[int, ...]], level: int) -> tuple[int, ...]:
    """Take out each group that the level's techniques can spare. Empty if that misses the aim.

    Once an easy one has few enough givens, only the grids that still stand alone lose more.
    """
    solver, techniques = solver_for(constraints_of(full)), LADDER.up_to(level)
    givens, count, is_easy = list(full.cells), sum(map(len, order)), level == EASY_LEVEL
    alone = [blocks(GRID, GRID, GRID, SIZE, corner)[0] for corner in CORNERS]
    for group in order:
        if is_easy and count in EASY_GIVENS:
            alone = [grid for grid in alone if _stands_alone(givens, grid)]
            if not any(cell in grid for grid in alone for cell in group):
                continue
        for cell in group:
            solver.position.set_given(cell, BLANK)
        if solver.solve(techniques):
            count -= len(group)
            for cell in group:
                givens[cell] = BLANK
        for cell in group:
            solver.position.set_given(cell, givens[cell])
    has_level = count in EASY_GIVENS if is_easy else not solver.solve(LADDER.up_to(level - 1))
    needs_overlaps = has_level and not any(_stands_alone(givens, grid) for grid in alone)
    return tuple(givens) if needs_overlaps else ()


def _stands_alone(givens: Sequence[int], grid: Cells) -> bool:
    """Has one of the five grids a single solution from its own givens?"""
    from pipeline.puzzles.constraints.counter import solutions

    units = lines(GRID) + blocks(GRID, BOX, BOX)
    return len(solutions(Constraints(GRID, GRID, [givens[cell] for cell in grid], units), 2)) == 1
