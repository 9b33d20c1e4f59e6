"""The table of contents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.blocks import stack
from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.notes import RULE_GREY
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Shape, Text, polyline
from pipeline.text.typesetter import DESCENT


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
        size = max(style.sizes.body, 13)
        rows = [_row(*entry, body.width, size, style) for entry in self.entries]
        pages = flowed(rows, body.height, 0, style.words("book.contents"))
        placed = iter(zip(self.entries, rows, strict=True))
        for page in pages:
            top = 0.0
            for _, (entry, row) in zip(page.items, placed, strict=False):
                page.pointers.append((entry.title, entry.page, Box(0, top, body.width, row.height)))
                top += row.height
        return pages


def page_column(style: Style) -> float:
    """The width that the contents keep for page numbers."""
    return 4 * style.sizes.body + 8


def _row(title: str, detail: str, page: int, width: float, size: float, style: Style) -> Figure:
    room, pad = width - page_column(style), size * 0.7
    parts = [style.text.paragraph(title, room, size, "bold")]
    if detail:
        parts.append(style.text.paragraph(detail, room, max(style.sizes.small, 9.5)))
    text = stack(parts, 1)
    height = text.height + 2 * pad
    number = Text(width, pad + parts[0].height - size * DESCENT, str(page), size, "bold", "end")
    rule = Shape(polyline((1, height), (width - 1, height)), style.drawing.min_line, ink=RULE_GREY)
    return Figure(width, height + 1, (text.at(0, pad), number, rule))
