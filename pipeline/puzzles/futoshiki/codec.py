"""Futoshiki as records."""

from pipeline.errors import quoted, refuse
from pipeline.puzzles.constraints.boards.checks import COUNTING
from pipeline.puzzles.constraints.codec import (
    SquareCodec,
    check_rules,
    listed_under,
    square_cells,
    whole,
)
from pipeline.puzzles.futoshiki.rules import RULES, SIZES
from pipeline.puzzles.futoshiki.table import NAME
from pipeline.puzzles.model import Board, Record

PAIR_FORM = f"Write each like [3, 4], where cell 3 holds less than cell 4. {COUNTING}"


class FutoshikiCodec(SquareCodec):
    def encode(self, board: Board) -> Record:
        givens = self.encode_solution(board, board.cells)
        return {"givens": givens, "less": [list(pair) for pair in board.clues]}

    def decode(self, record: Record) -> Board:
        check_rules(record, NAME, ("less",))
        signs = sorted(map(_sign, listed_under(record, NAME, "less", PAIR_FORM)))
        size, cells = square_cells(record, NAME, SIZES)
        return RULES.checked(Board(NAME, size, size, cells, clues=tuple(signs)))


def _sign(pair: object) -> tuple[int, ...]:
    if not (isinstance(pair, list | tuple) and len(pair) == 2):
        raise refuse(f"A sign in 'less' cannot be {quoted(pair)}.", PAIR_FORM)
    return tuple(whole(cell, "A cell in 'less'", PAIR_FORM) for cell in pair)
