"""A sudoku for the player."""

from pipeline.figure import Outline
from pipeline.puzzles.family.play import CellLists, Fill
from pipeline.puzzles.model import Board, DrawingOptions
from pipeline.puzzles.sudoku.shapes import SHAPE_REACH, SHAPES
from pipeline.puzzles.sudoku.variants import table_of


class SudokuPlay(Fill):
    def units(self, board: Board) -> CellLists:
        return table_of(board)

    def pictograms(self, options: DrawingOptions) -> list[Outline]:
        drawn = SHAPES.values() if options.symbols == "shapes" else ()
        return [shape(0.5, 0.5, SHAPE_REACH) for shape in drawn]
