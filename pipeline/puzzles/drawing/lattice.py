"""Drawing on a lattice of square cells: lines, walls and centred marks."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from math import isqrt

from pipeline.figure import (
    BLACK,
    MM,
    Box,
    Ink,
    Outline,
    Role,
    Row,
    Segment,
    Shape,
    baseline,
    polyline,
    rectangle,
    rounded,
)
from pipeline.puzzles.family import Scan
from pipeline.puzzles.model import Board, DrawingOptions, Solution

HEAVY = 3  # walls against cell lines
MAX_LINE = 0.95
CELL_PER_TYPE = 1.36  # the least cell that holds a digit alone
LEAST_CELL = 4.2 * MM  # in which a reader can write
NUMBERS = tuple(map(str, range(1, 101)))  # as many as any board has to place


def line_weights(cell: float, options: DrawingOptions) -> tuple[float, float]:
    """The widths of cell lines and of walls. Small grids on coarse presses get slimmer walls."""
    thin = max(options.min_line, min(MAX_LINE, cell / 44) * options.line_weight)
    return thin, max(2.2 * thin, min(HEAVY * thin, cell / 9))


def cell_box(cell: int, columns: int, side: float) -> Box:
    row, column = divmod(cell, columns)
    return Box(column * side, row * side, side, side)


def type_size(side: float, options: DrawingOptions, share: float) -> float:
    """`share` is of the cell's side."""
    return max(options.min_type, side * share)


def borders(zones: Sequence[Hashable], columns: int, side: float, *, rim: bool = True) -> Outline:
    """Lines between cells of different zones, in unbroken runs. A zone of None is no cell."""
    rows = len(zones) // columns

    def zone(row: int, column: int) -> Hashable:
        return zones[row * columns + column] if 0 <= row < rows and 0 <= column < columns else None

    def parted(one: Hashable, other: Hashable) -> bool:
        return one != other and (rim or None not in (one, other))

    segments: list[Segment] = []
    for row in range(rows + 1):
        flags = [parted(zone(row - 1, column), zone(row, column)) for column in range(columns)]
        for start, end in _runs(flags):
            segments += polyline((start * side, row * side), (end * side, row * side))
    for column in range(columns + 1):
        flags = [parted(zone(row, column - 1), zone(row, column)) for row in range(rows)]
        for start, end in _runs(flags):
            segments += polyline((column * side, start * side), (column * side, end * side))
    return tuple(segments)


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, run in groupby(flags):
        length = len(list(run))
        if flag:
            yield start, start + length
        start += length


def ruled_square(
    zones: Sequence[Hashable], width: float, thin: float, heavy: float, radius: float
) -> list[Shape]:
    """The lines of every cell, and heavy ones round each zone and the whole."""
    size = isqrt(len(zones))
    return [
        Shape(borders(range(len(zones)), size, width / size, rim=False), thin),
        Shape(borders(zones, size, width / size, rim=False), heavy),
        Shape(rectangle(Box(0, 0, width, width), radius), heavy),
    ]


def shaded_boxes(
    boxes: Sequence[Sequence[int]], side: float, radius: float, ink: Ink | None
) -> list[Shape]:
    """Like a chessboard. A box in the grid's corner is rounded with it."""
    size, shapes = len(boxes), []
    corners = (0, size - 1, size * size - 1, size * (size - 1))
    for cells in () if ink is None else boxes:
        first, last = (cell_box(cell, size, side) for cell in (min(cells), max(cells)))
        box = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
        if round(box.x / box.width + box.y / box.height) % 2 == size % 2:
            shapes.append(
                Shape(rounded(box, [radius * (each in cells) for each in corners]), fill=ink)
            )
    return shapes


def mark_rows(
    marks: Sequence[str], columns: int, side: float, size: float, role: Role
) -> list[Row]:
    """One mark in the middle of each cell; an empty mark leaves its cell blank."""
    row = Row(side / 2, baseline(side / 2, size), side, marks, size, role, BLACK, columns)
    return [row] if any(marks) else []


def value_rows(
    board: Board,
    solution: Solution | None,
    options: DrawingOptions,
    side: float,
    size: float,
    symbols: Sequence[str] = NUMBERS,
) -> list[Row]:
    """The givens, and any answers, each in their own weight."""
    of_givens, of_answers = options.cell_roles
    written = ["", *symbols, ""]  # for a blank, each value, and a hole
    givens = [*map(written.__getitem__, board.cells)]
    rows = mark_rows(givens, board.columns, side, size, of_givens)
    if solution:
        pairs = zip(board.cells, solution, strict=True)
        answers = ["" if value == given else written[value] for given, value in pairs]
        rows += mark_rows(answers, board.columns, side, size, of_answers)
    return rows


def cell_texts(scan: Scan, board: Board) -> list[str]:
    """What a page shows in each of a board's cells."""
    return scan.cells(board.columns, len(board.cells))
