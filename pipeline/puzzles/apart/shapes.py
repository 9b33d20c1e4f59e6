"""The boards that are generated, and which cells touch. Frozen: IDs depend on these figures."""

from functools import lru_cache
from typing import NamedTuple

from pipeline.puzzles.model import BLANK, HOLE, Board


class Spec(NamedTuple):
    rows: int
    columns: int
    has_corners: bool
    gap: int
    levels: tuple[int, ...]
    fewest_blanks: int


SPECS = {
    16: Spec(4, 4, True, 3, (1, 2, 3), 8),
    8: Spec(3, 4, False, 2, (1, 2), 2),
    12: Spec(4, 4, False, 2, (1, 2, 3), 4),
    21: Spec(5, 5, False, 4, (1, 2, 3), 9),
    25: Spec(5, 5, True, 5, (1, 2, 3), 12),
}
POPULATION = {(8, 1): 36, (8, 2): 4}  # by size and level; see benchmarks/populations.py


def empty_board(size: int) -> Board:
    spec = SPECS[size]
    count = spec.rows * spec.columns
    holes = () if spec.has_corners else (0, spec.columns - 1, count - spec.columns, count - 1)
    cells = tuple(HOLE if cell in holes else BLANK for cell in range(count))
    return Board("apart", size, spec.columns, cells, gap=spec.gap)


def touching(board: Board) -> tuple[int, ...]:
    """For each cell, a mask of the cells that touch it, corners included."""
    return _touching(board.columns, tuple(value != HOLE for value in board.cells))


@lru_cache(32)
def _touching(columns: int, real: tuple[bool, ...]) -> tuple[int, ...]:
    spots = {cell: divmod(cell, columns) for cell, exists in enumerate(real) if exists}
    masks = [0] * len(real)
    for cell, (row, column) in spots.items():
        for other, (down, across) in spots.items():
            if max(abs(row - down), abs(column - across)) == 1:
                masks[cell] |= 1 << other
    return tuple(masks)
