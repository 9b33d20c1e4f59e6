"""Apart boards as text."""

from collections.abc import Sequence

from pipeline.puzzles.apart.codec import to_board
from pipeline.puzzles.apart.kinds import DEFAULT_GAP, GAP
from pipeline.puzzles.formats.number_grids import (
    NumberGrids,
    Rows,
)
from pipeline.puzzles.model import BLANK, HOLE, Board, Record


class ApartNotation(NumberGrids):
    title = "apart"
    has_blanks = True
    setting = GAP.name

    def to_board(self, rows: Rows, told: Record) -> Board:
        return to_board(rows, told.get("gap"))

    def to_rows(self, board: Board, values: Sequence[int]) -> list[list[str]]:
        return board.in_rows([{HOLE: "x", BLANK: "."}.get(value, str(value)) for value in values])

    def as_line(self, board: Board) -> str:
        line = super().as_line(board)
        return line if board.gap == DEFAULT_GAP else f"{line} gap={board.gap}"

    def preamble(self, board: Board) -> str:
        return f"gap {board.gap}\n"
