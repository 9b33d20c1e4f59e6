"""The page, its margins, and the furniture that goes round its body."""

from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.margins import MarginRequest, margins_for
from pipeline.book.misfit import misfit
from pipeline.book.model import Margins
from pipeline.book.pages import UnnumberedPage
from pipeline.book.qr import player_address
from pipeline.book.style import Style
from pipeline.errors import quoted
from pipeline.figure import Anchor, Box, Figure, Item, Shape, Text, polyline
from pipeline.printers import Printer
from pipeline.text.typesetter import DESCENT

SAFETY = 1.0  # keeps overhanging letters out of the margins
HEAD_GAP = 12.0
FOOT_GAP = 8.0


class Furniture(NamedTuple):
    title: str = ""
    has_head: bool = False
    running_heads: bool = False
    page_numbers: bool = False
    mirrored: bool = False  # on left-hand pages


@dataclass(frozen=True)
class Frame:
    """The page, its margins, and the bands for the head and the foot."""

    trim: tuple[float, float]
    margins: Margins
    style: Style
    furniture: Furniture

    def live(self, page: int = 1) -> Box:
        left, right = self.margins.sides(page)
        outer = self.margins.outer
        return Box(left, outer, self.trim[0] - left - right, self.trim[1] - 2 * outer).inset(SAFETY)

    @property
    def head_height(self) -> float:
        return self.style.sizes.heading * 1.42 if self.furniture.has_head else 0

    @property
    def solution_label(self) -> str:
        """For beside each solution, where no running head says what it is."""
        return "" if self.furniture.running_heads else self.style.words("card.solution")

    def _address(self) -> Figure | None:
        if not self.style.captions.player:
            return None
        text = self.style.words(
            "book.online", address=player_address(self.style.captions.player, "ID")
        )
        return self.style.text.paragraph(
            text,
            self.live().width - 7 * self.style.sizes.small,
            self.style.sizes.small,
            anchor="middle",
            leading=1.2,
        )

    def body(self, page: int = 1) -> Box:
        live, address = self.live(page), self._address()
        head = self.head_height and self.head_height + HEAD_GAP
        foot = max(
            self.furniture.page_numbers * self.style.sizes.small * 1.4,
            address.height if address else 0,
        )
        return Box(
            live.x, live.y + head, live.width, live.height - head - (foot and foot + FOOT_GAP)
        )

    def head(self, content: UnnumberedPage, page: int) -> list[Item]:
        """A part's first page has its heading large. The others repeat it small, with the title."""
        if not (
            self.furniture.has_head
            and content.heading
            and (content.opens or self.furniture.running_heads)
        ):
            return []
        live, style = self.live(page), self.style
        rule_y = live.y + self.head_height
        rule = polyline((live.x + 1, rule_y), (live.right - 1, rule_y))
        room = self.head_height - 2
        if content.opens:
            heading = style.text.fitted(
                content.heading, live.width, room, style.sizes.heading, "heading", "start"
            )
            if heading.height > room:
                raise misfit(f"The heading {quoted(content.heading)} is too long for the page.")
            return [heading.at(live.x, rule_y - 2 - heading.height), Shape(rule, 1.5)]
        outer: Anchor = "start" if self.furniture.mirrored and page % 2 == 0 else "end"
        size = (
            max(style.sizes.small, 9)
            if style.text.width(content.heading, 9, "bold") < live.width
            else style.sizes.small
        )
        heading = style.text.paragraph(
            content.heading, live.width, size, "bold", outer, leading=1.15
        )
        items: list[Item] = [
            heading.at(live.x, rule_y - 3 - heading.height),
            Shape(rule, style.drawing.min_line),
        ]
        both = (
            style.text.width(content.heading, size, "bold")
            + style.text.width(self.furniture.title, size)
            + 3 * size
        )
        if self.furniture.title and both <= live.width:
            title = style.text.paragraph(
                self.furniture.title, live.width, size, anchor="start" if outer == "end" else "end"
            )
            items.append(title.at(live.x, rule_y - 3 - title.height))
        return items

    def foot(self, content: UnnumberedPage, page: int) -> tuple[list[Item], Box | None]:
        """The items, and where the page number is."""
        live, size = self.live(page), max(self.style.sizes.small, 9)
        address = self._address() if content.slots and not content.solved else None
        items: list[Item] = []
        if address:
            items.append(
                address.at(live.centre[0] - address.width / 2, live.bottom - address.height)
            )
        if not self.furniture.page_numbers:
            return items, None
        width = self.style.text.width(str(page), size, "bold")
        x = live.x if self.furniture.mirrored and page % 2 == 0 else live.right - width
        if not (self.furniture.mirrored or self.style.captions.player):
            x = live.centre[0] - width / 2
        y = live.bottom - self.style.sizes.small * DESCENT
        return [*items, Text(x, y, str(page), size, "bold")], Box(x, y - size, width, size * 1.2)


class PageSetup(NamedTuple):
    trim: tuple[float, float]
    margins: MarginRequest
    printer: Printer | None
    furniture: Furniture

    def frame(self, style: Style, pages: int = 0) -> Frame:
        """For a book of this length, which sets a printer's gutter."""
        margins = margins_for(self.margins, self.trim, self.printer, pages)
        return Frame(self.trim, margins, style, self.furniture)
