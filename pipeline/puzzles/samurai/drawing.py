"""A samurai as a figure. Each grid has a frame heavier than its boxes, and shared boxes a tint."""

from functools import lru_cache

from pipeline.figure import Box, Figure, Group, Shape, rectangle
from pipeline.puzzles.constraints.drawing.values import values_shown
from pipeline.puzzles.drawing.lattice import (
    CELL_PER_TYPE,
    LEAST_CELL,
    borders,
    cell_box,
    cell_texts,
    line_weights,
    type_size,
    value_rows,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.model import HOLE, Board, DrawingOptions, Solution
from pipeline.puzzles.samurai.table import BOX, CORNERS, GRID, SHARED_CORNERS, SIZE, empty_cells

VALUE_SHARE = 0.7
SHARED_TINT = 0.88
BOX_LINE, FRAME_LINE = 2.1, 4.4  # against a cell's
HEAVIEST = 3.2


class SamuraiDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        side = width / SIZE
        values = value_rows(board, solution, options, side, type_size(side, options, VALUE_SHARE))
        return Figure(width, width, (_frame(side, options), *values))

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        return SIZE * max(options.min_type * CELL_PER_TYPE, 0 if solved else LEAST_CELL)

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        return self.min_width(board, options, solved=True)

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        return [str(value) for value in range(1, GRID + 1)]

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        return like._replace(cells=self.read_solution(like, scan, options))

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return values_shown(board, cell_texts(scan, board), GRID)


@lru_cache(16)
def _frame(side: float, options: DrawingOptions) -> Group:
    thin, _ = line_weights(side, options)
    frame = max(thin * BOX_LINE, min(thin * FRAME_LINE, side / 6, HEAVIEST))
    cells = [None if value == HOLE else cell for cell, value in enumerate(empty_cells())]
    boxes = [None if c is None else (c // SIZE // BOX, c % SIZE // BOX) for c in cells]
    tint = SHARED_TINT if options.shade is None else options.shade

    def square(corner: int, count: int) -> Box:
        return cell_box(corner, SIZE, side)._replace(width=count * side, height=count * side)

    items = (
        *(Shape(rectangle(square(corner, BOX)), fill=tint) for corner in SHARED_CORNERS),
        Shape(borders(cells, SIZE, side, rim=False), thin),
        Shape(borders(boxes, SIZE, side, rim=False), min(thin * BOX_LINE, frame * 0.75)),
        Shape(sum((rectangle(square(corner, GRID)) for corner in CORNERS), ()), frame),
    )
    return Group(0, 0, items, shared=True)
