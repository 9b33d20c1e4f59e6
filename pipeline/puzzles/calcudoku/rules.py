"""What a calcudoku must be."""

from pipeline.errors import listed, quoted, refuse
from pipeline.puzzles.calcudoku.table import ADDITION, constraints_of
from pipeline.puzzles.constraints.boards.checks import (
    GOALS,
    check_cages,
    check_cells,
    check_clue_types,
    check_square,
    check_variant,
    place,
)
from pipeline.puzzles.constraints.rules import ConstraintRules
from pipeline.puzzles.constraints.table import ADD, EQUALS
from pipeline.puzzles.model import Board

SIZES = range(3, 10)  # that can be read


class CalcudokuRules(ConstraintRules):
    constraints_of = staticmethod(constraints_of)

    def check_clues(self, board: Board) -> None:
        check_square(board, SIZES)
        check_variant(board, ADDITION)
        check_clue_types(board, tuple, int, str)
        allowed = (ADD, EQUALS) if board.variant == ADDITION else tuple(GOALS)
        for cells, _, op in board.clues:
            check_cells(board, cells, "cage")
            cage = f"The cage at {place(board, cells[0])}"
            if op not in allowed:
                cause = (
                    f"{cage} cannot have the 'op' {quoted(op)}." if op else f"{cage} has no 'op'."
                )
                mend = f"In {board.variant} calcudoku, use {listed(map(quoted, allowed))}."
                raise refuse(cause, mend)
            if len(cells) == 1 and op != EQUALS:
                raise refuse(f"{cage} has 1 cell, but '{op}' needs more.", "Make its 'op' '='.")
        check_cages(board, constraints_of(board).cages)


RULES = CalcudokuRules()
