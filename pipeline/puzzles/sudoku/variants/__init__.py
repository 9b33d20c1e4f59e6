"""A variant is a table of units."""

from pipeline.puzzles.model import Board
from pipeline.puzzles.sudoku.variants import classic, diagonal, jigsaw
from pipeline.puzzles.sudoku.variants.classic import Table

VARIANTS = {variant.name: variant for variant in (classic.RULES, diagonal.RULES, jigsaw.RULES)}


def table_of(board: Board) -> Table:
    return VARIANTS[board.variant].table(board.size, board.regions)
