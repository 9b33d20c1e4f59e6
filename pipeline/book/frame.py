"""The page, its margins, and the furniture that goes round its body."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pipeline.book.blocks import stack
from pipeline.book.heads import FOLIO_HEIGHTS, HEAD_HEIGHTS, HEADS, Head, folio
from pipeline.book.margins import MarginRequest, margins_for
from pipeline.book.model import Margins
from pipeline.book.pages import UnnumberedPage
from pipeline.book.qr import player_address
from pipeline.book.style import ORDINARY, Style
from pipeline.figure import Anchor, Box, Figure, Item
from pipeline.printers import Printer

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
    is_tight: bool = False

    def live(self, page: int = 1) -> Box:
        left, right = self.margins.sides(page)
        outer = self.margins.outer
        return Box(left, outer, self.trim[0] - left - right, self.trim[1] - 2 * outer).inset(SAFETY)

    @cached_property
    def for_grids(self) -> "Frame":
        """Large print's head and foot take no more of a page of grids than ordinary ones do."""
        return replace(self, is_tight=True) if self.style.large else self

    @property
    def head_height(self) -> float:
        if not self.furniture.has_head:
            return 0
        size = ORDINARY.heading if self.is_tight else self.style.sizes.heading
        return HEAD_HEIGHTS.get(self.style.theme.heads, size * 1.42)

    @property
    def solution_label(self) -> str:
        """For beside each solution, where no running head says what it is."""
        return "" if self.furniture.running_heads else self.style.words("card.solution")

    @cached_property
    def _foot_lines(self) -> dict[bool, Figure | None]:
        """With the player's address, and without."""
        return {each: self._set_foot(with_address=each) for each in (True, False)}

    def _set_foot(self, *, with_address: bool) -> Figure | None:
        style, player = self.style, self.style.captions.player
        address = style.words("book.online", address=player_address(player, "ID"))
        texts = [address] * bool(player and with_address) + [style.theme.footer] * bool(
            style.theme.footer
        )
        width, size = self.live().width - 7 * style.sizes.small, style.sizes.small
        lines = [
            style.text.paragraph(text, width, size, anchor="middle", leading=1.2) for text in texts
        ]
        return stack(lines) if lines else None

    @cached_property
    def _foot_height(self) -> float:
        size = ORDINARY.small if self.is_tight else self.style.sizes.small
        number = FOLIO_HEIGHTS.get(self.style.theme.heads, size * 1.4) * self.furniture.page_numbers
        lines = self._foot_lines[True]
        height = max(number, lines.height if lines else 0)
        return height and height + FOOT_GAP

    def body(self, page: int = 1) -> Box:
        live, head = self.live(page), self.head_height and self.head_height + HEAD_GAP
        return Box(live.x, live.y + head, live.width, live.height - head - self._foot_height)

    def head(self, content: UnnumberedPage, page: int) -> tuple[Item, ...]:
        """A part's first page has its heading large. The others repeat it small, with the title."""
        if not (
            self.furniture.has_head
            and content.heading
            and not content.bare
            and (content.opens or self.furniture.running_heads)
        ):
            return ()
        is_left = self.furniture.mirrored and page % 2 == 0
        turn = page % (len(self.style.motif) or 1)
        head = Head(content.heading, self.furniture.title, content.opens, is_left, turn)
        if (key := (head, page % 2)) not in self._heads:
            band = self.live(page)._replace(height=self.head_height)
            self._heads[key] = tuple(HEADS[self.style.theme.heads](head, band, self.style))
        return self._heads[key]

    @cached_property
    def _heads(self) -> dict[tuple[Head, int], tuple[Item, ...]]:
        return {}

    def foot(self, content: UnnumberedPage, page: int) -> tuple[list[Item], Box | None]:
        """The items, and where the page number is."""
        live = self.live(page)
        lines = self._foot_lines[bool(content.slots) and not content.solved]
        items: list[Item] = []
        if lines:
            items.append(lines.at(live.centre[0] - lines.width / 2, live.bottom - lines.height))
        if not self.furniture.page_numbers:
            return items, None
        anchor: Anchor = "start" if self.furniture.mirrored and page % 2 == 0 else "end"
        if not (
            self.furniture.mirrored or self._foot_lines[True] or self.style.theme.heads == "bar"
        ):
            anchor = "middle"
        drawn, box = folio(str(page), live, anchor, self.style, tight=self.is_tight)
        return [*items, *drawn], box


class PageSetup(NamedTuple):
    trim: tuple[float, float]
    margins: MarginRequest
    printer: Printer | None
    furniture: Furniture

    def frame(self, style: Style, pages: int = 0) -> Frame:
        """For a book of this length, which sets a printer's gutter."""
        margins = margins_for(self.margins, self.trim, self.printer, pages)
        return Frame(self.trim, margins, style, self.furniture)
