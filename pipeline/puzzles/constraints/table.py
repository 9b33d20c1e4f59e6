"""A board as constraints on its cells: all that the techniques and the counter know of it."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from pipeline.puzzles.model import Board
from pipeline.puzzles.units import Cells

ADD, SUBTRACT, MULTIPLY, DIVIDE, EQUALS = "+", "-", "*", "/", "="
PRINTED = {ADD: "+", SUBTRACT: "\N{MINUS SIGN}", MULTIPLY: "×", DIVIDE: "÷", EQUALS: ""}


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


def cage_numbers(board: Board) -> list[int]:
    """Each cell's cage. A board that has none yet is all one."""
    homes = {cell: number for number, (cells, *_) in enumerate(board.clues) for cell in cells}
    return [homes.get(cell, -1) for cell in range(len(board.cells))]
