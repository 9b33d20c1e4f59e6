"""A killer's clues are its cages as `(cells, total)`, in the order of their first cells."""

from functools import cache

from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.model import Board
from pipeline.puzzles.units import Cells, box_shape, boxes, lines, tall_regions

NAME = "killer"


@cache
def units_of(size: int, tall: bool) -> tuple[Cells, ...]:
    return lines(size) + boxes(size, tall)


def regions_of(size: int, tall: bool) -> str:
    """Only a board with boxes that are taller than wide has any."""
    high, wide = box_shape(size, tall)
    return tall_regions(size) if high > wide else ""


def constraints_of(board: Board) -> Constraints:
    cages = tuple(Cage(cells, total) for cells, total in board.clues)
    units = units_of(board.size, bool(board.regions))
    return Constraints(board.size, board.columns, board.cells, units, cages)
