"""Shapes one line, whose characters may be of several faces, scripts and directions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from pipeline.figure import Anchor
from pipeline.text.characters import BEYOND_LATIN, han_language, has_cjk, scripts, visual_order
from pipeline.text.face import Cluster, Face


class Placed(NamedTuple):
    cluster: Cluster
    x: float
    advance: float
    start: int  # in the text


class Line(NamedTuple):
    """From left to right, in ems."""

    clusters: tuple[Placed, ...]
    width: float
    tracking: float = 0

    def anchored(self, anchor: Anchor) -> float:
        """How far into the line its anchor is. A mark in a cell is centred by its ink."""
        if anchor != "middle":
            return self.width if anchor == "end" else 0
        if self.clusters and self.clusters[0].cluster.face.in_cell:
            left, _, right, _ = self.bounds()
            return (left + right) / 2
        return self.width / 2

    def bounds(self) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of its ink."""
        boxes = [
            (each.x + box[0], box[1], each.x + box[2], box[3])
            for each in self.clusters
            if (box := each.cluster.bounds())
        ]
        lefts, bottoms, rights, tops = zip(*boxes or [(0, 0, 0, 0)], strict=True)
        return min(lefts), min(bottoms), max(rights), max(tops)

    def within(self, width: float) -> "Line":
        """Closed up evenly, if kerning has made it wider than the room that it was given."""
        if self.width <= width + 1e-9 or len(self.clusters) < 2:
            return self
        step = (self.width - width) / (len(self.clusters) - 1)
        moved = (each._replace(x=each.x - at * step) for at, each in enumerate(self.clusters))
        return Line(tuple(moved), width, self.tracking)


def shape_line(units: Sequence[str], faces: Sequence[Face], language: str, tracking: float) -> Line:
    """`units` are a text's graphemes, and each has its face."""
    text = "".join(units)
    han = han_language(text, language) if has_cjk(text) else language
    pen, placed = 0.0, []
    for face, first, last, leftward in _runs(units, faces):
        part = text[first:last]
        own = han if has_cjk(part) else language
        for cluster, start, offset, advance in face.shape(
            part, own, leftward=leftward, spaced=tracking > 0
        ):
            placed.append(Placed(cluster, pen + offset, advance + tracking, first + start))
            pen += advance + tracking
    return Line(tuple(placed), pen - tracking * bool(placed), tracking)


def unjoined(characters: Iterable[Placed]) -> Line:
    """Each was shaped alone, and keeps its own width."""
    pen, placed = 0.0, []
    for start, (cluster, x, advance, _) in enumerate(characters):
        placed.append(Placed(cluster, pen + x, advance, start))
        pen += advance
    return Line(tuple(placed), pen)


def _runs(units: Sequence[str], faces: Sequence[Face]) -> Iterator[tuple[Face, int, int, bool]]:
    """From left to right, each stretch of one face, script and direction, and where it lies."""
    text = "".join(units)
    latin = not BEYOND_LATIN.search(text)
    if latin and len(set(faces)) == 1:
        yield faces[0], 0, len(text), False
        return
    kinds = [""] * len(units) if latin else scripts(units)
    starts = [0, *accumulate(map(len, units))]
    runs = groupby(visual_order(units), lambda each: (faces[each[0]], kinds[each[0]], each[1]))
    for (face, _, leftward), run in runs:
        indices = [index for index, _ in run]
        yield face, starts[min(indices)], starts[max(indices) + 1], leftward
