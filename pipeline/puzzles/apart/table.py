"""Which cells of an Apart board touch."""

from functools import lru_cache

from pipeline.puzzles.model import HOLE, Board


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
