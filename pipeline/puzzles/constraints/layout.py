"""A table's units in the kernel's order, and the regions that the rule of 45 adds up."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pipeline.puzzles.units import Cells

MAX_REGION_UNITS = 4


class Layout(NamedTuple):
    units: tuple[Cells, ...]  # boxes, since people look there first, then rows, then columns
    boxes: int
    rows: int
    regions: tuple[tuple[int, int], ...]  # a sort of unit, and a mask of units; smallest first

    def units_in(self, region: int) -> tuple[Cells, ...]:
        sort, mask = self.regions[region]
        top = len(self.units[0])
        return tuple(self.units[sort * top + index] for index in range(top) if mask >> index & 1)


@lru_cache(32)
def layout_of(top: int, columns: int, units: tuple[Cells, ...]) -> Layout:
    across = (unit[0] // columns == unit[-1] // columns for unit in units)
    rows = min(next((at for at, is_row in enumerate(across) if not is_row), 1), len(units) // 2)
    lines, boxes = units[: 2 * rows], units[2 * rows :]
    regions = _regions(top, boxes) if rows == top == columns else []
    regions.sort(key=lambda region: region[1].bit_count())
    return Layout(boxes + lines, len(boxes), rows, tuple(regions))


def _regions(top: int, boxes: tuple[Cells, ...]) -> list[tuple[int, int]]:
    """Oblongs of boxes, and bands of lines. One of over half the board says what its rest does."""
    most = min(MAX_REGION_UNITS, top // 2)
    across = sum(box[0] < top for box in boxes)
    oblongs = [
        (0, sum(wide << row * across for row in range(top // across) if high >> row & 1))
        for high, wide in (product(_spans(top // across), _spans(across)) if boxes else ())
        if wide.bit_count() < across
        and high.bit_count() < top // across
        and wide.bit_count() * high.bit_count() <= most
    ]
    sorts = (1, 2) if boxes else (0, 1)
    return oblongs + [(s, band) for s in sorts for band in _spans(top) if band.bit_count() <= most]


def _spans(length: int) -> list[int]:
    """Every run of neighbours among so many, as a mask."""
    return [
        (1 << end) - (1 << start) for start in range(length) for end in range(start + 1, length + 1)
    ]
