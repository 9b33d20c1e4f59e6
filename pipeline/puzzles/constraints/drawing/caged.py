"""A square grid of cages, each with its total in the corner of its first cell."""

from abc import abstractmethod
from typing import NamedTuple

from pipeline.errors import refuse
from pipeline.figure import CAP_HEIGHT, Box, Figure, Item, Text
from pipeline.puzzles.adjacency import neighbours, regions_between
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.constraints.drawing.values import shifted, values_shown
from pipeline.puzzles.drawing.lattice import (
    CELL_PER_TYPE,
    cell_box,
    cell_texts,
    type_size,
    value_rows,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.model import Board, CellArea, DrawingOptions, Solution
from pipeline.puzzles.units import Cells

TOTAL_SHARE = 0.27  # a total's type size for each unit of cell
CELL_PER_TOTAL = 2.35  # the least cell, in that type size: any less leaves no room to write
CELL_PER_ANSWER_TOTAL = 4.4  # and the least in which an answer is the clearer for its totals
CELL_PER_LINE = 18  # in any less, a cage's line would run into the grid's
LARGEST_TOTAL = 15.0
VALUE_SHARE, BARE_VALUE_SHARE = 0.56, 0.66  # under a total, and in an answer without any
CORNER_RADIUS = 0.12  # of a cell


class Corner(NamedTuple):
    """Where totals stand, from the top left of a cell."""

    margin: float  # to the total's left and top
    size: float

    @property
    def baseline(self) -> float:
        return self.margin + self.size * CAP_HEIGHT

    def room(self, side: float) -> Box:
        """What is left of the cell."""
        top, edge = self.baseline + side * 0.05, self.margin + side * 0.05
        return Box(edge, top, side - 2 * edge, side - edge - top)


class CagedDrawing(Drawing):
    least_cell: float  # to write in

    @abstractmethod
    def corner(self, board: Board, side: float, options: DrawingOptions) -> Corner: ...

    @abstractmethod
    def totals(self, board: Board) -> list[str]:
        """As printed, in the order of the cages."""

    @abstractmethod
    def lines(
        self, board: Board, side: float, options: DrawingOptions, corner: Corner | None
    ) -> list[Item]:
        """The grid and its cages. An answer that is too small for totals has no corner."""

    @abstractmethod
    def is_wall(
        self, board: Board, scan: Scan, options: DrawingOptions, cell: int, neighbour: int
    ) -> bool:
        """Does the page part a cell from one beside it?"""

    @abstractmethod
    def with_cages(self, board: Board, cages: list[tuple[Cells, str]]) -> Board:
        """From each cage's cells and the total that they show."""

    def cell_per_total(self, board: Board) -> float:
        return CELL_PER_TOTAL

    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        side = width / board.size
        if solution and not self._has_totals(board, side, options):
            values = value_rows(
                board, solution, options, side, type_size(side, options, BARE_VALUE_SHARE)
            )
            return Figure(width, width, (*self.lines(board, side, options, None), *values))
        corner = self.corner(board, side, options)
        room = corner.room(side)
        size = max(options.min_type, min(side * VALUE_SHARE, room.height / CAP_HEIGHT * 0.9))
        drop = max(side * 0.04, room.y + size * CAP_HEIGHT / 2 - side / 2)
        totals = (
            Text(box.x + corner.margin, box.y + corner.baseline, text, corner.size, "given")
            for (cells, *_), text in zip(board.clues, self.totals(board), strict=True)
            for box in [cell_box(cells[0], board.size, side)]
        )
        values = shifted(value_rows(board, solution, options, side, size), drop * 1j)
        return Figure(width, width, (*self.lines(board, side, options, corner), *totals, *values))

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        if solved:
            return board.size * options.min_type * CELL_PER_TYPE
        return max(board.size * self.least_cell, self.min_sample_width(board, options))

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        for_type = options.min_type * self.cell_per_total(board)
        return board.size * max(for_type, options.min_line * CELL_PER_LINE)

    def min_panel_width(self, board: Board, options: DrawingOptions) -> float:
        return self.min_sample_width(board, options)

    def cell_area(self, board: Board, cell: int, width: float, options: DrawingOptions) -> CellArea:
        side = width / board.size
        face = cell_box(cell, board.size, side)
        return CellArea(face, self.corner(board, side, options).room(side).moved(face.x, face.y))

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        totals, values = self._texts(like, scan, options)
        cages = []
        for cells in self._cages(like, scan, options, totals):
            if [cell for cell in cells if totals[cell]] != [cells[0]]:
                cause = f"The cage at {place(like, cells[0])} needs one total, in its first cell."
                raise refuse(cause)
            cages.append((cells, totals[cells[0]]))
        return self.with_cages(like._replace(cells=values_shown(like, values, like.size)), cages)

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        has_totals = self._has_totals(board, scan.width / board.size, options)
        texts = self._texts(board, scan, options)[1] if has_totals else cell_texts(scan, board)
        return values_shown(board, texts, board.size)

    def _has_totals(self, board: Board, side: float, options: DrawingOptions) -> bool:
        """An answer has them only where they need not crowd its digits."""
        least = self.min_sample_width(board, options) / board.size
        return side >= max(least, options.min_type * CELL_PER_ANSWER_TOTAL)

    def _texts(
        self, board: Board, scan: Scan, options: DrawingOptions
    ) -> tuple[list[str], list[str]]:
        """What each cell shows at its top, and below that."""
        side = scan.width / board.size
        split = self.corner(board, side, options).baseline
        boxes = [cell_box(cell, board.size, side) for cell in range(len(board.cells))]
        return (
            [scan.text(box._replace(height=split)) for box in boxes],
            [scan.text(Box(box.x, box.y + split, side, side - split)) for box in boxes],
        )

    def _cages(
        self, board: Board, scan: Scan, options: DrawingOptions, totals: list[str]
    ) -> list[Cells]:
        """A total stands for the lines above it and on its left, which it may displace."""
        count = len(board.cells)
        walls = {
            (cell, other): bool(other < cell and totals[cell])
            or self.is_wall(board, scan, options, cell, other)
            for cell in range(count)
            for other in neighbours(cell, board.size, count)
        }
        cages = list(regions_between(board.size, lambda *pair: walls[pair]))
        homes = {cell: cells for cells in cages for cell in cells}
        for (cell, other), is_drawn in walls.items():
            if is_drawn != (homes[cell] != homes[other]):
                raise refuse(f"A cage's line is broken or astray at {place(board, cell)}.")
        return cages


def total_size(side: float, options: DrawingOptions, most: float = LARGEST_TOTAL) -> float:
    return max(options.min_type, min(side * TOTAL_SHARE, most, LARGEST_TOTAL))


def side_strip(face: Box, step: int, depth: float, span: tuple[float, float], width: float) -> Box:
    """A box along one side of a cell, `depth` inside it. `step` leads to the cell beyond it."""
    start, end = span
    across = (depth if step < 0 else face.width - depth) - width / 2
    if abs(step) == 1:
        return Box(face.x + across, face.y + start, width, end - start)
    return Box(face.x + start, face.y + across, end - start, width)
