"""What a killer must be."""

from pipeline.puzzles.constraints.boards.checks import (
    check_cages,
    check_clue_types,
    check_square,
    check_variant,
)
from pipeline.puzzles.constraints.rules import ConstraintRules
from pipeline.puzzles.killer.table import constraints_of, regions_of
from pipeline.puzzles.model import Board

SIZES = (4, 6, 8, 9)  # that can be read


class KillerRules(ConstraintRules):
    constraints_of = staticmethod(constraints_of)

    def check_clues(self, board: Board) -> None:
        check_square(board, SIZES)
        check_variant(board, regions=("", regions_of(board.size, tall=True)))
        check_clue_types(board, tuple, int)
        check_cages(board, constraints_of(board).cages)

    def imbalance(self, board: Board) -> str:
        found = sum(total for _, total in board.clues)
        needed = board.size * sum(range(board.size + 1))
        if found == needed or sum(len(cells) for cells, _ in board.clues) < len(board.cells):
            return ""
        return f"The cages add up to {found}, but a whole grid adds up to {needed}."


RULES = KillerRules()
