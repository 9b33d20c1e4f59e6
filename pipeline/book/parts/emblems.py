"""Larger ornaments, for the pages that reward a reader or bear a name."""

from collections.abc import Callable, Sequence
from math import ceil, sin, tau

from pipeline.book.blocks import stack
from pipeline.book.misfit import misfit
from pipeline.book.ornaments import filled, hairline
from pipeline.book.style import Style
from pipeline.figure import (
    BLACK,
    WHITE,
    Anchor,
    Box,
    Figure,
    Group,
    Ink,
    Item,
    Outline,
    Shape,
    Text,
    baseline,
    circle,
    polygon,
    polyline,
    rectangle,
    star,
)

LEAST_EMBLEM = 56.0

Block = Figure | Callable[[float], Figure]  # the latter is a picture, given its height


def festive_inks(style: Style) -> tuple[Ink, Ink, Ink]:
    return style.palette.second, style.palette.highlight, style.palette.accent


def scalloped(x: float, y: float, radius: float, lobes: int, depth: float) -> Outline:
    """A disc with a wavy edge. `depth` is a share of the radius."""

    def point(step: float, reach: float) -> tuple[float, float]:
        at = 1j ** (4 * step / lobes - 1) * reach
        return x + at.real, y + at.imag

    low, high = radius * (1 - depth), radius * (1 + depth * 0.45)
    waves = (
        ("C", (*point(lobe - 0.42, high), *point(lobe + 0.42, high), *point(lobe + 0.5, low)))
        for lobe in range(lobes)
    )
    return (("M", point(-0.5, low)), *waves, ("Z", ()))


def centred_text(text: str, x: float, y: float, room: float, most: float, style: Style) -> Text:
    size = max(style.sizes.small, min(most, room / style.text.width(text, 1, "heading")))
    return Text(x, baseline(y, size), text, size, "heading", "middle")


def rosette(height: float, style: Style, text: str = "") -> Figure:
    """A prize with two ribbons, and a star or some text on it."""
    radius, palette = height * 0.36, style.palette
    x, y, half, length = radius * 1.06, radius * 1.06, radius * 0.28, height * 0.6
    tail = polygon((-half, 0), (half, 0), (half, length), (0, length - half), (-half, length))
    items: list[Item] = [
        *(Group(x, y, (filled(tail, palette.accent, style),), turn=turn) for turn in (-19, 19)),
        filled(scalloped(x, y, radius, 18, 0.1), palette.highlight, style),
        filled(circle(x, y, radius * 0.76), palette.second, style),
        Shape(circle(x, y, radius * 0.68), fill=WHITE),
    ]
    if text:
        items.append(centred_text(text, x, y, radius * 1.05, radius * 0.8, style))
    else:
        items.append(filled(star(x, y + radius * 0.04, radius * 0.54), palette.highlight, style))
    return Figure(2 * x, height, tuple(items))


def wreath(side: float, style: Style, centre: Item) -> Figure:
    """Two branches of laurel. `centre` is drawn about the origin."""
    radius, long, wide, ink = side * 0.39, side * 0.135, side * 0.036, style.palette.line
    gold = style.palette.highlight if style.palette.is_coloured else ink
    leaf: Outline = (
        ("M", (0, 0)),
        ("C", (long * 0.3, -wide, long * 0.7, -wide, long, 0)),
        ("C", (long * 0.7, wide, long * 0.3, wide, 0, 0)),
        ("Z", ()),
    )
    items: list[Item] = [centre]
    for way in (1, -1):
        angles = [90 + way * (12 + 14.5 * step) for step in range(10)]
        stem = [1j ** ((90 + way * (4 * step - 6)) / 90) * radius for step in range(38)]
        items.append(Shape(polyline(*((z.real, z.imag) for z in stem)), hairline(style), ink=gold))
        for angle in angles:
            at, leans = 1j ** (angle / 90) * radius, (-34, 44) + (4,) * (angle == angles[-1])
            items += [
                Group(at.real, at.imag, (Shape(leaf, fill=gold),), turn=angle + way * (90 + by))
                for by in leans
            ]
    return Figure(side, side, (Group(side / 2, side / 2, tuple(items)),))


