"""Rings of cells, whole or in part, for the circle and the lobes of the heart."""

from cmath import rect
from collections.abc import Sequence
from math import tau

from pipeline.puzzles.wall_maze.floor import OUTSIDE, Edge, Floor, arc

NARROWEST = 0.89  # the chord of the shortest arc that `doubles` allows


def doubles(around: int, diameter: int) -> bool:
    """Can a circle of so many cells have twice as many, each 0.9 wide? Pi is taken as 22/7."""
    return 10 * 22 * diameter >= 9 * 7 * 2 * around


def add_rings(
    floor: Floor,
    centre: complex,
    diameter: int,
    count: int,
    core: int,
    first: int,
    angles: tuple[float, float],
) -> list[Sequence[int]]:
    """Around a core of this diameter, with `first` cells in the first ring, and the outline last.

    `angles` are where the rings start, and how far they turn: all the way, or half.
    """
    start, sweep = angles
    is_whole = sweep == tau
    rings: list[Sequence[int]] = [[core]]
    width = first
    for ring in range(count):
        inner = diameter / 2 + ring
        if ring and doubles(width if is_whole else 2 * width, diameter + 2 * ring):
            width *= 2
        stops = [start + sweep * place / width for place in range(width + 1)]
        middles = (rect(inner + 0.5, stop + sweep / width / 2) for stop in stops[:-1])
        cells, inside = [floor.add_cell(centre + each) for each in middles], rings[-1]
        for place, cell in enumerate(cells):
            beyond = inside[place * len(inside) // width]
            floor.edges.append(arc(cell, beyond, centre, inner, *stops[place : place + 2]))
        for place in range(0 if is_whole else 1, width):
            ends = (centre + rect(radius, stops[place]) for radius in (inner, inner + 1))
            floor.edges.append(Edge(cells[place - 1], cells[place], next(ends), next(ends)))
        rings.append(cells)
    for place, cell in enumerate(rings[-1]):
        ends_at = stops[place : place + 2]
        floor.edges.append(arc(cell, OUTSIDE, centre, diameter / 2 + count, *ends_at))
    return rings[1:]
