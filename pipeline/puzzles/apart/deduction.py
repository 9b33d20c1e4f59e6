"""The deductions that grade and explain an Apart board."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.masks import members
from pipeline.puzzles.model import BLANK, Board, Mark

TECHNIQUE_LEVELS = {"only-cell": 1, "only-number": 1, "two-cells": 2, "few-cells": 3}
MOST_CELLS = {1: 1, 2: 2, 3: 4}  # that a number may have and still be argued from, by level


class Deduction(NamedTuple):
    technique: str
    number: int
    cells: int  # a mask of the number's possible cells
    removes: tuple[Mark, ...] = ()


class Position:
    def __init__(self, board: Board) -> None:
        self.near, self.gap = touching(board), board.gap
        self.empty = sum(1 << cell for cell, value in enumerate(board.cells) if value >= BLANK)
        self.spots = dict.fromkeys(range(1, board.size + 1), self.empty)  # of each unplaced number
        for cell, value in enumerate(board.cells):
            if value > BLANK:
                self.place(cell, value)

    def place(self, cell: int, number: int) -> None:
        del self.spots[number]
        self.empty &= ~(1 << cell)
        apart = self.empty & ~self.near[cell]
        for other in self.spots:
            self.spots[other] &= apart if abs(other - number) < self.gap else self.empty

    def deductions(self, level: int) -> Iterator[Deduction]:
        """Ends, because each step places a number or removes a candidate."""
        while step := self.only_cell() or self.only_number() or self.crowding(MOST_CELLS[level]):
            for cell, number in step.removes:
                self.spots[number] &= ~(1 << cell)
            if not step.removes:
                self.place(step.cells.bit_length() - 1, step.number)
            yield step

    def only_cell(self) -> Deduction | None:
        """A number fits in just one cell."""
        for number, cells in self.spots.items():
            if cells.bit_count() == 1:
                return Deduction("only-cell", number, cells)
        return None

    def only_number(self) -> Deduction | None:
        """A cell can take just one number."""
        once = twice = 0
        for cells in self.spots.values():
            twice |= once & cells
            once |= cells
        for number, cells in self.spots.items():
            if lone := cells & ~twice:
                return Deduction("only-number", number, lone & -lone)
        return None

    def crowding(self, most: int) -> Deduction | None:
        """A cell that is, or touches, every possible cell of a number takes none close to it."""
        for count in range(2, most + 1):
            for number, cells in self.spots.items():
                if cells.bit_count() != count:
                    continue
                crowded = self.empty
                for cell in members(cells):
                    crowded &= self.near[cell] | 1 << cell
                removes = tuple(
                    (cell, other)
                    for other, spots in self.spots.items()
                    if 0 < abs(other - number) < self.gap
                    for cell in members(spots & crowded)
                )
                if removes:
                    return Deduction(
                        "two-cells" if count == 2 else "few-cells", number, cells, removes
                    )
        return None


def finishes(board: Board, level: int) -> bool:
    position = Position(board)
    for _ in position.deductions(level):
        pass
    return not position.spots
