"""The table of contents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.blocks import stack
from pipeline.book.frame import Frame
from pipeline.book.ornaments import divider, filled, hairline, panel, parade
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.notes import RULE_GREY
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.figure import (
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
from pipeline.text.typesetter import ASCENT, DESCENT

TALLEST_ROW = {"framed": 0.25, "poster": 0.31, "pictures": 0.23}  # of the page's width
ZOOMS = (1.9, 1.6, 1.35, 1.15, 1.0)  # a short table is set larger
LEADER_PITCH = 6.0


class Entry(NamedTuple):
    title: str
    detail: str
    page: int


@dataclass(frozen=True)
class Contents:
    entries: Sequence[Entry] = ()  # pagination fills these in

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        """The rows' heights do not depend on the page numbers."""
        body, style = frame.body(), frame.style
        rows = self._rows(body, style)
        pages = flowed(rows, body.height, 0, style.words("book.contents"))
        placed = iter(zip(self.entries, rows, strict=True))
        for page in pages:
            top = 0.0
            for _, (entry, row) in zip(page.items, placed, strict=False):
                page.pointers.append((entry.title, entry.page, Box(0, top, body.width, row.height)))
                top += row.height
        if tailpiece := _tailpiece(body.width, body.height - top, style):
            middle = (top + body.height - tailpiece.height) / 2
            pages[-1].items += (tailpiece.at((body.width - tailpiece.width) / 2, middle),)
        return pages

    def _rows(self, body: Box, style: Style) -> list[Figure]:
        least = max(style.sizes.body, 13)
        if style.theme.display == "plain":
            return [_ruled_row(entry, body.width, least, style) for entry in self.entries]
        tallest = body.width * TALLEST_ROW[style.theme.display]
        pitch = min((body.height - 1) / max(1, len(self.entries)), tallest)
        for zoom in ZOOMS:
            size = max(least, min(13 * zoom, body.width / 21))
            rows = [
                _Row(entry, index, body.width, pitch, size, style).figure()
                for index, entry in enumerate(self.entries)
            ]
            if sum(row.height for row in rows) <= body.height:
                break
        return rows


def page_column(style: Style) -> float:
    """The width that the contents keep for page numbers."""
    return max(4 * style.sizes.body + 8, 76 * (style.theme.display in ("poster", "pictures")))


def _tailpiece(width: float, room: float, style: Style) -> Figure | None:
    if style.theme.display == "framed" and room > 60:
        return divider(min(width, 190), style)
    if style.theme.display == "pictures" and room > 70:
        return parade(width, min(room * 0.6, width / 6), style, 5)
    return None


def _words(
    entry: Entry, room: float, sizes: tuple[float, float], role: Role, style: Style
) -> list[Figure]:
    title = style.text.paragraph(entry.title, room, sizes[0], role)
    return [title, style.text.paragraph(entry.detail, room, sizes[1])] if entry.detail else [title]


def _rule(width: float, y: float, line: float, ink: Ink) -> Shape:
    return Shape(polyline((1, y), (width - 1, y)), line, ink=ink)


def _ruled_row(entry: Entry, width: float, size: float, style: Style) -> Figure:
    sizes, pad = (size, max(style.sizes.small, 9.5)), size * 0.7
    parts = _words(entry, width - page_column(style), sizes, "bold", style)
    text = stack(parts, 1)
    height, y = text.height + 2 * pad, pad + parts[0].height - size * DESCENT
    number = Text(width, y, str(entry.page), size, "bold", "end")
    rule = _rule(width, height, style.drawing.min_line, RULE_GREY)
    return Figure(width, height + 1, (text.at(0, pad), number, rule))


class _Row:
    """Of a designed table, at least as high as its pitch."""

    def __init__(
        self, entry: Entry, index: int, width: float, pitch: float, size: float, style: Style
    ) -> None:
        self.entry, self.index, self.width, self.size, self.style = entry, index, width, size, style
        is_playful = style.theme.display == "pictures"
        self.left = (size * 3.4 if style.motif else size) * is_playful
        sizes = size, max(style.sizes.small, 9.5, size * 0.52)
        self.room = width - self.left - page_column(style)
        self.parts = _words(entry, self.room, sizes, "heading", style)
        self.text = stack(self.parts, 1)
        self.height = max(pitch, self.text.height + size * (1.3 if is_playful else 0.9))
        self.top = (self.height - self.text.height) / 2

    def figure(self) -> Figure:
        draw = {"framed": self._leaders, "poster": self._numeral, "pictures": self._card}
        items = (*draw[self.style.theme.display](), self.text.at(self.left, self.top))
        return Figure(self.width, self.height, items)

    def _leaders(self) -> list[Item]:
        style, size, number = self.style, self.size, str(self.entry.page)
        y = self.top + self.parts[0].height - size * DESCENT
        last = style.text.wrap(self.entry.title, self.room, size, "heading", even=True)[-1]
        start = style.text.width(last, size, "heading") + size / 2
        end = self.width - style.text.width(number, size) - size / 2
        steps = range(int(start / LEADER_PITCH) + 1, int(end / LEADER_PITCH) + 1)
        dots = sum((circle(step * LEADER_PITCH, y - 0.7, 0.7) for step in steps), ())
        leader = [Shape(dots, fill=style.palette.line)] if dots else []
        return [*leader, Text(self.width - 1, y, number, size, anchor="end")]

    def _numeral(self) -> list[Item]:
        style, number = self.style, str(self.entry.page)
        size = self._number_size(self.size * 1.6, page_column(style) - 6)
        y = self.top + self.size * ASCENT + (size - self.size) * 0.7
        return [
            _rule(self.width, self.height - 1, max(1.2, hairline(style)), style.palette.second),
            Text(self.width - 1, y, number, size, "heading", "end"),
        ]

    def _card(self) -> list[Item]:
        style, gap, middle = self.style, min(7.0, self.size * 0.25), self.height / 2
        items: list[Item] = [panel(Box(0, gap, self.width, self.height - 2 * gap), style)]
        side = min(self.size * 2.3, self.height - 2 * gap - 6)
        if style.motif:
            picture = style.motif[self.index % len(style.motif)]
            items.append(picture.at(self.left / 2, middle, side))
        ink, x = style.palette.second, self.width - page_column(style) / 2
        size = self._number_size(self.size * 0.9, 44)
        wide = max(
            side * 0.85, style.text.width(str(self.entry.page), size, "heading") + size * 0.7
        )
        disc = Box(x - wide / 2, middle - side * 0.425, wide, side * 0.85)
        number = Text(
            x,
            baseline(middle, size),
            str(self.entry.page),
            size,
            "heading",
            "middle",
            readable_on(ink),
        )
        return [*items, filled(rectangle(disc, disc.height / 2), ink, style), number]

    def _number_size(self, most: float, room: float) -> float:
        """The same for every page under a thousand."""
        widest = "8" * max(3, len(str(self.entry.page)))
        return max(
            self.style.sizes.small, min(most, room / self.style.text.width(widest, 1, "heading"))
        )
