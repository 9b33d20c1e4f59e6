"""What a samurai must be."""

from pipeline.errors import refuse
from pipeline.puzzles.cells import check_values
from pipeline.puzzles.constraints.boards.checks import check_variant, place
from pipeline.puzzles.constraints.rules import ConstraintRules
from pipeline.puzzles.model import HOLE, Board
from pipeline.puzzles.samurai.table import GRID, SIZE, constraints_of, empty_cells

SHAPE = "A samurai is five 9x9 grids in a square of 21: one in each corner, and one in the middle."


class SamuraiRules(ConstraintRules):
    constraints_of = staticmethod(constraints_of)

    def check_clues(self, board: Board) -> None:
        if (board.size, board.rows, board.columns) != (SIZE,) * 3:
            raise refuse(f"This samurai has {board.rows} rows of {board.columns}.", SHAPE)
        check_variant(board)
        if board.clues:
            raise refuse("A samurai has no clues but its givens.", "Leave 'clues' out.")
        check_values(board, HOLE, GRID, f"Use 1 to {GRID}, 0 for a blank and -1 for no cell.")
        for cell, (value, empty) in enumerate(zip(board.cells, empty_cells(), strict=True)):
            if (value == HOLE) != (empty == HOLE):
                how = "lacks the cell" if value == HOLE else "has a cell between its grids,"
                raise refuse(f"This samurai {how} at {place(board, cell)}.", SHAPE)


RULES = SamuraiRules()
