"""A class pack: one sheet for each pupil, and the teacher's key."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pipeline.book.captions import Captions, puzzle_captions, solution_captions
from pipeline.book.drawing import place_card
from pipeline.book.frame import Frame, Furniture, PageSetup
from pipeline.book.grids import Sheet, card_spec, choose_sheet
from pipeline.book.misfit import misfit
from pipeline.book.model import Book, DrawnPage, Listing
from pipeline.book.pages import UnnumberedPage, grid_pages
from pipeline.book.parts.rules import brief_rules
from pipeline.book.style import ORDINARY, CaptionOptions, Style
from pipeline.errors import concerning, quoted
from pipeline.figure import Box, Figure, Item, Page, Shape, Text, polyline

KEY_PER_PAGE = 12
NAME_BAND = 3.8  # its height, in type sizes
NAME_SHARE = 0.62  # of the line that the name and the date share


class Handout(NamedTuple):
    pupil: str  # empty for a sheet to write a name on
    listings: list[Listing]


def check_pack(
    handouts: Sequence[Handout],
    setup: PageSetup,
    per_page: tuple[int, int | None],
    rules: bool | None,
    style: Style,
    *,
    shared: bool,
) -> None:
    """Refuse all that the sheets and the key would, without drawing a grid."""
    frame, *_ = _plan_sheets(handouts, setup, per_page[0], rules, style)
    frame.head(UnnumberedPage(setup.furniture.title, opens=True), 1)
    for number, handout in enumerate(handouts, 1):
        _name_lines(handout.pupil, number, frame.body(number), style)
    frame, pages = _plan_key(handouts, setup, per_page[1], style, shared=shared)
    frame.head(pages[0], 1)


def _plan_sheets(
    handouts: Sequence[Handout], setup: PageSetup, per_page: int, rules: bool | None, style: Style
) -> tuple[Frame, Sheet, Figure | None, float]:
    """The frame, the slots, the rules if any, and the height of what is above the slots."""
    title = setup.furniture.title
    frame = setup._replace(furniture=Furniture(has_head=bool(title))).frame(style).for_grids
    brief = brief_rules(handouts[0].listings, rules, frame.body().width, style)
    band = _name_band(style) + (brief.height + ORDINARY.body if brief else 0)
    cards = [
        card_spec(
            listing.puzzle.board,
            puzzle_captions(listing, style),
            solved=False,
            symbols=listing.symbols,
        )
        for handout in handouts
        for listing in handout.listings
    ]
    room = (frame.body().width, frame.body().height - band)
    with concerning("layout"):
        sheet = choose_sheet(cards, room, style, solved=False, wanted=per_page, most=per_page)
    return frame, sheet, brief, band


def lay_out_sheets(
    handouts: Sequence[Handout], setup: PageSetup, per_page: int, rules: bool | None, style: Style
) -> Book:
    title = setup.furniture.title
    frame, sheet, brief, band = _plan_sheets(handouts, setup, per_page, rules, style)
    drawn = []
    for number, handout in enumerate(handouts, 1):
        (content,) = grid_pages(handout.listings, sheet, title, solved=False)
        content.opens, body = True, frame.body(number)
        items = [*frame.head(content, number), *_name_lines(handout.pupil, number, body, style)]
        items += [brief.at(body.x, body.y + _name_band(style))] if brief else []
        placements = []
        for slot in content.slots:
            captions = puzzle_captions(slot.listing, style)
            item, placement, _ = place_card(
                slot, body.moved(0, band), number, captions, style, solved=False
            )
            items.append(item)
            placements.append(placement)
        figure = Figure(*frame.trim, (*items, *frame.foot(content, number)[0]))
        drawn.append(DrawnPage(Page(figure, bookmark=handout.pupil), placements))
    return Book(frame.trim, frame.margins, drawn, sheet.notes)


def _name_band(style: Style) -> float:
    """Large print has no more of it, so that its grids are as large."""
    return NAME_BAND * (ORDINARY.body if style.large else style.sizes.body)


def _name_lines(pupil: str, number: int, body: Box, style: Style) -> list[Item]:
    """An unnamed sheet shows its number, which is how the key finds it."""
    size = style.sizes.small if style.large else style.sizes.body
    y = body.y + _name_band(style) * (0.4 if style.large else 0.5)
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
            Text(
                body.right,
                y + (2 if style.large else 5) + style.sizes.small,
                sheet,
                style.sizes.small,
                anchor="end",
            ),
        ]
    room = split - 2 * size - start, max(size * 1.65, _name_band(style) * 0.58)
    written = style.text.fitted(pupil, *room, style.sizes.strong, anchor="start")
    if written.height > max(room[1], 2.6 * size * style.large):
        raise misfit(f"The name {quoted(pupil)} is too long for the sheet.")
    return [*items, written.at(start + size / 2, y + 4 - written.height)]


def key_label(handout: Handout, number: int, style: Style, *, shared: bool) -> str:
    return "" if shared else handout.pupil or style.words("class.sheet", number=number)


def _key_captions(listing: Listing, style: Style) -> Captions:
    return solution_captions(listing, style, label=listing.note)


def _plan_key(
    handouts: Sequence[Handout],
    setup: PageSetup,
    per_page: int | None,
    style: Style,
    *,
    shared: bool,
) -> tuple[Frame, list[UnnumberedPage]]:
    style = replace(style, captions=CaptionOptions())
    furniture = Furniture(
        setup.furniture.title, has_head=True, running_heads=True, page_numbers=True
    )
    frame = setup._replace(furniture=furniture).frame(style)
    listings = [
        listing._replace(note=key_label(handout, number, style, shared=shared))
        for number, handout in enumerate(handouts[:1] if shared else handouts, 1)
        for listing in handout.listings
    ]
    cards = [
        card_spec(each.puzzle.board, _key_captions(each, style), solved=True, symbols=each.symbols)
        for each in listings
    ]
    sheet = choose_sheet(
        cards, frame.body()[2:], style, solved=True, wanted=per_page, most=KEY_PER_PAGE
    )
    pages = grid_pages(listings, sheet, style.words("class.key"), solved=True)
    pages[0].opens = True
    return frame, pages


def lay_out_key(
    handouts: Sequence[Handout],
    setup: PageSetup,
    per_page: int | None,
    style: Style,
    *,
    shared: bool,
) -> Book:
    """In hand-out order. Where all sheets are the same, one set of answers serves."""
    frame, pages = _plan_key(handouts, setup, per_page, style, shared=shared)
    style, drawn = frame.style, []
    for number, content in enumerate(pages, 1):
        items, placements = [*frame.head(content, number), *frame.foot(content, number)[0]], []
        for slot in content.slots:
            item, placement, _ = place_card(
                slot,
                frame.body(number),
                number,
                _key_captions(slot.listing, style),
                style,
                solved=True,
            )
            items.append(item)
            placements.append(placement)
        drawn.append(DrawnPage(Page(Figure(*frame.trim, tuple(items))), solutions=placements))
    return Book(frame.trim, frame.margins, drawn)
