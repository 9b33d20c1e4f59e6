"""Boxes, rows and columns."""

from collections.abc import Callable
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from pipeline.puzzles.model import CLASSIC
from pipeline.puzzles.stream import Stream

Table = tuple[tuple[int, ...], ...]  # boxes, rows, columns, then any further units

BOX_ROWS = {4: 2, 6: 2, 9: 3, 12: 3, 16: 4}


class Variant(NamedTuple):
    name: str
    table: Callable[[int, str], Table]  # from the size and the regions
    box_word: str = "box"
    draw_regions: Callable[[int, Stream], str] | None = None  # where each puzzle has its own


@cache
def boxes(size: int, upright: bool = False) -> Table:
    tall = size // BOX_ROWS[size] if upright else BOX_ROWS[size]
    wide = size // tall
    return tuple(
        tuple((top + row) * size + left + column for row in range(tall) for column in range(wide))
        for top in range(0, size, tall)
        for left in range(0, size, wide)
    )


@cache
def lines(size: int) -> Table:
    cells = tuple(range(size * size))
    rows = (cells[row * size : (row + 1) * size] for row in range(size))
    return (*rows, *(cells[column::size] for column in range(size)))


def box_of(table: Table) -> list[int]:
    """Each cell's box."""
    size = len(table[0])
    homes = {cell: box for box in range(size) for cell in table[box]}
    return [homes[cell] for cell in range(size * size)]


@cache
def tall_regions(size: int) -> str:
    """The regions of a classic board from a file whose boxes are taller than wide."""
    return "".join(ascii_lowercase[box] for box in box_of(boxes(size, upright=True)))


RULES = Variant(CLASSIC, lambda size, regions: boxes(size, bool(regions)) + lines(size))
