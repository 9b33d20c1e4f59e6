"""A wall maze for the player, which traces it."""

from collections.abc import Sequence

from pipeline.puzzles.model import Board
from pipeline.puzzles.play import CellLists, Route
from pipeline.puzzles.wall_maze.maze import maze_of


class WallMazePlay(Route):
    mode = "trace"

    def starts(self, board: Board) -> Sequence[int]:
        return [maze_of(board).start]

    def exits(self, board: Board) -> CellLists:
        maze = maze_of(board)
        return maze.exits() + [[]] * (len(board.cells) - maze.cells)
