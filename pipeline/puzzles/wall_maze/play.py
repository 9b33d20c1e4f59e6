"""A wall maze for the player, which traces it."""

from cmath import phase
from collections.abc import Sequence
from math import degrees

from pipeline.figure import Pictogram
from pipeline.puzzles.model import Board, DrawingOptions, Record
from pipeline.puzzles.play import CellLists, Route
from pipeline.puzzles.wall_maze.drawing import drawn_floor
from pipeline.puzzles.wall_maze.ends import End, ends_of
from pipeline.puzzles.wall_maze.lines import View, crossing
from pipeline.puzzles.wall_maze.maze import maze_of
from pipeline.puzzles.wall_maze.quests import quest_for

WIDTH = 4000  # so that whole numbers are fine enough


class WallMazePlay(Route):
    mode = "trace"

    def starts(self, board: Board) -> Sequence[int]:
        return [maze_of(board).start]

    def exits(self, board: Board) -> CellLists:
        return maze_of(board).exits()

    def illustrations(self, board: Board, options: DrawingOptions) -> Sequence[Pictogram | None]:
        quest = quest_for(board, options)
        return quest if any(quest) else ()

    def constraints(self, board: Board) -> Record:
        """The passages come with their places, so they stand in for `moves`."""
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
