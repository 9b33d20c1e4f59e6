"""What a futoshiki must be."""

from pipeline.errors import refuse
from pipeline.puzzles.adjacency import neighbours
from pipeline.puzzles.constraints.boards.checks import (
    COUNTING,
    check_cells,
    check_clue_types,
    check_order,
    check_square,
    check_variant,
    place,
)
from pipeline.puzzles.constraints.rules import ConstraintRules
from pipeline.puzzles.futoshiki.table import constraints_of
from pipeline.puzzles.model import Board

SIZES = range(3, 10)  # that can be read


class FutoshikiRules(ConstraintRules):
    constraints_of = staticmethod(constraints_of)

    def check_clues(self, board: Board) -> None:
        check_square(board, SIZES)
        check_variant(board)
        check_clue_types(board, int, int)
        seen: set[frozenset[int]] = set()
        for lesser, greater in board.clues:
            check_cells(board, (lesser, greater), "sign")
            between = f"between {place(board, lesser)} and {place(board, greater)}"
            if greater not in neighbours(lesser, board.columns, len(board.cells)):
                cause = f"There is a sign {between}, which do not touch."
                raise refuse(cause, f"A sign stands between cells that share a side. {COUNTING}")
            if (pair := frozenset((lesser, greater))) in seen:
                raise refuse(f"There are two signs {between}.", "Take one out.")
            seen.add(pair)
        check_order(board)


RULES = FutoshikiRules()
