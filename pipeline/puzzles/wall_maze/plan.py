"""A maze's passages and their places, as the player reads them."""

from cmath import phase
from math import degrees

from pipeline.puzzles.model import Board, Record
from pipeline.puzzles.wall_maze.drawing import drawn_floor
from pipeline.puzzles.wall_maze.ends import End, ends_of
from pipeline.puzzles.wall_maze.lines import View, crossing
from pipeline.puzzles.wall_maze.model import maze_of

WIDTH = 4000  # so that whole numbers are fine enough


def plan_of(board: Board) -> Record:
    maze, view = maze_of(board), View(drawn_floor(board), WIDTH)
    floor = view.floor

    def place(spot: complex) -> list[int]:
        return [round(each) for each in view.point(spot)]

    def door(one: int, other: int) -> list[int]:
        spot, way = crossing(floor, one, other)
        return [one, other, *place(spot), round(degrees(phase(way)))]

    def shown(cell: int, end: End) -> Record:
        has_room = end.side and (end.arrow or cell == floor.hub)
        return {
            "cell": cell,
            "gate": place(floor.gates[cell].at(0.5)) if end.arrow else None,
            "picture": [*place(end.spot), round(end.side * view.scale)] if has_room else None,
        }

    ends = (maze.start, maze.goal)
    hub = floor.hub is not None and [floor.hub, round(floor.hub_width * view.scale / 2)]
    return {
        "maze": {
            "width": WIDTH,
            "height": round(view.height),
            "corridor": round(view.corridor),
            "middles": [place(each) for each in floor.middles],
            "doors": [door(*pair) for pair in maze.passages],
            "ends": list(map(shown, ends, ends_of(floor, *ends))),
            "hub": hub or None,
        }
    }
