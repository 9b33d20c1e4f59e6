"""A futoshiki's clues are its signs as `(lesser cell, greater cell)`, sorted."""

from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.model import Board
from pipeline.puzzles.units import lines

NAME = "futoshiki"


def constraints_of(board: Board) -> Constraints:
    return Constraints(board.size, board.columns, board.cells, lines(board.size), less=board.clues)
