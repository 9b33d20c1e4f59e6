"""A number maze for the player."""

from collections.abc import Sequence

from pipeline.puzzles.family.play import CellLists, Route
from pipeline.puzzles.maze import routes
from pipeline.puzzles.model import (
    Board,
)


class MazePlay(Route):
    def starts(self, board: Board) -> Sequence[int]:
        return routes.corners(board.size)

    def exits(self, board: Board) -> CellLists:
        return routes.exits(board)
