"""Pages before they have numbers, and the furniture that goes round them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.book.captions import Captions
from pipeline.book.card import CardPlan, draw_card
from pipeline.book.grids import Sheet
from pipeline.book.model import Listing, Margins, Placement
from pipeline.book.qr import player_address
from pipeline.book.style import Style
from pipeline.errors import quoted, refuse
from pipeline.figure import Anchor, Box, Figure, Item, Link, Point, Shape, Text, polyline
from pipeline.puzzles.registry import family_of
from pipeline.text.typesetter import DESCENT

SAFETY = 1.0  # keeps overhanging letters out of the margins
HEAD_GAP = 12.0
FOOT_GAP = 8.0


class Slot(NamedTuple):
    listing: Listing
    at: Point
    plan: CardPlan


@dataclass
class UnnumberedPage:
    """Its items and slots are placed from the body's top-left corner."""

    heading: str = ""
    opens: bool = False  # the first page of a part
    items: tuple[Item, ...] = ()
    slots: list[Slot] = field(default_factory=list)
    solved: bool = False
    bare: bool = False  # no head and no page number
    pointers: list[tuple[str, int, Box]] = field(default_factory=list)


def grid_leaves(
    listings: Sequence[Listing], sheet: Sheet, heading: str, *, solved: bool
) -> list[UnnumberedPage]:
    leaves: list[UnnumberedPage] = []
    for index, listing in enumerate(listings):
        place = index % len(sheet.slots)
        if place == 0:
            leaves.append(UnnumberedPage(heading, solved=solved))
        leaves[-1].slots.append(Slot(listing, sheet.slots[place], sheet.plan))
    return leaves


def flowed(
    blocks: Iterable[Figure], height: float, gap: float, heading: str
) -> list[UnnumberedPage]:
    """Blocks down the page and on to the next. A block is never split."""
    leaves, top = [UnnumberedPage(heading, opens=True)], 0.0
    for block in blocks:
        if block.height > height:
            mend = "Use a larger page, or switch that part off."
            raise refuse(f"The page is too small for the part {quoted(heading)}.", mend)
        if top + block.height > height:
            leaves.append(UnnumberedPage(heading))
            top = 0
        leaves[-1].items += (block.at(0, top),)
        top += block.height + gap
    return leaves


def place_card(
    slot: Slot,
    body: Box,
    page: int,
    captions: Captions,
    style: Style,
    *,
    solved: bool,
    leads_to: int = 0,
) -> tuple[Item, Placement, list[Link]]:
    puzzle, plan = slot.listing.puzzle, slot.plan
    board = puzzle.board
    options = style.drawing_with(slot.listing.symbols)
    grid = family_of(board).drawing.draw(
        board, plan.width, options, puzzle.solution if solved else None
    )
    card = draw_card(plan._replace(figure_height=grid.height), grid, captions, style)
    x, y = body.x + slot.at[0], body.y + slot.at[1]
    box = Box(x, y + plan.head, plan.width, plan.width * board.rows / board.columns)
    code = card.code and card.code.moved(x, y)
    links = [Link(code, captions.address)] if code else []
    if card.reference:
        links.append(Link(card.reference.moved(x, y), leads_to))
    return (
        card.figure.at(x, y),
        Placement(page, box, Box(x, y, plan.width, card.figure.height), code),
        links,
    )


@dataclass(frozen=True)
class Frame:
    """The page, its margins, and the bands for the head and the foot."""

    trim: tuple[float, float]
    margins: Margins
    style: Style
    title: str = ""
    has_head: bool = False
    running_heads: bool = False
    page_numbers: bool = False
    bound: bool = False  # whether the furniture is mirrored

    def live(self, page: int = 1) -> Box:
        left, right = self.margins.sides(page)
        outer = self.margins.outer
        return Box(left, outer, self.trim[0] - left - right, self.trim[1] - 2 * outer).inset(SAFETY)

    @property
    def head_height(self) -> float:
        return self.style.sizes.heading * 1.42 if self.has_head else 0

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
            self.page_numbers * self.style.sizes.small * 1.4, address.height if address else 0
        )
        return Box(
            live.x, live.y + head, live.width, live.height - head - (foot and foot + FOOT_GAP)
        )

    def head(self, leaf: UnnumberedPage, page: int) -> list[Item]:
        """A part's first page has its heading large. The others repeat it small, with the title."""
        if not (self.has_head and leaf.heading and (leaf.opens or self.running_heads)):
            return []
        live, style = self.live(page), self.style
        rule_y = live.y + self.head_height
        rule = polyline((live.x + 1, rule_y), (live.right - 1, rule_y))
        room = self.head_height - 2
        if leaf.opens:
            heading = style.text.fitted(
                leaf.heading, live.width, room, style.sizes.heading, "black", "start"
            )
            if heading.height > room:
                raise refuse(
                    f"The heading {quoted(leaf.heading)} is too long for the page.", "Shorten it."
                )
            return [heading.at(live.x, rule_y - 2 - heading.height), Shape(rule, 1.5)]
        outer: Anchor = "start" if self.bound and page % 2 == 0 else "end"
        size = (
            max(style.sizes.small, 9)
            if style.text.width(leaf.heading, 9, "bold") < live.width
            else style.sizes.small
        )
        heading = style.text.paragraph(leaf.heading, live.width, size, "bold", outer, leading=1.15)
        items: list[Item] = [
            heading.at(live.x, rule_y - 3 - heading.height),
            Shape(rule, style.drawing.min_line),
        ]
        both = (
            style.text.width(leaf.heading, size, "bold")
            + style.text.width(self.title, size)
            + 3 * size
        )
        if self.title and both <= live.width:
            title = style.text.paragraph(
                self.title, live.width, size, anchor="start" if outer == "end" else "end"
            )
            items.append(title.at(live.x, rule_y - 3 - title.height))
        return items

    def foot(self, leaf: UnnumberedPage, page: int) -> tuple[list[Item], Box | None]:
        """The items, and where the page number is."""
        live, size = self.live(page), max(self.style.sizes.small, 9)
        address = self._address() if leaf.slots and not leaf.solved else None
        items: list[Item] = []
        if address:
            items.append(
                address.at(live.centre[0] - address.width / 2, live.bottom - address.height)
            )
        if not self.page_numbers:
            return items, None
        width = self.style.text.width(str(page), size, "bold")
        x = live.x if self.bound and page % 2 == 0 else live.right - width
        if not (self.bound or self.style.captions.player):
            x = live.centre[0] - width / 2
        y = live.bottom - self.style.sizes.small * DESCENT
        return [*items, Text(x, y, str(page), size, "bold")], Box(x, y - size, width, size * 1.2)
