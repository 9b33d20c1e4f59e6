"""A class pack: one sheet for each pupil, and the teacher's key."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pipeline.book.captions import Captions, puzzle_captions, solution_captions
from pipeline.book.grids import choose_sheet
from pipeline.book.leaves import Frame, UnnumberedPage, grid_leaves, place_card
from pipeline.book.margins import margins_for
from pipeline.book.model import Book, Listing
from pipeline.book.style import CaptionOptions, Style
from pipeline.book.teaching import brief_rules
from pipeline.config.plan import Config
from pipeline.config.settings import PER_PAGE
from pipeline.errors import quoted, refuse
from pipeline.figure import Box, Figure, Item, Page, Shape, Text, polyline

KEY_PER_PAGE = 12
NAME_BAND = 3.8  # its height, in type sizes
NAME_SHARE = 0.62  # of the line that the name and the date share


class Handout(NamedTuple):
    pupil: str  # empty for a sheet to write a name on
    listings: list[Listing]


def lay_out_sheets(config: Config, handouts: Sequence[Handout], style: Style) -> Book:
    settings = config.settings
    frame = Frame(
        settings.page.size, margins_for(config, None, 0), style, has_head=bool(settings.title)
    )
    rules = brief_rules(handouts[0].listings, settings.rules, frame.body().width, style)
    band = style.sizes.body * NAME_BAND + (rules.height + style.sizes.body if rules else 0)
    count = len(handouts[0].listings)
    wanted = config.sections[0].per_page or min(n for n in PER_PAGE if n >= count)
    if wanted < count:
        cause = f"Each pupil has {count} puzzles, but the sheet has room for {wanted}."
        raise config.refuse(("layout",), cause, "Lower 'count' or raise 'layout'.")
    everyones = [listing for handout in handouts for listing in handout.listings]
    captions = partial(puzzle_captions, style=style)
    room = (frame.body().width, frame.body().height - band)
    with config.blaming("layout"):
        sheet = choose_sheet(
            everyones, captions, room, style, solved=False, wanted=wanted, most=wanted
        )
    book = Book(frame.trim, frame.margins)
    for page, handout in enumerate(handouts, 1):
        (leaf,) = grid_leaves(handout.listings, sheet, settings.title, solved=False)
        leaf.opens, body = True, frame.body(page)
        with config.blaming("class"):
            items = [*frame.head(leaf, page), *_name_lines(handout.pupil, page, body, style)]
        items += [rules.at(body.x, body.y + style.sizes.body * NAME_BAND)] if rules else []
        for slot in leaf.slots:
            item, spot, _ = place_card(
                slot, body.moved(0, band), page, captions(slot.listing), style, solved=False
            )
            items.append(item)
            book.puzzles.append(spot)
        figure = Figure(*frame.trim, (*items, *frame.foot(leaf, page)[0]))
        book.pages.append(Page(figure, bookmark=handout.pupil))
    return book


def _name_lines(pupil: str, number: int, body: Box, style: Style) -> list[Item]:
    """An unnamed sheet shows its number, which is how the key finds it."""
    size, y = style.sizes.body, body.y + style.sizes.body * 1.9
    split = body.x + body.width * NAME_SHARE
    name, date = style.words("class.name"), style.words("class.date")
    start = body.x + style.text.width(name, size, "bold") + size / 2
    lines = (
        *polyline((start, y + 3), (split - size, y + 3)),
        *polyline(
            (split + style.text.width(date, size, "bold") + size / 2, y + 3),
            (body.right - 1, y + 3),
        ),
    )
    items: list[Item] = [
        Text(body.x, y, name, size, "bold"),
        Text(split, y, date, size, "bold"),
        Shape(lines, max(0.6, style.drawing.min_line)),
    ]
    if not pupil:
        sheet = style.words("class.sheet", number=number)
        return [
            *items,
            Text(body.right, y + 5 + style.sizes.small, sheet, style.sizes.small, anchor="end"),
        ]
    written = style.text.fitted(
        pupil, split - 2 * size - start, size * 2.2, style.sizes.strong, anchor="start"
    )
    if written.height > size * 2.2:
        raise refuse(f"The name {quoted(pupil)} is too long for the sheet.", "Shorten it.")
    return [*items, written.at(start + size / 2, y + 4 - written.height)]


def key_label(handout: Handout, number: int, style: Style, *, shared: bool) -> str:
    return "" if shared else handout.pupil or style.words("class.sheet", number=number)


def lay_out_key(config: Config, handouts: Sequence[Handout], style: Style, *, shared: bool) -> Book:
    """In hand-out order. Where all sheets are the same, one set of answers serves."""
    settings, style = config.settings, replace(style, captions=CaptionOptions())
    frame = Frame(
        settings.page.size, margins_for(config, None, 0), style, settings.title, True, True, True
    )
    listings = [
        listing._replace(note=key_label(handout, number, style, shared=shared))
        for number, handout in enumerate(handouts[:1] if shared else handouts, 1)
        for listing in handout.listings
    ]

    def captions(listing: Listing) -> Captions:
        return solution_captions(listing, style, label=listing.note)

    with config.blaming("class"):
        wanted = config.sections[0].solutions_per_page
        sheet = choose_sheet(
            listings,
            captions,
            frame.body()[2:],
            style,
            solved=True,
            wanted=wanted,
            most=KEY_PER_PAGE,
        )
    leaves: list[UnnumberedPage] = grid_leaves(
        listings, sheet, style.words("class.key"), solved=True
    )
    leaves[0].opens = True
    book = Book(frame.trim, frame.margins)
    for page, leaf in enumerate(leaves, 1):
        items = [*frame.head(leaf, page), *frame.foot(leaf, page)[0]]
        for slot in leaf.slots:
            item, spot, _ = place_card(
                slot, frame.body(page), page, captions(slot.listing), style, solved=True
            )
            items.append(item)
            book.solutions.append(spot)
        book.pages.append(Page(Figure(*frame.trim, tuple(items))))
    return book
