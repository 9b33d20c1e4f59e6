"""A sudoku as a figure, and back again from a printed page."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from pipeline.errors import refuse
from pipeline.figure import (
    BLACK,
    Box,
    Figure,
    Group,
    Item,
    Point,
    Segment,
    Shape,
    polyline,
    rectangle,
)
from pipeline.puzzles.adjacency import neighbour_table
from pipeline.puzzles.drawing.lattice import (
    CELL_PER_TYPE,
    LEAST_CELL,
    cell_box,
    cell_texts,
    line_weights,
    ruled_square,
    shaded_boxes,
    type_size,
    value_rows,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.model import BLANK, Board, DrawingOptions, Solution
from pipeline.puzzles.sudoku.codec import board_of
from pipeline.puzzles.sudoku.pictures import BETWEEN_STUBS, least_cell, picture_marks
from pipeline.puzzles.sudoku.shapes import SHAPE_REACH, SHAPES
from pipeline.puzzles.sudoku.symbols import symbol_sets, written_symbols
from pipeline.puzzles.sudoku.variants import VARIANTS
from pipeline.puzzles.sudoku.variants.jigsaw import walled_regions
from pipeline.puzzles.units import box_of
from pipeline.symbols import PICTURES

DIAGONAL_TINT = 0.9
STUB = 0.17  # how far a diagonal's line reaches into a cell from each corner
CLEAR_OF_LINES = 0.14  # of a cell, from each side
WALL_REACH = 0.12  # of a cell, to each side of a line


def is_drawn(options: DrawingOptions) -> bool:
    return options.marks in ("shapes", PICTURES)


class SudokuDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        """Givens are bold and answers regular; as shapes, givens are solid and answers outlined."""
        side = width / board.size
        marks = (_drawn if is_drawn(options) else _written)(board, solution, side, options)
        if options.pictures:  # which are slow to compare
            options = options._replace(pictures=())
        return Figure(
            width, width, (_frame(board.size, board.variant, board.regions, width, options), *marks)
        )

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        cell = max(options.min_type * CELL_PER_TYPE, 0 if solved else LEAST_CELL)
        if options.pictures:
            cell = max(cell, least_cell(options, solved=solved) / _room(board))
        return board.size * cell

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        regions = _read_regions(like.size, scan) if like.regions else ""
        return board_of(_read_cells(like, scan, options), like.variant, regions)

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return _read_cells(board, scan, options)

    def symbol_sets(self, size: int) -> tuple[str, ...]:
        return symbol_sets(size)

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        return list(written_symbols(board.size, options))


def _written(
    board: Board, solution: Solution | None, side: float, options: DrawingOptions
) -> Sequence[Item]:
    size = type_size(side, options, 0.62 if board.size < 9 or options.symbols == "letters" else 0.7)
    return value_rows(board, solution, options, side, size, written_symbols(board.size, options))


def _drawn(
    board: Board, solution: Solution | None, side: float, options: DrawingOptions
) -> Sequence[Item]:
    items: list[Item] = []
    is_swapped = options.bold_answers and not options.pictures  # whose answers are underlined
    for cell, value in enumerate(solution or board.cells):
        if value:
            centre = cell_box(cell, board.size, side).centre
            as_given = bool(board.cells[cell]) != is_swapped
            items += _symbol(board, value, centre, side, options, given=as_given)
    return items


def _symbol(
    board: Board, value: int, centre: Point, side: float, options: DrawingOptions, *, given: bool
) -> tuple[Item, ...]:
    if options.pictures:
        return picture_marks(value, centre, side * _room(board), options, given=given)
    outline = list(SHAPES.values())[value - 1](*centre, side * SHAPE_REACH)
    return (Shape(outline, max(options.min_line, side / 26), BLACK if given else None, soft=True),)


def _room(board: Board) -> float:
    return BETWEEN_STUBS if board.variant == "diagonal" else 1


@lru_cache(64)
def _frame(size: int, variant: str, regions: str, width: float, options: DrawingOptions) -> Group:
    side = width / size
    thin, heavy = line_weights(side, options)
    table = VARIANTS[variant].table(size, regions)
    further = table[3 * size :]
    tinted = sorted({cell for unit in further for cell in unit})
    radius = side * 0.2 if options.friendly and not further else 0
    items = [Shape(rectangle(cell_box(cell, size, side)), fill=DIAGONAL_TINT) for cell in tinted]
    if not (further or variant == "jigsaw"):
        items += shaded_boxes(table[:size], side, radius, options.shade)
    items += [Shape(_stubs(unit, size, side), thin * 1.2, soft=True) for unit in further]
    items += ruled_square(box_of(table), width, thin, heavy, radius)
    return Group(0, 0, tuple(items), shared=not regions)


def _stubs(unit: Sequence[int], size: int, side: float) -> tuple[Segment, ...]:
    """A black line along the unit that breaks for each digit: a tint alone may not photocopy."""
    first, second = (cell_box(cell, size, side) for cell in unit[:2])
    right, down = second.x - first.x, second.y - first.y
    segments: list[Segment] = []
    for cell in unit:
        x, y = cell_box(cell, size, side).centre
        for way in (-1, 1):
            ends = (way * 0.48, way * (0.5 - STUB))
            segments += polyline(*((x + right * end, y + down * end) for end in ends))
    return tuple(segments)


def _read_cells(like: Board, scan: Scan, options: DrawingOptions) -> bytes:
    if is_drawn(options):
        return _read_drawn(like, scan, options)
    written = ["", *written_symbols(like.size, options)]
    marks = cell_texts(scan, like)
    for cell, mark in enumerate(marks):
        if mark not in written:
            row, column = divmod(cell, like.size)
            raise refuse(f"Row {row + 1}, column {column + 1} shows '{mark}'.")
    return bytes(map(written.index, marks))


def _read_drawn(like: Board, scan: Scan, options: DrawingOptions) -> bytes:
    size = like.size
    side = scan.width / size
    inner = Box(0, 0, *(side * (1 - 2 * CLEAR_OF_LINES),) * 2)
    # A picture may be as pale as a tint, or hide it, so it is also tried on each tint.
    tints = [options.shade, DIAGONAL_TINT if like.variant == "diagonal" else None]
    grounds = [Shape(rectangle(inner), fill=each) for each in tints if each and options.pictures]
    choices = [(value, given) for value in range(1, size + 1) for given in (True, False)]
    values, figures = [BLANK], [Figure(inner.width, inner.height, ())]
    for (value, given), ground in product(choices, [(), *zip(grounds, strict=True)]):
        marks = _symbol(like, value, inner.centre, side, options, given=given)
        values.append(value)
        figures.append(Figure(inner.width, inner.height, (*ground, *marks)))
    boxes = (cell_box(cell, size, side).inset(side * CLEAR_OF_LINES) for cell in range(size * size))
    return bytes(values[scan.likest(box, figures)] for box in boxes)


def _read_regions(size: int, scan: Scan) -> str:
    """Cells belong together where only a thin line parts them."""
    near = neighbour_table(size)
    walls = {(a, b): _wall(scan, size, a, b) for a in range(size * size) for b in near[a] if a < b}
    limit = (min(walls.values()) + max(walls.values())) / 2
    return walled_regions(size, lambda *pair: walls[pair] >= limit)


def _wall(scan: Scan, size: int, cell: int, neighbour: int) -> float:
    side = scan.width / size
    (x1, y1), (x2, y2) = (cell_box(each, size, side).centre for each in (cell, neighbour))
    return scan.ink(Box((x1 + x2) / 2, (y1 + y2) / 2, 0, 0).inset(-side * WALL_REACH))
