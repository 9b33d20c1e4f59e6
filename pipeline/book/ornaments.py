"""The theme's small drawn things, for any part to use."""

from collections.abc import Iterator
from math import floor

from pipeline.book.style import Style
from pipeline.figure import (
    BLACK,
    WHITE,
    Box,
    Figure,
    Ink,
    Item,
    Outline,
    Shape,
    circle,
    polygon,
    polyline,
    rectangle,
    star,
)

HAIRLINE = 0.5
OUTLINE = 1.2


def hairline(style: Style) -> float:
    return max(HAIRLINE, style.drawing.min_line)


def filled(outline: Outline, ink: Ink, style: Style) -> Shape:
    """In black ink a pale shape is outlined, or a photocopier would lose it."""
    if style.palette.is_coloured or ink == BLACK:
        return Shape(outline, fill=ink)
    is_round = style.theme.corners == "round"
    return Shape(outline, max(OUTLINE * is_round, hairline(style)), ink, soft=is_round)


def panel(box: Box, style: Style) -> Shape:
    """A ground for text or a key. It stays within the box."""
    inner = box.inset(OUTLINE / 2)
    radius = min(14, inner.width / 2, inner.height / 2) * (style.theme.corners == "round")
    return filled(rectangle(inner, radius), style.palette.panel, style)


def slab(box: Box, style: Style) -> Shape:
    """A poster's block of the accent."""
    return filled(rectangle(box.inset(OUTLINE / 2)), style.palette.accent, style)


def lozenge(x: float, y: float, reach: float, ink: Ink) -> Shape:
    return Shape(polygon((x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)), fill=ink)


def divider(width: float, style: Style, turn: int = 0) -> Figure:
    """A short rule, with the motif's picture for this turn or a lozenge in its middle."""
    side = min(26, width / 4) if style.motif else 7
    ink, middle, y = style.palette.line, width / 2, side / 2
    gap = side / 2 + 7
    lines = (*polyline((1, y), (middle - gap, y)), *polyline((middle + gap, y), (width - 1, y)))
    centre = (
        style.motif[turn % len(style.motif)].at(middle, y, side)
        if style.motif
        else lozenge(middle, y, y, ink)
    )
    return Figure(width, side, (Shape(lines, hairline(style), ink=ink), centre))


def parade(width: float, side: float, style: Style, turn: int = 0) -> Figure:
    """As many of the motif's pictures as fit in a row. With no motif, stars."""
    count = max(1, min(len(style.motif) or 5, floor(width / (side * 1.35))))
    pitch = min(width / count, side * 1.6)
    xs = [width / 2 + (index - (count - 1) / 2) * pitch for index in range(count)]
    items: list[Item] = [
        style.motif[(turn + index) % len(style.motif)].at(x, side / 2, side)
        if style.motif
        else filled(star(x, side / 2, side * 0.4), style.palette.highlight, style)
        for index, x in enumerate(xs)
    ]
    return Figure(width, side, tuple(items))


def border(box: Box, style: Style) -> list[Item]:
    """Round a title page or a certificate, within the box. Its contents keep 24 pt inside it."""
    palette, display = style.palette, style.theme.display
    if display == "poster":
        return [Shape(rectangle(box.inset(4)), 8, ink=palette.line)]
    if display == "pictures":
        ink = palette.highlight if palette.is_coloured else BLACK
        dots = (Shape(circle(x, y, 2.2), fill=ink) for x, y in _round(box.inset(15), 15))
        return [Shape(rectangle(box.inset(2.5), 22), 5, ink=palette.line, soft=True), *dots]
    inner = box.inset(6)
    corners = [(x, y) for x in (inner.x, inner.right) for y in (inner.y, inner.bottom)]
    return [
        Shape(rectangle(box.inset(1)), 1.5, ink=palette.line),
        Shape(rectangle(inner), hairline(style), ink=palette.line),
        *(lozenge(x, y, 3.4, palette.line) for x, y in corners),
    ]


def _round(box: Box, pitch: float) -> Iterator[tuple[float, float]]:
    """Even steps along a box's sides, leaving out its corners."""
    across, down = round(box.width / pitch), round(box.height / pitch)
    for step in range(1, across):
        yield from ((box.x + box.width * step / across, y) for y in (box.y, box.bottom))
    for step in range(1, down):
        yield from ((x, box.y + box.height * step / down) for x in (box.x, box.right))


def level_marks(rank: tuple[int, int], size: float, style: Style) -> Figure:
    """The level out of how many, in a row as high as `size`."""
    (level, levels), kind, palette = rank, style.theme.levels, style.palette
    pitch = size * {"dots": 1.3, "stars": 1.15, "bars": 0.62}[kind]
    line, y = max(0.6, style.drawing.min_line), size / 2
    ink, items = palette.line, []
    for index in range(levels):
        x, is_on = (index + 0.5) * pitch, index < level
        if kind == "stars":
            gold = palette.highlight if palette.is_coloured else ink
            items.append(
                Shape(
                    star(x, y * 1.08, size * 0.52), line, gold if is_on else WHITE, ink, soft=True
                )
            )
        else:
            tall = size * (0.4 + 0.6 * (index + 1) / levels)
            bar = rectangle(Box(x - size * 0.19, size - tall, size * 0.38, tall))
            outline = bar if kind == "bars" else circle(x, y, size * 0.4)
            items.append(Shape(outline, line, ink if is_on else None, ink))
    return Figure(levels * pitch, size, tuple(items))
