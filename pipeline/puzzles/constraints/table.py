"""A board as constraints on its cells: all that the techniques and the counter know of it."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

ADD, SUBTRACT, MULTIPLY, DIVIDE, EQUALS = "+", "-", "*", "/", "="
PRINTED = {ADD: "+", SUBTRACT: "\N{MINUS SIGN}", MULTIPLY: "×", DIVIDE: "÷", EQUALS: ""}

Cells = tuple[int, ...]  # counted row by row from 0, in rising order


class Cage(NamedTuple):
    """Cells whose values give a total. To subtract or divide, it has two, taken larger first."""

    cells: Cells
    total: int
    op: str = ADD
    distinct: bool = True  # no value comes twice in it, even in cells that share no unit

    def is_made_by(self, values: Sequence[int]) -> bool:
        if self.op == SUBTRACT:
            return max(values) - min(values) == self.total
        if self.op == DIVIDE:
            return max(values) == min(values) * self.total
        return (prod(values) if self.op == MULTIPLY else sum(values)) == self.total


class Constraints(NamedTuple):
    top: int  # values run from 1 to this
    columns: int
    cells: Sequence[int]  # a given, BLANK or HOLE for each
    units: tuple[Cells, ...] = ()  # each holds every value once: rows, then columns, then boxes
    cages: tuple[Cage, ...] = ()
    less: tuple[tuple[int, int], ...] = ()  # the first cell holds less than the second


def blocks(side: int, high: int, wide: int, columns: int = 0, corner: int = 0) -> tuple[Cells, ...]:
    """A square cut into equal blocks. It may start at `corner` of a board of more `columns`."""
    columns = columns or side
    return tuple(
        tuple(
            corner + row * columns + column
            for row in range(top, top + high)
            for column in range(left, left + wide)
        )
        for top in range(0, side, high)
        for left in range(0, side, wide)
    )


@lru_cache(32)
def lines(side: int, columns: int = 0, corner: int = 0) -> tuple[Cells, ...]:
    """A square's rows, then its columns."""
    return blocks(side, 1, side, columns, corner) + blocks(side, side, 1, columns, corner)
