"""A calcudoku's clues are its cages as `(cells, total, op)`, in the order of their first cells."""

from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.model import Board
from pipeline.puzzles.units import lines

NAME = "calcudoku"
ADDITION = "addition"  # the variant whose cages only add


def constraints_of(board: Board) -> Constraints:
    cages = tuple(Cage(cells, total, op, distinct=False) for cells, total, op in board.clues)
    return Constraints(board.size, board.columns, board.cells, lines(board.size), cages)