def bunting(width: float, style: Style) -> Figure:
    count, sag, inks = 9, width * 0.055, festive_inks(style)
    half, long = width / count * 0.42, width / count * 0.95

    def drop(share: float) -> float:
        return 2 + sag * 4 * share * (1 - share)

    flag, items = polygon((-half, 0), (half, 0), (0, long)), list[Item]()
    for index in range(count):
        share = (index + 0.5) / count
        cloth = filled(flag, inks[index % len(inks)], style)
        items.append(Group(width * share, drop(share), (cloth,), turn=12.5 * (1 - 2 * share)))
    string = polyline(*((width * step / 36, drop(step / 36)) for step in range(37)))
    items.append(Shape(string, 1.4, ink=style.palette.line, soft=True))
    return Figure(width, sag + long + 4, tuple(items))


def sparkles(figure: Figure, width: float, style: Style) -> Figure:
    """The figure, with stars thrown out to both sides of it."""
    height, wing, inks = figure.height, (width - figure.width) / 2, festive_inks(style)
    places = (
        (0.3, 0.13, 0.8),
        (0.74, 0.3, 0.55),
        (0.36, 0.52, 1),
        (0.8, 0.72, 0.7),
        (0.2, 0.88, 0.5),
    )
    items: list[Item] = [figure.at(wing, 0)]
    for index, (out, down, share) in enumerate(places if wing > 30 else ()):
        for way in (1, -1):
            reach = min(wing * 0.19, height * 0.11) * share
            spark = filled(star(0, 0, reach), inks[(index + way) % len(inks)], style)
            x = width / 2 + way * (figure.width / 2 + wing * out)
            items.append(
                Group(x, height * down, (spark,), turn=way * 20 * sin(index * tau / 3 + 1))
            )
    return Figure(width, height, tuple(items))


def tiles(width: float, height: float, style: Style, across: int = 5) -> Figure:
    """A corner of a grid, some of whose cells are filled."""
    columns = max(across, ceil(width / height))
    side, items = width / columns, list[Item]()
    rows = min(6, int(height / side + 0.01))
    inks = {0: style.palette.accent, 3: style.palette.second, 5: style.palette.highlight}
    for row in range(rows):
        for column in range(columns):
            cell, turn = Box(column * side, row * side, side, side), (row * 3 + column * 2) % 7
            outline = (
                circle(*cell.centre, side * 0.46)
                if turn % 2
                else rectangle(cell.inset(side * 0.04))
            )
            items.append(filled(outline, inks.get(turn, style.palette.shade), style))
    return Figure(columns * side, rows * side, tuple(items))


def write_in(
    label: str, width: float, room: float, style: Style, anchor: Anchor = "middle"
) -> Figure:
    """A line to write on, with what it is for under it."""
    weight = 1.4 if style.theme.corners == "round" else max(0.7, hairline(style))
    rule = Shape(polyline((1, room), (width - 1, room)), weight, ink=BLACK, soft=True)
    line = Figure(width, room + 1, (rule,))
    if not label:
        return line
    return stack([line, style.text.paragraph(label, width, style.sizes.body, anchor=anchor)], 4)


def composed(box: Box, blocks: Sequence[Block], name: str, anchor: Anchor) -> list[Item]:
    """Blocks spread down a box. One may be a picture, given the height that the others leave."""
    fixed = sum(block.height for block in blocks if isinstance(block, Figure))
    if fixed + 4 * len(blocks) > box.height:
        raise misfit(f"The page is too small for {name}.")
    left = box.height - fixed - len(blocks) * box.height * 0.026
    figures = [
        block if isinstance(block, Figure) else block(left)
        for block in blocks
        if isinstance(block, Figure) or left >= LEAST_EMBLEM
    ]
    gap = (box.height - sum(each.height for each in figures)) / max(1, len(figures) - 1)
    page = stack(figures, gap, centred=anchor == "middle")
    return [page.at(box.x + (box.width - page.width) / 2 * (anchor == "middle"), box.y)]
