"""What the player is told of a board that is a table of constraints."""

from collections.abc import Callable

from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.family.play import CellLists, Fill
from pipeline.puzzles.model import Board, Record


class ConstraintPlay(Fill):
    def __init__(self, constraints_of: Callable[[Board], Constraints]) -> None:
        self.constraints_of = constraints_of

    def units(self, board: Board) -> CellLists:
        return self.constraints_of(board).units

    def constraints(self, board: Board) -> Record:
        table = self.constraints_of(board)
        cages = [cage._asdict() for cage in table.cages]
        return super().constraints(board) | {"cages": cages, "less": table.less}
