"""Pages before they have numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.book.cards.card import CardPlan
from pipeline.book.grids import Sheet
from pipeline.book.misfit import misfit
from pipeline.book.model import Listing
from pipeline.errors import quoted
from pipeline.figure import Box, Figure, Item, Link, Point


class Slot(NamedTuple):
    listing: Listing
    at: Point
    plan: CardPlan


@dataclass
class UnnumberedPage:
    """Its items and slots are placed from the body's top-left corner."""

    heading: str = ""
    opens: bool = False  # the first page of a part, which the contents list
    items: tuple[Item, ...] = ()
    slots: list[Slot] = field(default_factory=list)
    solved: bool = False
    bare: bool = False  # no head and no page number
    detail: str = ""  # under its heading in the contents
    starts_right: bool = False  # in a bound book
    notes: tuple[str, ...] = ()  # for the user
    on_trim: bool = False  # its items are placed from the page's corner instead
    links: list[Link] = field(default_factory=list)
    pointers: list[tuple[str, int, Box]] = field(default_factory=list)


def grid_pages(
    listings: Sequence[Listing], sheet: Sheet, heading: str, *, solved: bool
) -> list[UnnumberedPage]:
    pages: list[UnnumberedPage] = []
    for index, listing in enumerate(listings):
        place = index % len(sheet.slots)
        if place == 0:
            pages.append(UnnumberedPage(heading, solved=solved, notes=sheet.notes))
        pages[-1].slots.append(Slot(listing, sheet.slots[place], sheet.plan))
    return pages


def flowed(
    blocks: Iterable[Figure], height: float, gap: float, heading: str
) -> list[UnnumberedPage]:
    """Blocks down the page and on to the next. A block is never split."""
    pages, top = [UnnumberedPage(heading, opens=True)], 0.0
    for block in blocks:
        if block.height > height:
            raise misfit(f"The page is too small for the part {quoted(heading)}.")
        if top + block.height > height:
            pages.append(UnnumberedPage(heading))
            top = 0
        pages[-1].items += (block.at(0, top),)
        top += block.height + gap
    return pages
