"""The rows, columns and boxes of a square. Frozen: IDs depend on their order."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import isqrt
from string import ascii_lowercase

from pipeline.errors import listed, quoted, refuse

Cells = tuple[int, ...]  # counted row by row from 0, in rising order


def blocks(side: int, high: int, wide: int, columns: int = 0, corner: int = 0) -> tuple[Cells, ...]:
    """A square cut into equal blocks. It may start at `corner` of a board of more `columns`."""
    columns = columns or side
    return tuple(
        tuple(
            corner + row * columns + column
            for row in range(top, top + high)
            for column in range(left, left + wide)
        )
        for top in range(0, side, high)
        for left in range(0, side, wide)
    )


@lru_cache(32)
def lines(side: int, columns: int = 0, corner: int = 0) -> tuple[Cells, ...]:
    """A square's rows, then its columns."""
    return blocks(side, 1, side, columns, corner) + blocks(side, side, 1, columns, corner)


def box_shape(size: int, tall: bool = False) -> tuple[int, int]:
    """Rows and columns, as near to square as can be. Only an outside board's are `tall`."""
    short = max(side for side in range(1, isqrt(size) + 1) if size % side == 0)
    return (size // short, short) if tall else (short, size // short)


@cache
def boxes(size: int, tall: bool = False) -> tuple[Cells, ...]:
    return blocks(size, *box_shape(size, tall))


def box_of(table: Sequence[Cells]) -> list[int]:
    """Each cell's box, from a table that starts with the boxes."""
    size = len(table[0])
    homes = {cell: box for box in range(size) for cell in table[box]}
    return [homes[cell] for cell in range(size * size)]


@cache
def box_shapes(size: int) -> tuple[str, str]:
    """The usual boxes and the tall ones, as rows by columns."""
    short, long = box_shape(size)
    return f"{short}x{long}", f"{long}x{short}"


def has_tall_boxes(family: str, size: int, shape: object) -> bool:
    """From a shape that a user wrote, like 3x2. Square boxes are not tall."""
    usual, tall = box_shapes(size)
    if shape and shape not in (usual, tall):
        mend = f"As rows by columns, its boxes are {listed(dict.fromkeys((usual, tall)))}."
        raise refuse(f"A {size}x{size} {family} cannot have boxes of {quoted(shape)}.", mend)
    return shape == tall != usual


@cache
def tall_regions(size: int) -> str:
    """Tall boxes as a board's regions: a letter for each cell."""
    return "".join(ascii_lowercase[box] for box in box_of(boxes(size, tall=True)))
