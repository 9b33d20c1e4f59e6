"""Number mazes as text."""

from collections.abc import Sequence

from pipeline.puzzles.formats.number_grids import (
    NumberGrids,
    Rows,
)
from pipeline.puzzles.maze.codec import to_board
from pipeline.puzzles.model import Board, Record, Solution


class MazeNotation(NumberGrids):
    title = "(?:number )?mazes?"

    def to_board(self, rows: Rows, told: Record) -> Board:
        return to_board(rows)

    def to_rows(self, board: Board, values: Sequence[int]) -> list[list[str]]:
        return board.in_rows([str(number) for number in values])

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        if solution:
            return " ".join("({},{})".format(*divmod(cell, board.size)) for cell in solution)
        return super().as_text(board)
