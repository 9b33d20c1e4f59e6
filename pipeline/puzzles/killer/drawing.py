"""A killer as a figure: a sudoku's grid, with dashed cages inside its lines."""

from functools import lru_cache

from pipeline.figure import MM, Box, Group, Item, Shape
from pipeline.puzzles import units
from pipeline.puzzles.constraints.drawing.caged import (
    CORNER_RADIUS,
    CagedDrawing,
    Corner,
    side_strip,
    total_size,
)
from pipeline.puzzles.constraints.drawing.values import DIGIT_WIDTH
from pipeline.puzzles.drawing.lattice import (
    cell_box,
    line_weights,
    ruled_square,
    shaded_boxes,
)
from pipeline.puzzles.family import Scan
from pipeline.puzzles.killer.codec import with_sums
from pipeline.puzzles.killer.dashes import Dashes
from pipeline.puzzles.model import Board, DrawingOptions
from pipeline.puzzles.units import Cells

INSET = 0.105  # of a cell
CLEARANCE = 0.9  # points of paper between a cage's line and a box's, at least
AROUND_TOTAL = 0.16  # in ems
CLEAR_OF_TOTAL = 0.5  # of a cell: how far along a side its line is looked for
LEAST_DASHES = 0.09  # of ink, more than on the cell's ground


class KillerDrawing(CagedDrawing):
    least_cell = 5.5 * MM

    def corner(self, board: Board, side: float, options: DrawingOptions) -> Corner:
        dashes = _dashes(side, options)
        return Corner(dashes.inset - dashes.line / 2 - side * 0.01, total_size(side, options))

    def totals(self, board: Board) -> list[str]:
        return [str(total) for _, total in board.clues]

    def lines(
        self, board: Board, side: float, options: DrawingOptions, corner: Corner | None
    ) -> list[Item]:
        grid = _grid(board.size, bool(board.regions), side, options)
        if not corner:
            return [grid]
        dashes, spare = _dashes(side, options), corner.size * AROUND_TOTAL
        spare += dashes.line / 2
        outline = tuple(
            segment
            for cells, total in board.clues
            for right in [corner.margin + len(str(total)) * DIGIT_WIDTH * corner.size]
            for segment in dashes.round_cage(
                cells, board.size, (right + spare / 2, corner.baseline + spare)
            )
        )
        return [grid, Shape(outline, dashes.line)]

    def is_wall(
        self, board: Board, scan: Scan, options: DrawingOptions, cell: int, neighbour: int
    ) -> bool:
        side = scan.width / board.size
        face, (_, inset, line) = cell_box(cell, board.size, side), _dashes(side, options)
        span = side * CLEAR_OF_TOTAL, side - inset - line - 0.5
        ground = Box(face.x + side * 0.74, face.y + side * 0.6, side * 0.03, side * 0.1)
        ink = scan.ink(side_strip(face, neighbour - cell, inset, span, line + 0.2))
        return ink > scan.ink(ground) + LEAST_DASHES

    def with_cages(self, board: Board, cages: list[tuple[Cells, str]]) -> Board:
        return with_sums(board, cages)


def _dashes(side: float, options: DrawingOptions) -> Dashes:
    thin, heavy = line_weights(side, options)
    return Dashes(side, max(side * INSET, (heavy + thin) / 2 + CLEARANCE), thin)


@lru_cache(32)
def _grid(size: int, tall: bool, side: float, options: DrawingOptions) -> Group:
    thin, heavy = line_weights(side, options)
    boxes = units.boxes(size, tall)
    radius = side * CORNER_RADIUS * options.friendly
    items = (
        *shaded_boxes(boxes, side, radius, options.shade),
        *ruled_square(units.box_of(boxes), side * size, thin, heavy, radius),
    )
    return Group(0, 0, items, shared=True)
