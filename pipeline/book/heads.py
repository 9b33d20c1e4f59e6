"""The heads and page numbers that themes choose among."""

from collections.abc import Callable
from typing import NamedTuple

from pipeline.book.misfit import misfit
from pipeline.book.ornaments import filled, hairline, lozenge
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.errors import quoted
from pipeline.figure import (
    BLACK,
    WHITE,
    Anchor,
    Box,
    Figure,
    Ink,
    Item,
    Role,
    Shape,
    Text,
    baseline,
    circle,
    polyline,
    rectangle,
)
from pipeline.text.typesetter import ALIGNMENT, DESCENT

HEAD_HEIGHTS = {"centred": 34.0, "bar": 42.0, "band": 42.0}
FOLIO_HEIGHTS = {"centred": 16.0, "bar": 16.0, "band": 24.0}
CAPITALS_TRACKING = 0.14


class Head(NamedTuple):
    heading: str
    title: str
    opens: bool  # a part's first page has its heading large
    is_left: bool
    turn: int  # which chooses the motif's pictures


def _fitted(
    head: Head, box: Box, size: float, style: Style, anchor: Anchor = "start", ink: Ink = BLACK
) -> Figure:
    figure = style.text.fitted(head.heading, box.width, box.height, size, "heading", anchor, ink)
    if figure.height > box.height:
        raise misfit(f"The heading {quoted(head.heading)} is too long for the page.")
    return figure


def _running(
    head: Head, box: Box, style: Style, roles: tuple[Role, Role], *, capitals: bool = False
) -> list[Item]:
    """On the box's foot: the heading at the outer edge, and the title at the inner if it fits."""
    text, tracking = style.text, CAPITALS_TRACKING * capitals
    heading = head.heading.upper() if capitals else head.heading
    size = max(style.sizes.small, 8.5 if capitals else 9)
    if text.width(heading, size, roles[0], tracking) >= box.width:
        heading, size, tracking = head.heading, style.sizes.small, 0
    outer: Anchor = "start" if head.is_left else "end"
    inner: Anchor = "end" if head.is_left else "start"
    figures = [
        text.paragraph(heading, box.width, size, roles[0], outer, leading=1.15, tracking=tracking)
    ]
    both = text.width(heading, size, roles[0], tracking) + text.width(head.title, size, roles[1])
    if head.title and both + 3 * size <= box.width:
        figures.append(text.paragraph(head.title, box.width, size, roles[1], inner))
    return [figure.at(box.x, box.bottom - figure.height) for figure in figures]


def _rule(band: Box, line: float, ink: Ink = BLACK) -> Shape:
    return Shape(polyline((band.x + 1, band.bottom), (band.right - 1, band.bottom)), line, ink=ink)


def _ruled(head: Head, band: Box, style: Style) -> list[Item]:
    ink = style.palette.line
    if not head.opens:
        running = _running(head, band.moved(0, -3), style, ("bold", "regular"))
        return [*running, _rule(band, style.drawing.min_line, ink)]
    heading = _fitted(head, band._replace(height=band.height - 2), style.sizes.heading, style)
    return [heading.at(band.x, band.bottom - 2 - heading.height), _rule(band, 1.5, ink)]


def _centred(head: Head, band: Box, style: Style) -> list[Item]:
    ink, line = style.palette.line, hairline(style)
    if not head.opens:
        upper = band._replace(height=max(20, style.sizes.small * 1.3 + 3))
        roles: tuple[Role, Role] = ("regular", "regular" if style.large else "italic")
        return [
            *_running(head, upper.moved(0, -3), style, roles, capitals=not style.large),
            _rule(upper, line, ink),
        ]
    heading = _fitted(head, band, 24, style, "middle")
    texts = (item for item in heading.items if isinstance(item, Text))
    half = max(style.text.width(each.text, each.size, each.role) for each in texts) / 2 + 14
    (x, y), reach = band.centre, band.width / 2 - 1
    items: list[Item] = [heading.at(band.x, y - heading.height / 2)]
    for way in (-1, 1) if reach - half > 18 else ():
        rule = polyline((x + way * (half + 6), y + 2), (x + way * reach, y + 2))
        items += [lozenge(x + way * half, y + 2, 2.6, ink), Shape(rule, line, ink=ink)]
    return items


def _bar(head: Head, band: Box, style: Style) -> list[Item]:
    accent = style.palette.accent
    if not head.opens:
        tab = Box(band.x if head.is_left else band.right - 54, band.y, 54, 6)
        lines = band._replace(height=12 + max(9, style.sizes.small) * 1.3)
        return [
            filled(rectangle(tab), accent, style),
            *_running(head, lines, style, ("heading", "regular")),
        ]
    heading = _fitted(head, band._replace(height=band.height - 7), 27, style)
    bar = filled(rectangle(band._replace(height=6)), accent, style)
    return [bar, heading.at(band.x, band.bottom - heading.height)]


def _band(head: Head, band: Box, style: Style) -> list[Item]:
    """The same on every page, so that a child always knows where they are."""
    pill, radius = band.inset(0.7), band.height / 2 - 0.7
    items: list[Item] = [filled(rectangle(pill, radius), style.palette.accent, style)]
    left, right = pill.x + radius * 0.9, pill.right - radius * 0.9
    if style.motif and band.width > 8 * radius:
        for end, x in enumerate((pill.x + radius, pill.right - radius)):
            picture = style.motif[(2 * head.turn + end) % len(style.motif)]
            items += [
                Shape(circle(x, pill.centre[1], radius - 3), fill=WHITE),
                picture.at(x, pill.centre[1], radius * 1.25),
            ]
        left, right = pill.x + 2.2 * radius, pill.right - 2.2 * radius
    room = Box(left, pill.y, right - left, pill.height)
    heading = _fitted(head, room, 23, style, "middle", readable_on(style.palette.accent))
    return [*items, heading.at(left, pill.centre[1] - heading.height / 2 + 0.5)]


HEADS: dict[str, Callable[[Head, Box, Style], list[Item]]] = {
    "ruled": _ruled,
    "centred": _centred,
    "bar": _bar,
    "band": _band,
}


def folio(
    number: str, live: Box, anchor: Anchor, style: Style, *, tight: bool
) -> tuple[list[Item], Box]:
    """A page's number, and where it is."""
    kind = style.theme.heads
    roles: dict[str, Role] = {"ruled": "bold", "centred": "regular"}
    role, size = roles.get(kind, "heading"), max(style.sizes.small, 9 if kind in roles else 12)
    width = style.text.width(number, size, role)
    whole = max(FOLIO_HEIGHTS[kind] - 1, width + 10) if kind == "band" else width
    x = live.x + (live.width - whole) * ALIGNMENT[anchor]
    y = live.bottom - (1 if tight else style.sizes.small * DESCENT)
    items: list[Item] = []
    ink: Ink = BLACK
    if kind == "band":
        disc = Box(x, live.bottom - FOLIO_HEIGHTS[kind], whole, FOLIO_HEIGHTS[kind] - 1)
        items.append(filled(rectangle(disc, disc.height / 2), style.palette.highlight, style))
        x, y, ink = (
            x + (whole - width) / 2,
            baseline(disc.centre[1], size),
            readable_on(style.palette.highlight),
        )
    return [*items, Text(x, y, number, size, role, ink=ink)], Box(x, y - size, width, size * 1.2)
