"""Both long diagonals also hold every digit once."""

from pipeline.puzzles.sudoku.variants.classic import Table, Variant
from pipeline.puzzles.units import boxes, lines


def table(size: int, regions: str) -> Table:
    falling = tuple(row * size + row for row in range(size))
    rising = tuple(row * size + size - 1 - row for row in range(size))
    return (*boxes(size), *lines(size), falling, rising)


RULES = Variant("diagonal", table)
