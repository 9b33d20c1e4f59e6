"""A wall maze for the player, which traces it. The rest of the family is imported on first use."""

from collections.abc import Sequence

from pipeline.figure import Pictogram
from pipeline.puzzles.family.play import CellLists, Route
from pipeline.puzzles.model import Board, DrawingOptions, Record


class WallMazePlay(Route):
    mode = "trace"

    def starts(self, board: Board) -> Sequence[int]:
        from pipeline.puzzles.wall_maze.model import maze_of

        return [maze_of(board).start]

    def exits(self, board: Board) -> CellLists:
        from pipeline.puzzles.wall_maze.model import maze_of

        return maze_of(board).exits()

    def illustrations(self, board: Board, options: DrawingOptions) -> Sequence[Pictogram | None]:
        from pipeline.puzzles.wall_maze.pictures import end_pictures

        pictures = end_pictures(board, options)
        return pictures if any(pictures) else ()

    def constraints(self, board: Board) -> Record:
        """The passages come with their places, so they stand in for `moves`."""
        from pipeline.puzzles.wall_maze.plan import plan_of

        return plan_of(board)
