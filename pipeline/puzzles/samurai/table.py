"""Five 9x9 grids in a square of 21: one in each corner, and one that shares a box with each."""

from functools import cache

from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.model import BLANK, HOLE, Board
from pipeline.puzzles.units import Cells, blocks, lines

NAME = "samurai"
SIZE, GRID, BOX = 21, 9, 3
CORNERS = tuple(row * SIZE + column for row, column in ((0, 0), (0, 12), (6, 6), (12, 0), (12, 12)))
SHARED_CORNERS = tuple(row * SIZE + column for row in (6, 12) for column in (6, 12))  # of boxes


@cache
def units() -> tuple[Cells, ...]:
    """A box that two grids share comes once."""
    rows = [row for corner in CORNERS for row in lines(GRID, SIZE, corner)[:GRID]]
    columns = [column for corner in CORNERS for column in lines(GRID, SIZE, corner)[GRID:]]
    boxes = [box for corner in CORNERS for box in blocks(GRID, BOX, BOX, SIZE, corner)]
    return (*rows, *columns, *dict.fromkeys(boxes))


@cache
def empty_cells() -> tuple[int, ...]:
    real = {cell for unit in units() for cell in unit}
    return tuple(BLANK if cell in real else HOLE for cell in range(SIZE * SIZE))


def constraints_of(board: Board) -> Constraints:
    return Constraints(GRID, SIZE, board.cells, units())
