"""A kakuro's black cells are holes, and its clues are its runs as `(cells, total)`, sorted."""

from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.model import Board

NAME = "kakuro"
DIGITS = 9


def constraints_of(board: Board) -> Constraints:
    runs = tuple(Cage(cells, total) for cells, total in board.clues)
    return Constraints(DIGITS, board.columns, board.cells, cages=runs)
