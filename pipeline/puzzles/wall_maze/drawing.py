"""A wall maze as a figure."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.colour import is_coloured
from pipeline.errors import refuse
from pipeline.figure import (
    BLACK,
    MM,
    WHITE,
    Figure,
    Ink,
    Item,
    Pictogram,
    Shape,
    circle,
    polygon,
    star,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.model import Board, DrawingOptions, Marks, Solution
from pipeline.puzzles.wall_maze import reading
from pipeline.puzzles.wall_maze.ends import End, ends_of
from pipeline.puzzles.wall_maze.floor import OUTSIDE, Floor
from pipeline.puzzles.wall_maze.lines import (
    Crossing,
    View,
    crossing,
    curves_through,
    in_order,
    stroke_of,
    traced,
)
from pipeline.puzzles.wall_maze.model import Maze, floor_for, maze_of, stray_passage
from pipeline.puzzles.wall_maze.pictures import EndPictures, end_pictures
from pipeline.puzzles.wall_maze.weights import (
    CRAYON_SIZE,
    RING,
    least_clear,
    least_corridor,
    route_line,
    wall_lines,
)

ROUTE_GREY = 0.5  # told from the walls without colour
LEAST_WIDTH = 25 * MM
# Along an arrow from its tip, and to one side
ARROW_POINTS = (0, 0.5 + 0.4j, 0.5 + 0.12j, 1 + 0.12j, 1 - 0.12j, 0.5 - 0.12j, 0.5 - 0.4j)


class WallMazeDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        ink = options.route if options.route and is_coloured(options.route) else ROUTE_GREY
        return figure_of(board, width, options, end_pictures(board, options), solution or (), ink)

    def diagram(
        self,
        board: Board,
        marks: Marks,
        width: float,
        options: DrawingOptions,
        pen: Ink,
        solution: Solution | None,
    ) -> Figure:
        """The line goes through the cells that hold their turn, and then the ringed ones."""
        turns = sorted((turn, cell) for cell, turn in enumerate(board.cells) if turn > 0)
        route = solution or [*(cell for _, cell in turns), *marks.ringed]
        ink = pen if is_coloured(pen) else ROUTE_GREY
        figure = figure_of(board, width, options, end_pictures(board, options), route, ink)
        view = View(drawn_floor(board), width)
        dots = (
            circle(*view.point(view.floor.middles[at]), view.corridor / 4) for at in marks.framed
        )
        return figure._replace(items=(*figure.items, *(Shape(dot, fill=BLACK) for dot in dots)))

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        corridor = least_corridor(board.size, options, solved=solved)
        return max(LEAST_WIDTH, corridor / View(drawn_floor(board), 1).corridor)

    def why_wide(self, board: Board, options: DrawingOptions) -> str:
        tool = "a crayon" if board.size <= CRAYON_SIZE else "a pen"
        clear = least_clear(board.size, options) / MM
        return (
            f"At size {board.size}, corridors need {clear:.2g} mm between their walls for {tool}."
        )

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        return self.min_width(board, options, solved=True)

    def grid_aspect(self, board: Board) -> float:
        return View(drawn_floor(board), 1).height

    def check(self, board: Board) -> None:
        drawn_floor(board)

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        return reading.read_maze(like, View(drawn_floor(like), scan.width), scan, options)

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return reading.read_route(board, View(drawn_floor(board), scan.width), scan, options)


def drawn_floor(board: Board) -> Floor:
    maze = maze_of(board)
    floor = floor_for(board.variant, board.size, maze.cells)
    stray = floor and stray_passage(maze, floor)
    if floor and not stray:
        return floor
    shape = f"a {board.variant} maze of size {board.size}"
    why = f"{shape} does not have {maze.cells} cells"
    if stray:
        why = f"cells {stray[0]} and {stray[1]} do not touch in {shape}"
    mend = "Number its cells as docs/api.md says, or take it out."
    raise refuse(f"This maze can be solved but not drawn, since {why}.", mend)


def figure_of(
    board: Board,
    width: float,
    options: DrawingOptions,
    pictures: EndPictures,
    route: Solution,
    ink: Ink,
) -> Figure:
    """The route may be the first part of one. A puzzle's floor takes the book's colour."""
    view, maze = View(drawn_floor(board), width), maze_of(board)
    floor, items = view.floor, list[Item]()
    ends = ends_of(floor, maze.start, maze.goal)
    if not route and options.shade and is_coloured(options.shade):
        items.append(Shape(traced(in_order(floor.outline), view), fill=options.shade))
    items += walls_of(maze, view, options)
    if curves := curves_through(_crossings(maze, floor, route, ends)):
        items.append(Shape(stroke_of(curves, view), route_line(view, options), ink=ink, soft=True))
    for end, picture, is_start in zip(ends, pictures, (True, False), strict=True):
        items += end_marks(end, picture, view, is_start=is_start)
    return Figure(width, view.height, tuple(items))


def walls_of(maze: Maze, view: View, options: DrawingOptions) -> list[Shape]:
    floor, passages, (inner, outer) = view.floor, set(maze.passages), wall_lines(view, options)
    walls = (edge for edge in floor.edges if edge.beyond != OUTSIDE and edge.pair not in passages)
    outline = in_order(floor.outline)
    gates = [floor.gates[cell].at(0.5) for cell in (maze.start, maze.goal) if cell in floor.gates]
    gaps = [at for at, edge in enumerate(outline) if any(_is_at(edge.at(0.5), g) for g in gates)]
    # From a gap round, so that every corner is inside a stroke
    places = [(at + max(gaps, default=0)) % len(outline) for at in range(len(outline))]
    rim = traced((outline[at] for at in places if at not in gaps), view)
    soft = options.friendly or not floor.is_square
    return [Shape(traced(walls, view), inner, soft=soft), Shape(rim, outer, soft=soft)]


def _is_at(one: complex, other: complex) -> bool:
    return abs(one - other) < 0.01


def _crossings(maze: Maze, floor: Floor, route: Solution, ends: tuple[End, End]) -> list[Crossing]:
    if not route:
        return []
    doorways = [crossing(floor, *step) for step in pairwise(route)]
    first = _outer(floor, route[0], ends[0], doorways[:1], -1)
    if route[-1] == maze.goal:
        return [first, *doorways, _outer(floor, route[-1], ends[1], doorways[-1:], 1)]
    middle, last = floor.middles[route[-1]], [first, *doorways][-1]
    return [first, *doorways, Crossing(middle, last.way)] if middle != last.spot else []


def _outer(floor: Floor, cell: int, end: End, nearest: list[Crossing], sign: int) -> Crossing:
    """Where the line stops: at a gate, in the middle of a cell, or just inside the hub."""
    if end.arrow:
        gate = floor.gates[cell]
        return Crossing(gate.at(0.5), sign * floor.across(gate, cell))
    spot, way = nearest[0] if nearest else (end.spot, 1)
    return Crossing(spot + sign * way * floor.hub_width / 9 if cell == floor.hub else end.spot, way)


def end_marks(end: End, picture: Pictogram | None, view: View, *, is_start: bool) -> Iterator[Item]:
    """A cell has no room for a picture that could be read back: it has a disc, or a ring."""
    (x, y), side = view.point(end.spot), end.side * view.scale
    is_hub = view.floor.hub is not None and end.spot == view.floor.middles[view.floor.hub]
    if end.arrow:
        tip, tail = end.arrow if is_start else end.arrow[::-1]
        corners = (view.point(tip + (tail - tip) * each) for each in ARROW_POINTS)
        yield Shape(polygon(*corners), fill=BLACK)
    if picture and side and (end.arrow or is_hub):
        yield picture.at(x, y, side)
    elif is_hub and not is_start:
        yield Shape(star(x, y + side * 0.03, side * 0.48), fill=BLACK)
    elif not end.arrow:
        yield Shape(circle(x, y, side / 2), fill=BLACK)
        if not is_start:
            yield Shape(circle(x, y, side * RING / 2), fill=WHITE)
