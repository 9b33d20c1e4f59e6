"""What a wall maze must be, and its solutions."""

from itertools import islice

from pipeline.errors import described, listed, quoted, refuse
from pipeline.puzzles.family import Rules
from pipeline.puzzles.model import Board, Solution
from pipeline.puzzles.wall_maze.codec import checked_maze
from pipeline.puzzles.wall_maze.model import Maze, maze_of, to_board
from pipeline.puzzles.wall_maze.routes import routes_through
from pipeline.puzzles.wall_maze.shapes import SHAPES

MAX_WORK = 2_000_000  # routes listed, times the cells and passages that each is sought among
GET_ONE = "Make the board with parse_board."


class WallMazeRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        maze = maze_of(board)
        most = MAX_WORK // (maze.cells + len(maze.passages))
        routes: list[Solution] = list(islice(routes_through(maze), min(limit, most + 1)))
        if len(routes) > most:
            cause = f"This maze has more than {most:,} routes, which is too many to list."
            raise refuse(cause, f"Use a limit of {most} or less.")
        return routes

    def check(self, board: Board) -> None:
        super().check(board)
        if board.variant not in SHAPES:
            cause = f"There is no wall-maze variant {quoted(board.variant)}."
            raise refuse(cause, f"Use {listed(SHAPES)}.")
        if len(board.clues) != len(Maze._fields):
            raise refuse(f"A wall maze's clues cannot be {described(board.clues)}.", GET_ONE)
        own = to_board(checked_maze(*board.clues), board.variant, board.size)
        if board._replace(cells=tuple(board.cells)) != own:
            raise refuse("This board's cells and passages are not those of a wall maze.", GET_ONE)

    def clashes(self, board: Board) -> list[str]:
        maze = maze_of(board)
        return [f"No passage leads from the start, cell {maze.start}, to cell {maze.goal}."]

    def difference(self, one: Solution, other: Solution) -> list[int]:
        """The last cell that two routes share before they part."""
        pairs = enumerate(zip(one, other, strict=False))
        return [one[at - 1] for at, (own, others) in pairs if own != others][:1]

    def where_apart(self, board: Board, one: Solution, other: Solution) -> str:
        return f"cell {self.difference(one, other)[0]}, where they part"
