"""Kakuro as records."""

from pipeline.puzzles.constraints.codec import (
    RowsCodec,
    cage_records,
    check_rules,
    holed_cells,
    sums_in,
)
from pipeline.puzzles.kakuro.rules import RULES, bare_board
from pipeline.puzzles.kakuro.table import NAME
from pipeline.puzzles.model import Board, Record


class KakuroCodec(RowsCodec):
    def encode(self, board: Board) -> Record:
        return {"givens": self.encode_solution(board, board.cells), "cages": cage_records(board)}

    def decode(self, record: Record) -> Board:
        check_rules(record, NAME, ("cages",))
        board = bare_board(*holed_cells(record["givens"], NAME))
        return RULES.checked(board._replace(clues=sums_in(record, NAME)))
