"""A futoshiki as a figure: boxes set apart, with signs drawn in the gaps.

A frame goes round them, or puzzles side by side would run into each other.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pipeline.errors import refuse
from pipeline.figure import MM, WHITE, Box, Figure, Group, Item, Outline, Shape, polyline, rectangle
from pipeline.puzzles.adjacency import neighbours
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.constraints.drawing.values import shifted, values_shown
from pipeline.puzzles.drawing.lattice import CELL_PER_TYPE, line_weights, type_size, value_rows
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.futoshiki.rules import RULES
from pipeline.puzzles.model import Board, CellArea, DrawingOptions, Solution

GAP = 0.5  # of a box's side, as are these:
MARGIN = 0.3
SIGN_LENGTH, SIGN_SPREAD, SIGN_LINE = 0.23, 0.32, 0.056
CORNER_RADIUS = 0.14
VALUE_SHARE = 0.7
LEAST_BOX = 4.4 * MM  # to write in
LINES_PER_BOX = 14  # in a box any smaller, the least line would close a sign up
SEEN = 0.25  # of ink on a part of a sign, more than on the ground


class Spacing(NamedTuple):
    size: int
    side: float  # of a box

    @classmethod
    def of(cls, board: Board, width: float) -> "Spacing":
        return cls(board.size, width / _sides_across(board))

    @property
    def pitch(self) -> float:
        return self.side * (1 + GAP)

    def box(self, cell: int) -> Box:
        row, column = divmod(cell, self.size)
        first = Box(self.side * MARGIN, self.side * MARGIN, self.side, self.side)
        return first.moved(column * self.pitch, row * self.pitch)

    def sign(self, lesser: int, greater: int) -> tuple[complex, complex, complex]:
        """One end, the point, and the other end."""
        low, high = (complex(*self.box(cell).centre) for cell in (lesser, greater))
        middle, way = (low + high) / 2, (high - low) / (1 + GAP) / 2
        mouth, spread = middle + way * SIGN_LENGTH, way * 1j * SIGN_SPREAD
        return mouth - spread, middle - way * SIGN_LENGTH, mouth + spread

    def sign_line(self, options: DrawingOptions) -> float:
        return max(options.min_line, self.side * SIGN_LINE)


class FutoshikiDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        spacing = Spacing.of(board, width)
        signs: Outline = ()
        for pair in board.clues:
            signs += polyline(*((point.real, point.imag) for point in spacing.sign(*pair)))
        size = type_size(spacing.side, options, VALUE_SHARE)
        shift = spacing.side * (MARGIN - GAP / 2)
        items: tuple[Item, ...] = (
            _boxes(spacing, width, options),
            Shape(signs, spacing.sign_line(options), soft=True),
            *shifted(value_rows(board, solution, options, spacing.pitch, size), shift * (1 + 1j)),
        )
        return Figure(width, width, items)

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        to_read = max(options.min_type * CELL_PER_TYPE, options.min_line * LINES_PER_BOX)
        return _sides_across(board) * max(to_read, 0 if solved else LEAST_BOX)

    def cell_area(self, board: Board, cell: int, width: float, options: DrawingOptions) -> CellArea:
        box = Spacing.of(board, width).box(cell)
        return CellArea(box, box)

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        cells, signs = self.read_solution(like, scan, options), _signs(like, scan, options)
        return RULES.checked(like._replace(cells=cells, clues=tuple(sorted(signs))))

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        spacing = Spacing.of(board, scan.width)
        texts = [scan.text(spacing.box(cell)) for cell in range(len(board.cells))]
        return values_shown(board, texts, board.size)


def _sides_across(board: Board) -> float:
    return board.size + (board.size - 1) * GAP + 2 * MARGIN


@lru_cache(32)
def _boxes(spacing: Spacing, width: float, options: DrawingOptions) -> Group:
    thin, heavy = line_weights(spacing.pitch, options)
    radius = spacing.side * CORNER_RADIUS * options.friendly
    boxes = sum((rectangle(spacing.box(cell), radius) for cell in range(spacing.size**2)), ())
    line = max(thin, min(heavy / 2, spacing.side * SIGN_LINE * 0.7))
    paper = None if options.shade is None else WHITE
    frame = Shape(rectangle(Box(0, 0, width, width), radius * 2), heavy, options.shade)
    return Group(0, 0, (frame, Shape(boxes, line, paper)), shared=True)


def _signs(board: Board, scan: Scan, options: DrawingOptions) -> Iterator[tuple[int, int]]:
    """A sign is there if its point and both its ends have ink."""
    spacing, count = Spacing.of(board, scan.width), len(board.cells)
    reach = spacing.sign_line(options) * 0.3

    first = spacing.box(0)
    between = Box(first.right, first.bottom, spacing.side * GAP, spacing.side * GAP)
    ground = scan.ink(between.inset(spacing.side * GAP / 4))

    def inked(lesser: int, greater: int) -> list[bool]:
        spots = (Box(at.real, at.imag, 0, 0).inset(-reach) for at in spacing.sign(lesser, greater))
        return [scan.ink(spot) > ground + SEEN for spot in spots]

    for cell in range(count):
        for other in (each for each in neighbours(cell, board.size, count) if each > cell):
            rising, falling = inked(cell, other), inked(other, cell)
            if all(rising) != all(falling):
                yield (cell, other) if all(rising) else (other, cell)
            elif any(rising) or any(falling):
                pair = f"{place(board, cell)} and {place(board, other)}"
                raise refuse(f"The mark between {pair} is not a sign.")
