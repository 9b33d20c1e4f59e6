"""A kakuro as a figure.

Sums are black on a light ground, since small white type fills in on a press or a photocopier.
What holds no sum is dark, so that the pattern outlives the loss of the lighter tint.
"""

from collections.abc import Iterator

from pipeline.errors import quoted, refuse
from pipeline.figure import (
    CAP_HEIGHT,
    MM,
    Box,
    Figure,
    Group,
    Item,
    Outline,
    Shape,
    Text,
    polygon,
    polyline,
    rectangle,
)
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.constraints.drawing.values import DIGIT_WIDTH, values_shown
from pipeline.puzzles.drawing.lattice import (
    CELL_PER_TYPE,
    borders,
    cell_box,
    cell_texts,
    line_weights,
    type_size,
    value_rows,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.kakuro.rules import with_sums
from pipeline.puzzles.kakuro.runs import Head, sums_of
from pipeline.puzzles.kakuro.table import DIGITS
from pipeline.puzzles.model import BLANK, HOLE, Board, DrawingOptions, Solution

LEAST_CELL = 5 * MM  # to write in
SUM_SHARE, VALUE_SHARE = 0.36, 0.68  # type sizes for each unit of cell
CELL_PER_SUM = 2.4  # the least cell, in that type size, whose halves hold two digits
CELL_PER_ANSWER_SUM = 3.8  # and the least in which an answer is the clearer for its sums
SUM_GROUND, DARK = 0.88, 0.42
ANSWER_BLOCK = 0.62  # in place of that dark, since a page of answers has many
ON_A_LINE = 0.12  # of ink, more than on the ground beside it


class KakuroDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        side = width / board.columns
        is_bare = bool(solution) and side < options.min_type * CELL_PER_ANSWER_SUM
        sums, size = {} if is_bare else sums_of(board), type_size(side, options, SUM_SHARE)
        items: tuple[Item, ...] = (
            _frame(board, sums, side, options, ANSWER_BLOCK if solution else DARK),
            *(_sum(board, head, total, side, size) for head, total in sums.items()),
            *value_rows(board, solution, options, side, type_size(side, options, VALUE_SHARE)),
        )
        return Figure(width, side * board.rows, items)

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        if solved:
            return board.columns * options.min_type * CELL_PER_TYPE
        return max(board.columns * LEAST_CELL, self.min_sample_width(board, options))

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        return board.columns * options.min_type * CELL_PER_SUM

    def min_panel_width(self, board: Board, options: DrawingOptions) -> float:
        return self.min_sample_width(board, options)

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        return [str(value) for value in range(1, DIGITS + 1)]

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        side = scan.width / like.columns
        boxes = (cell_box(cell, like.columns, side) for cell in range(len(like.cells)))
        shape = like._replace(cells=tuple(HOLE if _is_black(scan, box) else BLANK for box in boxes))
        board = shape._replace(cells=self.read_solution(shape, scan, options))
        return with_sums(board, dict(_sums_shown(board, scan)))

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        pairs = zip(board.cells, cell_texts(scan, board), strict=True)
        return values_shown(board, ["" if value == HOLE else text for value, text in pairs], DIGITS)


def _frame(
    board: Board, sums: dict[Head, int], side: float, options: DrawingOptions, dark: float
) -> Group:
    thin, heavy = line_weights(side, options)
    lights: Outline = ()
    darks: Outline = ()
    diagonals: Outline = ()
    for cell in (cell for cell, value in enumerate(board.cells) if value == HOLE):
        box = cell_box(cell, board.columns, side)
        ends = (box.x, box.y), (box.right, box.bottom)
        halves = {True: (box.right, box.y), False: (box.x, box.bottom)}
        unused = [corner for way, corner in halves.items() if Head(cell, way) not in sums]
        if len(unused) == len(halves):
            darks += rectangle(box)
            continue
        lights += rectangle(box)
        darks += polygon(*ends, *unused) if unused else ()
        diagonals += polyline(*ends)
    white = [value != HOLE or None for value in board.cells]
    items = (
        Shape(lights, fill=SUM_GROUND if options.shade is None else options.shade),
        Shape(darks, fill=dark),
        Shape(diagonals, thin, soft=True),
        Shape(borders(range(len(board.cells)), board.columns, side, rim=False), thin),
        Shape(borders(white, board.columns, side), max(thin, heavy * 0.6)),
        Shape(rectangle(Box(0, 0, side * board.columns, side * board.rows)), heavy),
    )
    return Group(0, 0, tuple(item for item in items if item.outline))


def _sum(board: Board, head: Head, total: int, side: float, size: float) -> Text:
    """In the corner of its half, as far from the diagonal as from the cell's sides."""
    box = cell_box(head.cell, board.columns, side)
    width, height = 2 * DIGIT_WIDTH * size, size * CAP_HEIGHT
    margin = (side - width - height) / 3.1
    across = margin + width * (0.5 if total > DIGITS else 0.42)
    if head.is_across:
        return Text(
            box.right - across, box.y + margin + height, str(total), size, "given", "middle"
        )
    return Text(box.x + across, box.bottom - margin, str(total), size, "given", "middle")


def _is_black(scan: Scan, box: Box) -> bool:
    """It has a diagonal, or is dark all over, near a corner that no digit reaches."""
    spot = Box(box.x, box.y, 0, 0).moved(box.width * 0.19, box.width * 0.19)
    return scan.ink(spot.inset(-box.width * 0.03)) > ON_A_LINE


def _sums_shown(board: Board, scan: Scan) -> Iterator[tuple[Head, int]]:
    side = scan.width / board.columns
    for cell in (cell for cell, value in enumerate(board.cells) if value == HOLE):
        upper = cell_box(cell, board.columns, side)._replace(height=side / 2)
        for is_across, half in ((True, upper), (False, upper.moved(0, side / 2))):
            if not (text := scan.text(half)):
                continue
            if not (text.isascii() and text.isdigit()):
                raise refuse(f"The black cell at {place(board, cell)} shows {quoted(text)}.")
            yield Head(cell, is_across), int(text)
