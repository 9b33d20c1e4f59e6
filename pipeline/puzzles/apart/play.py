"""An Apart board for the player."""

from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.family.play import CellLists, Fill
from pipeline.puzzles.masks import members
from pipeline.puzzles.model import Board


class ApartPlay(Fill):
    def units(self, board: Board) -> CellLists:
        return [real_cells(board)]

    def touching(self, board: Board) -> CellLists:
        return [list(members(mask)) for mask in touching(board)]
