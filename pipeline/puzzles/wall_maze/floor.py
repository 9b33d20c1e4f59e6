"""A shape's cells and the edges between them, before any maze is cut.

Which cells touch is decided with whole numbers. Points, which are complex numbers in units of about
a cell with y running down, serve only to draw.
"""

from cmath import rect
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt
from typing import NamedTuple

from pipeline.figure import Box

OUTSIDE = -1
SOLID = -2  # beyond an inner edge that is too short for a passage
MARGIN = 10  # cells across, for each one that the margin is deeper than the rim

Pair = tuple[int, int]  # the lower cell first
Neighbours = Sequence[Sequence[int]]


class Edge(NamedTuple):
    """Where a wall may stand: a straight line, or an arc that turns clockwise by `sweep`."""

    cell: int
    beyond: int
    start: complex
    end: complex
    sweep: float = 0.0

    @property
    def pair(self) -> Pair:
        return min(self.cell, self.beyond), max(self.cell, self.beyond)

    def at(self, share: float) -> complex:
        if not self.sweep:
            return self.start + (self.end - self.start) * share
        turn = rect(1, self.sweep)
        centre = (self.start * turn - self.end) / (turn - 1)
        return centre + (self.start - centre) * rect(1, self.sweep * share)


def arc(cell: int, beyond: int, centre: complex, radius: float, first: float, last: float) -> Edge:
    ends = centre + rect(radius, first), centre + rect(radius, last)
    return Edge(cell, beyond, *ends, last - first)


@dataclass(eq=False)
class Floor:
    """Its builder lists the edges of each line in order, so that walls join into long strokes."""

    box: Box  # of the figure, with room for the pictures
    narrowest: float  # between two walls, or across a doorway
    middles: list[complex] = field(default_factory=list)  # of the cells
    edges: list[Edge] = field(default_factory=list)
    gates: dict[int, Edge] = field(default_factory=dict)  # where the outline may open, by cell
    ends: list[Pair] = field(default_factory=list)  # each start and goal that a made maze may have
    hub: int | None = None  # a cell with room for a picture
    hub_width: float = 0
    is_square: bool = False  # so that its walls may have square ends

    @property
    def count(self) -> int:
        return len(self.middles)

    def add_cell(self, middle: complex) -> int:
        self.middles.append(middle)
        return self.count - 1

    @cached_property
    def doors(self) -> dict[Pair, Edge]:
        """The edges that a passage may cross."""
        return {edge.pair: edge for edge in self.edges if edge.beyond >= 0}

    @cached_property
    def outline(self) -> list[Edge]:
        return [edge for edge in self.edges if edge.beyond == OUTSIDE]

    @cached_property
    def rim(self) -> tuple[int, ...]:
        """The cells on the outline."""
        return tuple(sorted({edge.cell for edge in self.outline}))

    @cached_property
    def neighbours(self) -> Neighbours:
        return joined(self.count, sorted(self.doors))

    @cached_property
    def bends(self) -> list[set[int]]:
        """For each cell, those two steps away round a corner: there are two ways to each."""
        around = self.neighbours
        ways = (Counter(far for near in own for far in around[near]) for own in around)
        return [{far for far, count in each.items() if count > 1} for each in ways]

    @cached_property
    def margin(self) -> frozenset[int]:
        """The rim, and the cells that are near it for so large a floor."""
        cells = set(self.rim)
        for _ in range(isqrt(self.count) // MARGIN):
            cells |= {other for cell in cells for other in self.neighbours[cell]}
        return frozenset(cells)

    def across(self, edge: Edge, cell: int) -> complex:
        """The way out of a cell through one of its edges, as a unit."""
        way = (edge.end - edge.start) * 1j / abs(edge.end - edge.start)
        is_outward = ((edge.at(0.5) - self.middles[cell]) / way).real > 0
        return way if is_outward else -way

    def door(self, here: int, there: int) -> Edge:
        return self.doors[min(here, there), max(here, there)]


def joined(count: int, pairs: Sequence[Pair]) -> list[list[int]]:
    """For each cell, the cells that it is paired with."""
    others: list[list[int]] = [[] for _ in range(count)]
    for one, other in pairs:
        others[one].append(other)
        others[other].append(one)
    return others
