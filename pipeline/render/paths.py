"""Outlines to and from Skia's paths, which can be joined, cut and stroked."""

from collections.abc import Iterable
from typing import TypeAlias

import pathops

from pipeline.figure import Box, Outline, Segment

Path: TypeAlias = pathops.Path
PLACES = 2  # decimals that are kept


def path_of(outline: Outline) -> Path:
    path = Path()
    pens = {"M": path.moveTo, "L": path.lineTo, "Q": path.quadTo, "C": path.cubicTo}
    for command, values in outline:
        pens.get(command, path.close)(*values)
    return path


def outline_of(path: Path) -> Outline:
    path.convertConicsToQuads(0.01)
    verbs = pathops.PathVerb
    commands = {verbs.MOVE: "M", verbs.LINE: "L", verbs.CLOSE: "Z"}
    segments: list[Segment] = []
    pen = 0j
    for verb, pairs in path:
        points = [complex(*pair) for pair in pairs]
        if verb == verbs.QUAD:
            handle, end = points
            points = [(pen + 2 * handle) / 3, (end + 2 * handle) / 3, end]
        values = (round(value, PLACES) for point in points for value in (point.real, point.imag))
        segments.append((commands.get(verb, "C"), tuple(values)))
        pen = points[-1] if points else pen
    return tuple(segments)


def tidied(path: Path) -> Path:
    """Without overlaps, and with its holes wound against its outer contours."""
    path.convertConicsToQuads(0.01)
    return pathops.simplify(path, keep_starting_points=False)


def joined(one: Path, other: Path) -> Path:
    return pathops.op(one, other, pathops.PathOp.UNION, keep_starting_points=False)


def common(one: Path, other: Path) -> Path:
    return pathops.op(one, other, pathops.PathOp.INTERSECTION, keep_starting_points=False)


def without(one: Path, other: Path) -> Path:
    return pathops.op(one, other, pathops.PathOp.DIFFERENCE, keep_starting_points=False)


def edge_of(path: Path, width: float) -> Path:
    edge = Path(path)
    edge.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    edge.convertConicsToQuads(0.01)
    return edge


def bounds_of(outlines: Iterable[Outline]) -> Box:
    left, top, right, bottom = path_of(tuple(s for outline in outlines for s in outline)).bounds
    return Box(left, top, right - left, bottom - top)


def mapped(outline: Outline, scale: float, x: float = 0, y: float = 0) -> Outline:
    """Scaled, then moved."""
    return tuple(
        (
            command,
            tuple(round(v * scale + (y if at % 2 else x), PLACES) for at, v in enumerate(values)),
        )
        for command, values in outline
    )
