"""The maze's rules: for the proof, for the reader and for the player."""

from collections.abc import Sequence

from pipeline.locales import Words
from pipeline.puzzles.family import Rules, Wording
from pipeline.puzzles.maze import routes
from pipeline.puzzles.model import Board, DrawingOptions, Instructions, Solution
from pipeline.puzzles.play import CellLists, Route

MIN_DISGUISED_SIZE = 9


class MazeRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        return routes.list_routes(board, limit)

    def identity(self, board: Board) -> int | str:
        if board.size < MIN_DISGUISED_SIZE:
            return super().identity(board)
        rows = [tuple(row) for row in board.in_rows(board.cells)]
        views = []
        for _ in range(4):
            rows = list(zip(*reversed(rows), strict=True))
            views += [tuple(rows), tuple(reversed(rows))]
        return super().identity(board._replace(cells=sum(min(views), ())))

    def difference(self, one: Solution, other: Solution) -> list[int]:
        return sorted({*one} ^ {*other}) or super().difference(one, other)


class MazeWording(Wording):
    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        return Instructions(words("maze.name"), (words("maze.rules"), words("maze.rules_solution")))


class MazePlay(Route):
    def starts(self, board: Board) -> Sequence[int]:
        return routes.corners(board.size)

    def exits(self, board: Board) -> CellLists:
        return routes.exits(board)
