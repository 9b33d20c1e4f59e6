"""A killer's clues are its cages as `(cells, total)`, in the order of their first cells."""

from functools import cache
from math import isqrt

from pipeline.puzzles.constraints.table import Cage, Cells, Constraints, blocks, lines
from pipeline.puzzles.model import Board

NAME = "killer"


@cache
def units_of(size: int) -> tuple[Cells, ...]:
    """Boxes are as near to square as can be, and wider than they are high."""
    high = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    return lines(size) + blocks(size, high, size // high)


def constraints_of(board: Board) -> Constraints:
    cages = tuple(Cage(cells, total) for cells, total in board.clues)
    return Constraints(board.size, board.columns, board.cells, units_of(board.size), cages)
