"""Number mazes as records."""

from pipeline.errors import refuse
from pipeline.puzzles.family import Codec
from pipeline.puzzles.formats.number_grids import (
    Rows,
    check_rectangle,
    rows_of,
    to_number,
)
from pipeline.puzzles.maze.kinds import NAME
from pipeline.puzzles.maze.rules import SHAPE, SIZES, check_goal
from pipeline.puzzles.model import Board, Record, Solution


def to_board(rows: Rows) -> Board:
    size = len(rows)
    check_rectangle(rows, SHAPE)
    if size not in SIZES or len(rows[0]) != size:
        raise refuse(f"This maze has {size} rows of {len(rows[0]) if rows else 0}.", SHAPE)
    cells = tuple(to_number(field, "a maze", SHAPE) for row in rows for field in row)
    board = Board(NAME, size, size, cells)
    check_goal(board)
    return board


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
