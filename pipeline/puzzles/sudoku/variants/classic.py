"""Boxes, rows and columns."""

from collections.abc import Callable
from typing import NamedTuple

from pipeline.puzzles.model import CLASSIC
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import boxes, lines

Table = tuple[tuple[int, ...], ...]  # boxes, rows, columns, then any further units

SIZES = (4, 6, 9, 12, 16)


class Variant(NamedTuple):
    name: str
    table: Callable[[int, str], Table]  # from the size and the regions
    box_word: str = "box"
    draw_regions: Callable[[int, Stream], str] | None = None  # where each puzzle has its own


RULES = Variant(CLASSIC, lambda size, regions: boxes(size, bool(regions)) + lines(size))
