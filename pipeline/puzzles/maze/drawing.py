"""A maze as a figure, and back again from a printed page."""

from functools import lru_cache

from pipeline.errors import refuse
from pipeline.figure import (
    BLACK,
    TINT,
    WHITE,
    Box,
    Figure,
    Group,
    Item,
    Outline,
    Segment,
    Shape,
    Text,
    baseline,
    circle,
    polygon,
    polyline,
    rectangle,
)
from pipeline.puzzles.drawing.lattice import (
    LEAST_CELL,
    borders,
    cell_box,
    cell_texts,
    line_weights,
    mark_rows,
    type_size,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.maze.codec import to_board
from pipeline.puzzles.maze.route_line import check_arrows, route_items
from pipeline.puzzles.maze.routes import centre, corners
from pipeline.puzzles.model import HOLE, Board, DrawingOptions, Solution

CELL_PER_TYPE = 1.75  # two digits in a disc
CROSS = 0.09  # of a cell, from the middle
DISC_INK = 0.45  # a cell's middle is darker than this only under a disc


class MazeDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        side = width / board.size
        if solution and options.route is not None:
            frame = _frame(board.size, width, options, rings=False, ruled=False)
            line = route_items(board.size, solution, side, options.route, options)
            return Figure(width, width, (frame, *line))
        if solution:
            return Figure(width, width, _solved(board, solution, width, options))
        numbers = ["" if number == HOLE else str(number) for number in board.cells]
        rows = mark_rows(numbers, board.size, side, type_size(side, options, 0.52), "given")
        return Figure(width, width, (_frame(board.size, width, options, rings=True), *rows))

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        return board.size * max(options.min_type * CELL_PER_TYPE, 0 if solved else LEAST_CELL)

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        return to_board(like.in_rows(cell_texts(scan, like)))

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        """The cells that show their turn, in that order, with arrows or the maze's numbers."""
        if options.route is not None:
            route = _in_order([(t, cell) for cell, t in enumerate(cell_texts(scan, board)) if t])
            check_arrows(board.size, route, scan, options)
            return route
        side, turns = scan.width / board.size, []
        for cell, text in enumerate(cell_texts(scan, board)):
            if scan.ink(cell_box(cell, board.size, side).inset(side * 0.2)) > DISC_INK:
                turns.append((text, cell))
            elif text != str(board.cells[cell]):
                row, column = divmod(cell, board.size)
                raise refuse(
                    f"Row {row + 1}, column {column + 1} shows '{text}', not {board.cells[cell]}."
                )
        return _in_order(turns)


def _in_order(turns: list[tuple[str, int]]) -> Solution:
    cells = dict(turns)
    try:
        return tuple(cells[str(turn)] for turn in range(1, len(turns) + 1))
    except KeyError as gap:
        raise refuse(f"The route has no step {gap.args[0]}.") from None


def _solved(
    board: Board, route: Solution, width: float, options: DrawingOptions
) -> tuple[Item, ...]:
    """The route's cells are numbered in order, in the heaviest face, among the other numbers."""
    side = width / board.size
    large = type_size(side, options, 0.52)
    turns = {cell: turn for turn, cell in enumerate(route, 1)}
    others = ["" if cell in turns else str(number) for cell, number in enumerate(board.cells)]
    items: list[Item] = [_frame(board.size, width, options, rings=False)]
    items += mark_rows(others, board.size, side, type_size(side, options, 0.46), "answer")
    for cell, turn in turns.items():
        box = cell_box(cell, board.size, side)
        x, y = box.centre
        items.append(Shape(circle(x, y, side * 0.44), fill=BLACK))
        items.append(Text(x, baseline(y, large), str(turn), large, "heading", "middle", WHITE))
    return tuple(items)


@lru_cache(32)
def _frame(
    size: int, width: float, options: DrawingOptions, *, rings: bool, ruled: bool = True
) -> Group:
    """Corners are tinted and have a black tip; the centre has a double ring."""
    side = width / size
    thin, heavy = line_weights(side, options)
    tint = options.shade if isinstance(options.shade, tuple) else TINT  # a book's own colour
    items = [Shape(rectangle(cell_box(cell, size, side)), fill=tint) for cell in corners(size)]
    tip = side * 0.3
    for x, right in ((0.0, tip), (width, -tip)):
        for y, down in ((0.0, tip), (width, -tip)):
            items.append(Shape(polygon((x, y), (x + right, y), (x, y + down)), fill=BLACK))
    if rings:
        x, y = cell_box(centre(size), size, side).centre
        items.append(Shape(circle(x, y, side * 0.41), thin * 1.8, tint))
        items.append(Shape(circle(x, y, side * 0.32), thin, WHITE))
    lines = borders(range(size * size), size, side, rim=False) if ruled else _crosses(size, side)
    items.append(Shape(lines, thin))
    items.append(Shape(rectangle(Box(0, 0, width, width)), heavy))
    return Group(0, 0, tuple(items), shared=True)


def _crosses(size: int, side: float) -> Outline:
    """The cell lines only where they meet, so that a route in black stands out."""
    segments: list[Segment] = []
    for line in range(1, size):
        for meeting in range(size + 1):
            ends = [min(size, max(0, meeting + way * CROSS)) * side for way in (-1, 1)]
            segments += polyline(*((end, line * side) for end in ends))
            segments += polyline(*((line * side, end) for end in ends))
    return tuple(segments)
