"""A kakuro's runs, and the black cells that hold their sums."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pipeline.puzzles.model import HOLE, Board, Clues
from pipeline.puzzles.units import Cells


class Head(NamedTuple):
    """The half of a black cell in which a run's sum stands."""

    cell: int
    is_across: bool


def run_from(board: Board, head: Head) -> Cells:
    """The white cells that follow it, if any do."""
    cell, columns = head.cell, board.columns
    line = (
        range(cell + 1, cell - cell % columns + columns)
        if head.is_across
        else range(cell + columns, len(board.cells), columns)
    )
    end = next((at for at, each in enumerate(line) if board.cells[each] == HOLE), len(line))
    return tuple(line[:end])


def runs_of(board: Board) -> Iterator[tuple[Head, Cells]]:
    for cell, value in enumerate(board.cells):
        for head in (Head(cell, True), Head(cell, False)) if value == HOLE else ():
            if cells := run_from(board, head):
                yield head, cells


def sums_of(board: Board) -> dict[Head, int]:
    """A cell that is a run both ways has its sum on its left."""
    heads = {cells: head for head, cells in runs_of(board)}
    return {heads[cells]: total for cells, total in board.clues}


def clues_from(board: Board, sums: Mapping[Head, int]) -> Clues:
    return tuple(sorted({(run_from(board, head), total) for head, total in sums.items()}))
