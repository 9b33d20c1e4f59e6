"""Samurai as records."""

from pipeline.puzzles.constraints.codec import RowsCodec, check_rules, holed_cells
from pipeline.puzzles.model import Board, Record
from pipeline.puzzles.samurai.rules import RULES
from pipeline.puzzles.samurai.table import NAME, SIZE


class SamuraiCodec(RowsCodec):
    def encode(self, board: Board) -> Record:
        return {"givens": self.encode_solution(board, board.cells)}

    def decode(self, record: Record) -> Board:
        check_rules(record, NAME, ())
        return RULES.checked(Board(NAME, SIZE, *holed_cells(record["givens"], NAME)))
