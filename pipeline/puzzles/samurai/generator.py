"""From a key to a samurai. Frozen: IDs depend on every figure here, and on the order of draws."""

from collections.abc import Sequence

from pipeline.errors import refuse
from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.table import Constraints, blocks, lines
from pipeline.puzzles.family import Maker
from pipeline.puzzles.model import BLANK, HOLE, Board, Kind, Recipe, Solution
from pipeline.puzzles.samurai.grader import LADDER, LEVELS
from pipeline.puzzles.samurai.table import BOX, CORNERS, GRID, NAME, SIZE, constraints_of, units
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.symmetry import HALF_TURN, orbits

MAX_ATTEMPTS = 100_000
EASY_LEVEL = min(LEVELS)
EASY_GIVENS = 164  # at most: the share of an easy 9x9, which is 36 of 81


class SamuraiMaker(Maker):
    kinds = (Kind(f"s{SIZE}", NAME, SIZE, LEVELS, (HALF_TURN,)),)

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        blank = self.blank(recipe.kind)
        groups = orbits(recipe.symmetry, SIZE, SIZE, real_cells(blank))
        for number in range(MAX_ATTEMPTS):
            solver, stream = solver_for(constraints_of(blank)), Stream(key, number)
            if not solver.fill(stream):
                continue
            solution = tuple(solver.position.values())
            order = [groups[index] for index in stream.shuffled(len(groups))]
            if givens := _dug(blank._replace(cells=solution), order, recipe.level):
                return blank._replace(cells=givens), solution
        raise refuse(f"No samurai turned up in {MAX_ATTEMPTS:,} attempts.", "Choose another level.")

    def blank(self, kind: Kind) -> Board:
        real = {cell for unit in units() for cell in unit}
        cells = tuple(BLANK if cell in real else HOLE for cell in range(SIZE * SIZE))
        return Board(NAME, SIZE, SIZE, cells)


def _dug(full: Board, order: list[tuple[int, ...]], level: int) -> tuple[int, ...]:
    """Take out each group that the level's techniques can spare. Empty if that misses the aim.

    An easy one keeps all the givens that it may.
    """
    solver, techniques = solver_for(constraints_of(full)), LADDER.up_to(level)
    givens, count = list(full.cells), sum(map(len, order))
    for group in order:
        for cell in group:
            solver.position.set_given(cell, BLANK)
        if not solver.solve(techniques):
            for cell in group:
                solver.position.set_given(cell, givens[cell])
            continue
        for cell in group:
            givens[cell] = BLANK
        count -= len(group)
        if level == EASY_LEVEL and count <= EASY_GIVENS and _needs_overlaps(givens):
            return tuple(givens)
    has_level = level != EASY_LEVEL and not solver.solve(LADDER.up_to(level - 1))
    return tuple(givens) if has_level and _needs_overlaps(givens) else ()


def _needs_overlaps(givens: Sequence[int]) -> bool:
    """Has each of the five grids more than one solution, from its own givens alone?"""
    from pipeline.puzzles.constraints.counter import solutions

    houses = lines(GRID) + blocks(GRID, BOX, BOX)
    grids = (blocks(GRID, GRID, GRID, SIZE, corner)[0] for corner in CORNERS)
    apart = (Constraints(GRID, GRID, [givens[cell] for cell in grid], houses) for grid in grids)
    return all(len(solutions(each, 2)) > 1 for each in apart)
