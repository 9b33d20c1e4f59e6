"""Walls and routes as outlines, in a figure's own points."""

from cmath import rect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil, pi, tan
from typing import NamedTuple

from pipeline.figure import Box, Outline, Point, Segment
from pipeline.puzzles.drawing.arrows import Curve
from pipeline.puzzles.wall_maze.floor import Edge, Floor

PAD = 0.005  # of the width, all round, for a thick outline
TOUCHING = 1e-6
HANDLE, U_HANDLE = 0.39, 0.55  # of a chord: for a quarter circle, and to turn right round


class View(NamedTuple):
    """A floor at a width."""

    floor: Floor
    width: float

    @property
    def scale(self) -> float:
        return self.width * (1 - 2 * PAD) / self.floor.box.width

    @property
    def height(self) -> float:
        return self.scale * self.floor.box.height + 2 * PAD * self.width

    @property
    def corridor(self) -> float:
        """The narrowest, from the middle of one wall to the middle of the next."""
        return self.scale * self.floor.narrowest

    def at(self, spot: complex) -> complex:
        return (spot - complex(*self.floor.box[:2])) * self.scale + (1 + 1j) * PAD * self.width

    def point(self, spot: complex) -> Point:
        at = self.at(spot)
        return at.real, at.imag

    def around(self, spot: complex, side: float) -> Box:
        return Box(*self.point(spot), 0, 0).inset(-side / 2)


def traced(edges: Iterable[Edge], view: View) -> Outline:
    """An edge that starts where the last one ended goes on in the same stroke."""
    segments: list[Segment] = []
    last: Edge | None = None
    for edge in edges:
        if last is None or abs(edge.start - last.end) > TOUCHING:
            segments.append(("M", view.point(edge.start)))
        elif _is_in_line(last, edge):
            segments.pop()
        segments += _arc(edge, view) if edge.sweep else [("L", view.point(edge.end))]
        last = edge
    return tuple(segments)


def _is_in_line(one: Edge, other: Edge) -> bool:
    turn = (other.end - other.start) / (one.end - one.start)
    return not (one.sweep or other.sweep) and abs(turn.imag) < TOUCHING


def _arc(edge: Edge, view: View) -> list[Segment]:
    parts = ceil(abs(edge.sweep) / (pi / 2) - TOUCHING)
    half = edge.sweep / parts / 2
    segments: list[Segment] = []
    for start, end in pairwise(edge.at(part / parts) for part in range(parts + 1)):
        handle = (end - start) * (1 + tan(half / 2) ** 2) / 3
        spots = start + handle * rect(1, -half), end - handle * rect(1, half), end
        segments.append(("C", sum(map(view.point, spots), ())))
    return segments


def in_order(outline: Sequence[Edge]) -> list[Edge]:
    """An outline's edges, end to end."""

    def key(spot: complex) -> tuple[int, int]:
        return round(spot.real * 1000 + 0.123), round(spot.imag * 1000 + 0.123)

    leaving: dict[tuple[int, int], list[tuple[Edge, Edge]]] = {}
    for edge in outline:
        back = edge._replace(start=edge.end, end=edge.start, sweep=-edge.sweep)
        for each in (edge, back):
            leaving.setdefault(key(each.start), []).append((edge, each))
    own, ordered = outline[0], [outline[0]]
    for _ in outline[1:]:
        own, turned = next(each for each in leaving[key(ordered[-1].end)] if each[0] is not own)
        ordered.append(turned)
    return ordered


class Crossing(NamedTuple):
    """Where a route goes through a doorway, and which way."""

    spot: complex
    way: complex


def crossing(floor: Floor, here: int, there: int) -> Crossing:
    door, way = floor.door(here, there), floor.middles[there] - floor.middles[here]
    return Crossing(door.at(0.5), floor.across(door, here) if door.sweep else way / abs(way))


def curves_through(crossings: Iterable[Crossing]) -> list[Curve]:
    """One for each cell, which leaves it as the next one enters, so no corner shows."""
    curves = []
    for (start, way), (end, onward) in pairwise(crossings):
        is_back = (onward / way).real < -0.5
        reach = abs(end - start) * (U_HANDLE if is_back else HANDLE)
        reach = min(reach, 0.6 if is_back else 0.75)
        curves.append(Curve(start, start + way * reach, end - onward * reach, end))
    return curves


def stroke_of(curves: Sequence[Curve], view: View) -> Outline:
    bends = (("C", sum(map(view.point, curve[1:]), ())) for curve in curves)
    return (("M", view.point(curves[0].start)), *bends)
