"""Reads a maze's walls, its ends and its answer's line from the ink on a page."""

from pipeline.errors import InputError, refuse
from pipeline.figure import MM
from pipeline.puzzles.family import Scan
from pipeline.puzzles.model import Board, DrawingOptions, Solution
from pipeline.puzzles.wall_maze.ends import IN_CELL, arrow_at
from pipeline.puzzles.wall_maze.floor import OUTSIDE, Edge
from pipeline.puzzles.wall_maze.lines import View
from pipeline.puzzles.wall_maze.model import Maze, maze_of, to_board
from pipeline.puzzles.wall_maze.weights import RING, route_line, wall_lines

PROBES = (0.3, 0.5, 0.7)  # along an edge
BESIDE_ROUTE = (0.22, 0.78)
WALL_INK = 0.42  # a thin wall that falls between two pixels is half as dark
ROUTE_INK = 0.22  # in the palest colour that a palette gives a line
HEAD, BARB = 0.39, 0.21j  # a spot that only an arrow's head covers, from its tip


def read_maze(like: Board, view: View, scan: Scan, options: DrawingOptions) -> Board:
    floor, line = view.floor, wall_lines(view, options)[0]
    passages, gates = [], []
    for edge in floor.edges:
        inked = [scan.ink(view.around(edge.at(at), line / 2)) >= WALL_INK for at in PROBES]
        if all(inked):
            continue
        if any(inked) or (edge.beyond < 0 and floor.gates.get(edge.cell) != edge):
            raise _fault("A wall is broken", edge, view)
        if edge.beyond == OUTSIDE:
            gates.append(edge.cell)
        else:
            passages.append(edge.pair)
    maze = Maze(floor.count, *_ends(gates, view, scan), tuple(sorted(passages)))
    return to_board(maze, like.variant, like.size)


def _ends(gates: list[int], view: View, scan: Scan) -> tuple[int, int]:
    """By the arrows at the gates, then by marks in cells. A hub is the end that is left."""
    floor, found = view.floor, list[tuple[bool, int]]()  # is it the goal, and its cell

    def is_black(spot: complex, side: float) -> bool:
        return scan.ink(view.around(spot, side * view.scale)) >= WALL_INK

    for cell in gates:
        near, far = arrow_at(floor, cell)
        inward, outward = _head(near, far, view, scan), _head(far, near, view, scan)
        if max(inward, outward) >= WALL_INK:
            found.append((outward > inward, cell))
    radius = floor.narrowest * IN_CELL / 2
    for cell, middle in enumerate(floor.middles if len(gates) < 2 else ()):
        ring = (middle + 1j**turn * radius * (1 + RING) / 2 for turn in range(4))
        if cell != floor.hub and all(is_black(spot, radius / 5) for spot in ring):
            found.append((not is_black(middle, radius / 3), cell))
    if len(found) == 1 and floor.hub is not None:
        found.append((not found[0][0], floor.hub))
    ends = dict(found)
    if len(found) != 2 or len({*ends.values()}) != 2 or not {*gates} <= {*ends.values()}:
        raise refuse("It does not show one start and one goal.")
    return ends[False], ends[True]


def _head(tip: complex, tail: complex, view: View, scan: Scan) -> float:
    """How dark it is where an arrow with these ends would have its barbs."""
    barbs = (tip + (tail - tip) * (HEAD + aside) for aside in (BARB, -BARB))
    return min(scan.ink(view.around(spot, abs(tail - tip) * view.scale / 12)) for spot in barbs)


def read_route(board: Board, view: View, scan: Scan, options: DrawingOptions) -> Solution:
    """The answer must have the puzzle's walls, and its line no branch."""
    maze, floor = maze_of(board), view.floor
    passages, wall = set(maze.passages), wall_lines(view, options)[0]
    line = route_line(view, options)
    onward: dict[int, list[int]] = {}
    for pair, door in floor.doors.items():
        if pair not in passages:
            if min(scan.ink(view.around(door.at(at), wall / 2)) for at in BESIDE_ROUTE) < WALL_INK:
                raise _fault("A wall of the puzzle is missing", door, view)
        elif scan.ink(view.around(door.at(0.5), line / 2)) >= ROUTE_INK:
            onward.setdefault(door.cell, []).append(door.beyond)
            onward.setdefault(door.beyond, []).append(door.cell)
    route = [maze.start]
    while len(ways := onward.pop(route[-1], [])) == 1:
        onward[ways[0]].remove(route[-1])
        route.append(ways[0])
    if ways or onward or route[-1] != maze.goal:
        raise refuse("The answer is not one line from the start to the goal.")
    return tuple(route)


def _fault(what: str, edge: Edge, view: View) -> InputError:
    x, y = view.point(edge.at(0.5))
    return refuse(f"{what}, {x / MM:.0f} mm across the maze and {y / MM:.0f} mm down.")
