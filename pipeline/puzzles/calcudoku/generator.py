"""Cuts a board into cages, and tries Latin squares under them. Frozen: IDs depend on it."""

from functools import cache
from itertools import chain, combinations
from math import prod
from typing import NamedTuple

from pipeline.puzzles.calcudoku.cutting import cut
from pipeline.puzzles.calcudoku.grader import LADDER
from pipeline.puzzles.calcudoku.kinds import KINDS, SIZES
from pipeline.puzzles.calcudoku.table import ADDITION
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.generator import ConstraintMaker
from pipeline.puzzles.constraints.table import ADD, DIVIDE, EQUALS, MULTIPLY, SUBTRACT, Constraints
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.model import CLASSIC, THREE_LEVELS, Board, Recipe, Solution
from pipeline.puzzles.sampling import one_of
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import Cells, lines

MAX_ATTEMPTS = 20_000
ORDERS = 16  # of one square's rows, tried under one set of cages
STUCK_SHARE = 3  # the level below must leave one cell in so many empty
CAGES_A_USE = 16  # every operation comes once, and once more for each so many cages
UP_TO = [LADDER.up_to(level) for level in range(max(THREE_LEVELS) + 1)]

Clue = tuple[Cells, int, str, bool]  # a cage, as the solver takes it


class Aim(NamedTuple):
    singles: tuple[int, ...]  # for each size of board
    cage_sizes: tuple[int, ...]  # drawn evenly, though small cages fit more often
    largest_product: int = 0  # none where the cages only add


AIMS = {
    (CLASSIC, 1): Aim((2, 3, 4, 5, 6, 7), (2, 2, 2, 3), 100),
    (CLASSIC, 2): Aim((0, 1, 2, 2, 2, 4), (2, 2, 2, 3, 3, 3, 4), 400),
    (CLASSIC, 3): Aim((0, 0, 0, 0, 0, 0), (2, 2, 3, 3, 4), 999),
    (ADDITION, 1): Aim((2, 3, 4, 7, 8, 11), (2, 2, 2, 3)),
    (ADDITION, 2): Aim((0, 2, 2, 4, 6, 8), (2, 2, 2, 3, 3)),
    (ADDITION, 3): Aim((0, 1, 2, 2, 4, 5), (2, 2, 2, 3, 3, 4)),
}


class CalcudokuMaker(ConstraintMaker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        kind, level = recipe.kind, recipe.level
        blank, aim = self.blank(kind), AIMS[kind.variant, level]
        solver = solver_for(Constraints(kind.size, kind.size, blank.cells, lines(kind.size)))
        position = solver.position
        for attempt in range(MAX_ATTEMPTS):
            stream = Stream(key, attempt)
            cages = cut(kind.size, aim.singles[kind.size - SIZES[0]], aim.cage_sizes, stream)
            pairs = [pair for cage in cages for pair in _pairs_in_line(cage, kind.size)]
            position.set_clues((), ())
            rows = blank.in_rows(position.values()) if cages and solver.fill(stream) else []
            for _ in range(ORDERS if rows else 0):
                square = [*chain(*map(rows.__getitem__, stream.shuffled(kind.size)))]
                if _can_swap(square, pairs):
                    continue
                clues = _clues(cages, square, aim.largest_product, stream)
                if kind.variant == CLASSIC and not _is_mixed(clues):
                    continue
                position.set_clues(clues, ())
                solver.finish(UP_TO[level - 1])
                if position.left * STUCK_SHARE >= len(square) and solver.finish(UP_TO[level]):
                    return blank._replace(clues=tuple(clue[:3] for clue in clues)), tuple(square)
        raise out_of_attempts("board", MAX_ATTEMPTS)


@cache
def _pairs_in_line(cage: Cells, size: int) -> list[tuple[int, int, int]]:
    """Two cells of one row with their columns, or the other way round, as bits above any value."""
    return [
        (one, other, places << size + 1)
        for one, other in combinations(cage, 2)
        for places, is_in_line in (
            (1 << one % size | 1 << other % size, one // size == other // size),
            ((1 << one // size | 1 << other // size) << size, one % size == other % size),
        )
        if is_in_line
    ]


def _can_swap(square: list[int], pairs: list[tuple[int, int, int]]) -> bool:
    """Two pairs abreast with the same values can both turn round. Most squares fail so."""
    return len({places | 1 << square[a] | 1 << square[b] for a, b, places in pairs}) < len(pairs)


def _clues(cages: list[Cells], square: list[int], largest: int, stream: Stream) -> list[Clue]:
    clues = []
    for cage in cages:
        totals = _totals(largest, *map(square.__getitem__, cage))
        total, op = one_of(totals, stream)
        clues.append((cage, total, op, False))
    return clues


@cache
def _totals(largest_product: int, *values: int) -> list[tuple[int, str]]:
    """What a cage could say, each as often as it should be drawn. Few pairs can be divided."""
    if len(values) == 1:
        return [(values[0], EQUALS)]
    totals = [(sum(values), ADD)]
    if prod(values) <= largest_product:
        totals.append((prod(values), MULTIPLY))
    if len(values) == 2 and largest_product:
        low, high = sorted(values)
        totals += [(high - low, SUBTRACT)] * (2 if high % low else 1)
        totals += [(high // low, DIVIDE)] * (0 if high % low else 3)
    return totals


def _is_mixed(clues: list[Clue]) -> bool:
    """No operation is rare, and none has more than half of the cages."""
    used = [op for _, _, op, _ in clues]
    fewest, most = 1 + len(used) // CAGES_A_USE, len(used) // 2
    return all(fewest <= used.count(op) <= most for op in (DIVIDE, SUBTRACT, MULTIPLY, ADD))
