"""What a number maze must be, and its solutions."""

from pipeline.errors import refuse
from pipeline.puzzles.cells import check_plain, check_values
from pipeline.puzzles.family import MAX_VALUE, Rules
from pipeline.puzzles.maze import routes
from pipeline.puzzles.maze.trails import MAX_SIZE, MIN_SIZE
from pipeline.puzzles.model import (
    Board,
    Solution,
)
from pipeline.puzzles.symmetry import views

SIZES = range(MIN_SIZE, MAX_SIZE + 1, 2)  # that can be read
SHAPE = f"A maze is an odd square, 3 to {MAX_SIZE} cells wide, with 0 in the centre alone."
MIN_DISGUISED_SIZE = 9


def check_goal(board: Board) -> None:
    if board.cells[routes.centre(board.size)] or board.cells.count(0) > 1:
        raise refuse("The 0 of this maze is not in the centre alone.", SHAPE)


class MazeRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        return routes.list_routes(board, limit)

    def check(self, board: Board) -> None:
        super().check(board)
        check_plain(board)
        size = board.size
        if size not in SIZES or (board.rows, board.columns) != (size, size):
            raise refuse(
                f"This maze of size {size} has {board.rows} rows of {board.columns}.", SHAPE
            )
        check_values(board, 0, MAX_VALUE, "A jump's length is 1 or more.")
        check_goal(board)

    def identity(self, board: Board) -> int | str:
        if board.size < MIN_DISGUISED_SIZE:
            return super().identity(board)
        least = min(sum(rows, ()) for rows in views(board.in_rows(board.cells)))
        return super().identity(board._replace(cells=least))

    def difference(self, one: Solution, other: Solution) -> list[int]:
        return sorted({*one} ^ {*other}) or super().difference(one, other)
