"""Regions of irregular shape take the place of boxes. The drawing of regions is frozen."""

from collections.abc import Callable, Hashable, Iterable
from string import ascii_lowercase

from pipeline.puzzles.adjacency import cut_off, neighbour_table, regions_between
from pipeline.puzzles.sampling import one_of
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.variants.classic import Table, Variant
from pipeline.puzzles.units import box_of, boxes, lines

TRADES = {6: 150, 9: 400}  # tried in one round
MAX_ROUNDS = 50
MIN_JOINS = {6: 5, 9: 10}  # pairs of neighbours within a region: fewer make a snake
MAX_RECTANGLES = {6: 0, 9: 1}


def table(size: int, regions: str) -> Table:
    cells = range(size * size)
    shapes = (tuple(c for c in cells if regions[c] == name) for name in sorted(set(regions)))
    return (*shapes, *lines(size))


def lettered(zones: Iterable[Hashable]) -> str:
    """Regions in their one spelling: letters, in order of first appearance."""
    order: dict[Hashable, int] = {}
    return "".join(ascii_lowercase[order.setdefault(zone, len(order)) % 26] for zone in zones)


def walled_regions(size: int, is_wall: Callable[[int, int], bool]) -> str:
    """From the walls between cells. `is_wall` takes the earlier of two cells first."""
    homes = {cell: cells[0] for cells in regions_between(size, is_wall) for cell in cells}
    return lettered(homes[cell] for cell in range(size * size))


def draw_regions(size: int, stream: Stream) -> str:
    """Start from boxes and trade border cells, keeping the picture the same after a half turn."""
    zones = box_of(boxes(size))
    for _ in range(MAX_ROUNDS):
        for _ in range(TRADES[size]):
            zones = _traded(zones, size, stream)
        if _rectangles(zones, size) <= MAX_RECTANGLES[size]:
            break
    return lettered(zones)


def _traded(zones: list[int], size: int, stream: Stream) -> list[int]:
    """Two regions swap a cell each, and so do their twins, if all stay in good shape."""
    near, last = neighbour_table(size), size * size - 1
    given = stream.below(last + 1)
    giver, taker = zones[given], zones[one_of(near[given], stream)]
    if giver == taker:
        return zones
    border = [
        cell
        for cell, zone in enumerate(zones)
        if zone == taker and giver in [zones[other] for other in near[cell]]
    ]
    returned = one_of(border, stream)
    trial = zones.copy()
    for cell, zone in ((given, taker), (returned, giver)):
        trial[cell], trial[last - cell] = zone, size - 1 - zone
    shapely = all(_is_shapely(trial, zone, size) for zone in (giver, taker))
    return trial if shapely else zones


def _is_shapely(zones: list[int], zone: int, size: int) -> bool:
    near = neighbour_table(size)
    cells = [cell for cell, home in enumerate(zones) if home == zone]
    joins = sum(zones[other] == zone for cell in cells for other in near[cell]) // 2
    return len(cells) == size and joins >= MIN_JOINS[size] and not cut_off(cells, size)


def _rectangles(zones: list[int], size: int) -> int:
    shapes = table(size, lettered(zones))[:size]
    spans = (len({c // size for c in cells}) * len({c % size for c in cells}) for cells in shapes)
    return sum(span == size for span in spans)


RULES = Variant("jigsaw", table, "region", draw_regions)
