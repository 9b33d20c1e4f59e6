"""Calcudoku as records."""

import re
from collections.abc import Iterable, Mapping

from pipeline.errors import quoted, refuse
from pipeline.puzzles.calcudoku.rules import RULES, SIZES
from pipeline.puzzles.calcudoku.table import ADDITION, NAME
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.constraints.codec import (
    SquareCodec,
    cage_records,
    cages_in,
    check_rules,
    square_cells,
    text_of,
)
from pipeline.puzzles.constraints.table import ADD, DIVIDE, EQUALS, MULTIPLY, PRINTED, SUBTRACT
from pipeline.puzzles.model import CLASSIC, Board, Record
from pipeline.puzzles.units import Cells

TYPED = {ADD: "+", SUBTRACT: "-", MULTIPLY: "x", DIVIDE: "/", EQUALS: ""}
SPELLINGS = {
    **{sign: op for signs in (PRINTED, TYPED) for op, sign in signs.items() if sign},
    "\u2013": SUBTRACT,
    ":": DIVIDE,
}


class CalcudokuCodec(SquareCodec):
    def encode(self, board: Board) -> Record:
        variant = {} if board.variant == CLASSIC else {"variant": board.variant}
        givens = self.encode_solution(board, board.cells)
        return {"givens": givens, **variant, "cages": cage_records(board)}

    def decode(self, record: Record) -> Board:
        check_rules(record, NAME, ("cages", "operators"), ADDITION)
        variant = ADDITION if text_of(record.get("variant")) == ADDITION else CLASSIC
        cages = [_cage(cells, total, op, variant) for cells, total, op in cages_in(record, NAME)]
        size, cells = square_cells(record, NAME, SIZES, sum(len(cage[0]) for cage in cages))
        return RULES.checked(Board(NAME, size, size, cells, variant, clues=tuple(sorted(cages))))


def totals_of(board: Board, signs: Mapping[str, str]) -> list[str]:
    return [f"{total}{signs[op]}" for _, total, op in board.clues]


def with_totals(board: Board, cages: Iterable[tuple[Cells, str]]) -> Board:
    """From its cages in order, each with the text that it shows."""
    clues = []
    for cells, text in cages:
        if not (parts := re.fullmatch(r"([0-9]{1,18}) ?(\D?)", text)):
            cause = f"The cage at {place(board, cells[0])} shows {quoted(text)}."
            raise refuse(cause, "Write its total and then its sign, like 12+.")
        clues.append(_cage(cells, int(parts[1]), parts[2], board.variant))
    return RULES.checked(board._replace(clues=tuple(clues)))


def _cage(cells: Cells, total: int, sign: str, variant: str) -> tuple[Cells, int, str]:
    """A lone cell's sum or product is its value."""
    op = SPELLINGS.get(sign.lower(), sign) or (ADD if variant == ADDITION else "")
    return cells, total, EQUALS if len(cells) == 1 and op in ("", ADD, MULTIPLY) else op
