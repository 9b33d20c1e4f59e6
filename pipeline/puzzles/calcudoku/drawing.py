"""A calcudoku as a figure: heavy walls round its cages."""

from pipeline.figure import MM, Item
from pipeline.puzzles.calcudoku.codec import totals_of, with_totals
from pipeline.puzzles.calcudoku.table import ADDITION
from pipeline.puzzles.constraints.drawing.caged import (
    CELL_PER_TOTAL,
    CORNER_RADIUS,
    CagedDrawing,
    Corner,
    side_strip,
    total_size,
)
from pipeline.puzzles.constraints.drawing.values import DIGIT_WIDTH
from pipeline.puzzles.constraints.table import PRINTED, cage_numbers
from pipeline.puzzles.drawing.lattice import cell_box, line_weights, ruled_square
from pipeline.puzzles.family import Scan
from pipeline.puzzles.model import Board, DrawingOptions
from pipeline.puzzles.units import Cells

WALL = 1.12  # against a sudoku's box lines: here they are all that shows a cage
LEAST_WALL = 1.3
MARGIN = 0.06  # of a cell, between a wall and a total
FOR_TOTAL = 0.8  # of a cell's width
LONGEST_SUM, LONGEST_PRODUCT = 3, 4  # that are generated, in characters


class CalcudokuDrawing(CagedDrawing):
    least_cell = 6 * MM

    def corner(self, board: Board, side: float, options: DrawingOptions) -> Corner:
        size = total_size(side, options, side / self.cell_per_total(board))
        return Corner(_weights(side, options)[1] / 2 + side * MARGIN, size)

    def cell_per_total(self, board: Board) -> float:
        """Alike for a kind's puzzles, so that no layout depends on the luck of a seed."""
        usual = LONGEST_SUM if board.variant == ADDITION else LONGEST_PRODUCT
        longest = max([usual, *map(len, self.totals(board))])
        return max(CELL_PER_TOTAL, longest * DIGIT_WIDTH / FOR_TOTAL)

    def totals(self, board: Board) -> list[str]:
        return totals_of(board, PRINTED)

    def lines(
        self, board: Board, side: float, options: DrawingOptions, corner: Corner | None
    ) -> list[Item]:
        radius = side * CORNER_RADIUS * options.friendly
        return [
            *ruled_square(cage_numbers(board), side * board.size, *_weights(side, options), radius)
        ]

    def is_wall(
        self, board: Board, scan: Scan, options: DrawingOptions, cell: int, neighbour: int
    ) -> bool:
        side = scan.width / board.size
        face, (thin, wall) = cell_box(cell, board.size, side), _weights(side, options)
        strip = side_strip(face, neighbour - cell, 0, (side * 0.5, side * 0.8), wall + 0.8)
        return scan.ink(strip) * (wall + 0.8) > (thin + wall) / 2

    def with_cages(self, board: Board, cages: list[tuple[Cells, str]]) -> Board:
        return with_totals(board, cages)


def _weights(side: float, options: DrawingOptions) -> tuple[float, float]:
    thin, heavy = line_weights(side, options)
    return thin, max(heavy * WALL, LEAST_WALL)
