"""A killer's clues are its cages as `(cells, total)`, in the order of their first cells."""

from functools import cache
from math import isqrt
from string import ascii_lowercase

from pipeline.puzzles.constraints.table import Cage, Cells, Constraints, blocks, lines
from pipeline.puzzles.model import Board

NAME = "killer"


def box_shape(size: int, tall: bool = False) -> tuple[int, int]:
    """Rows and columns, as near to square as can be. Only an outside board's are `tall`."""
    short = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    return (size // short, short) if tall else (short, size // short)


@cache
def units_of(size: int, tall: bool = False) -> tuple[Cells, ...]:
    return lines(size) + blocks(size, *box_shape(size, tall))


def tall_regions(size: int) -> str:
    """What a board with tall boxes has for its regions. Any other has none."""
    high, wide = box_shape(size, tall=True)
    spots = (divmod(cell, size) for cell in range(size * size if high > wide else 0))
    return "".join(ascii_lowercase[row // high * high + column // wide] for row, column in spots)


def constraints_of(board: Board) -> Constraints:
    cages = tuple(Cage(cells, total) for cells, total in board.clues)
    units = units_of(board.size, bool(board.regions))
    return Constraints(board.size, board.columns, board.cells, units, cages)
