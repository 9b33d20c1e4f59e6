"""Mazes as records and as text."""

from collections.abc import Sequence

from pipeline.errors import refuse
from pipeline.puzzles.family import Codec
from pipeline.puzzles.formats.number_grids import (
    NumberGrids,
    Rows,
    check_rectangle,
    rows_of,
    to_number,
)
from pipeline.puzzles.maze.routes import centre
from pipeline.puzzles.maze.trails import MAX_SIZE
from pipeline.puzzles.model import Board, Record, Solution

SHAPE = f"A maze is an odd square, 3 to {MAX_SIZE} cells wide, with 0 in the centre alone."


def to_board(rows: Rows) -> Board:
    size = len(rows)
    check_rectangle(rows, SHAPE)
    if size % 2 == 0 or not 3 <= size <= MAX_SIZE or len(rows[0]) != size:
        raise refuse(f"This maze has {size} rows of {len(rows[0]) if rows else 0}.", SHAPE)
    cells = tuple(to_number(field, "a maze", SHAPE) for row in rows for field in row)
    if cells[centre(size)] or cells.count(0) > 1:
        raise refuse("The 0 of this maze is not in the centre alone.", SHAPE)
    return Board("maze", size, size, cells)


class MazeCodec(Codec):
    def encode(self, board: Board) -> Record:
        return {"givens": board.in_rows(board.cells)}

    def decode(self, record: Record) -> Board:
        return to_board(rows_of(record))

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return [list(divmod(cell, board.size)) for cell in solution]

    def decode_solution(self, board: Board, value: object) -> Solution:
        if not isinstance(value, list):
            raise TypeError(value)
        return tuple(int(row) * board.size + int(column) for row, column in value)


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
