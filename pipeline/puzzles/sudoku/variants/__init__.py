"""A variant is a table of units."""

from pipeline.locales import Words
from pipeline.puzzles.cells import cell_list
from pipeline.puzzles.model import Board
from pipeline.puzzles.sudoku.variants import classic, diagonal, jigsaw
from pipeline.puzzles.sudoku.variants.classic import Table

VARIANTS = {variant.name: variant for variant in (classic.RULES, diagonal.RULES, jigsaw.RULES)}


def table_of(board: Board) -> Table:
    return VARIANTS[board.variant].table(board.size, board.regions)


def unit_name(board: Board, unit: int, words: Words) -> str:
    group, number = divmod(unit, board.size)
    if group > 2:
        return words(f"unit.{board.variant}_{number + 1}")
    if group == 0 and VARIANTS[board.variant].draw_regions:  # they have no order: name a cell
        first = board.regions.index(sorted(set(board.regions))[number])
        return words("unit.region", cell=cell_list(board, [first], words))
    word = (VARIANTS[board.variant].box_word, "row", "column")[group]
    return words(f"unit.{word}", number=number + 1)
