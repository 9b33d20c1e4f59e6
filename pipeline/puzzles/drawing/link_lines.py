"""A chain's links as lines that go round the digits. Points are complex numbers, x + yj."""

from collections.abc import Container, Iterator, Sequence
from heapq import heappop, heappush
from itertools import accumulate, count, pairwise

from pipeline.figure import Box, Ink, Outline, Shape, polyline

MAX_TURNS = 400  # that are tried for one link, which then goes straight
SHARED_CORNER = 3  # a corner that another link has turned costs so many gaps more
DASH, DASH_GAP = 2.0, 1.5  # in widths of the line
SHORTEST = 7  # a dashed line is at least so many times as long as it is wide
SLACK = 1e-6

Path = list[complex]


def route(start: complex, end: complex, boxes: Sequence[Box], gap: float, used: Path) -> Path:
    """The shortest way that keeps out of the boxes, turning at the corners of those in its way."""
    order = count()
    waiting: list[tuple[float, int, float, Path]] = [(0, next(order), 0, [start])]
    reached: set[complex] = set()
    for _ in range(MAX_TURNS):
        if not waiting:
            break
        _, _, length, path = heappop(waiting)
        if path[-1] == end:
            return path
        if path[-1] not in reached:
            reached.add(path[-1])
            for point in _in_sight(path[-1], end, boxes, reached):
                further = length + abs(point - path[-1]) + SHARED_CORNER * gap * (point in used)
                heappush(
                    waiting, (further + abs(end - point), next(order), further, [*path, point])
                )
    return [start, end]


def _in_sight(
    here: complex, end: complex, boxes: Sequence[Box], reached: Container[complex]
) -> Iterator[complex]:
    """The end, or else the corners of whatever hides it, or of whatever hides those."""
    aims = [end]
    for aim in aims:  # each corner is added once
        met = ((entry, box) for box in boxes if (entry := _entry(here, aim, box)) is not None)
        if not (first := min(met, default=None)):
            yield aim
            continue
        box = first[1]
        corners = (complex(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))
        aims += [corner for corner in corners if corner not in aims and corner not in reached]


def _entry(start: complex, end: complex, box: Box) -> float | None:
    """How far along a line it enters the box, if it does. To touch is not to enter."""
    low, high = 0.0, 1.0
    for one, other, near, size in (
        (start.real, end.real, box.x, box.width),
        (start.imag, end.imag, box.y, box.height),
    ):
        near, far = near + SLACK, near + size - SLACK
        if (one <= near and other <= near) or (one >= far and other >= far):
            return None
        if one != other:
            first, last = sorted(((near - one) / (other - one), (far - one) / (other - one)))
            low, high = max(low, first), min(high, last)
    return low if low < high else None


def outside_rings(path: Path, radius: float) -> Path:
    """What is left of a path between the rings at its ends."""
    for _ in range(2):
        centre = path[0]
        rest = [point for point in path[1:-1] if abs(point - centre) > radius] + path[-1:]
        path = [*reversed(rest), centre + (rest[0] - centre) / abs(rest[0] - centre) * radius]
    return path


def link_line(path: Path, line: float, ink: Ink, *, strong: bool, least: float = 1) -> Shape:
    """Solid or dashed, which needs no colour and survives a photocopier."""
    if strong:
        return Shape(_outline(path), line, ink=ink, soft=True)
    ends = list(accumulate((abs(b - a) for a, b in pairwise(path)), initial=0.0))
    line = min(line, max(least, ends[-1] / SHORTEST))
    dashes = max(2, round((ends[-1] / line + DASH_GAP) / (DASH + DASH_GAP + 1)))
    pitch = (ends[-1] + line * DASH_GAP) / dashes

    def at(distance: float) -> complex:
        index = min(len(path) - 2, sum(end <= distance for end in ends) - 1)
        share = (distance - ends[index]) / ((ends[index + 1] - ends[index]) or 1)
        return path[index] + (path[index + 1] - path[index]) * share

    outline: Outline = ()
    for dash in range(dashes):
        first = dash * pitch + line / 2  # its round ends reach that much further
        last = max(first + SLACK, (dash + 1) * pitch - line * (DASH_GAP + 0.5))
        corners = [point for point, end in zip(path, ends, strict=True) if first < end < last]
        outline += _outline([at(first), *corners, at(last)])
    return Shape(outline, line, ink=ink, soft=True)


def _outline(path: Path) -> Outline:
    return polyline(*((point.real, point.imag) for point in path))
