"""The pupils' sheets, each laid out at its own size."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from math import ceil
from typing import NamedTuple
from zlib import crc32

from pipeline.book.blocks import space, stack
from pipeline.book.captions import puzzle_captions
from pipeline.book.classroom.arrangement import Arrangement, Arranger
from pipeline.book.classroom.heading import name_band, subheading, too_long, week_text
from pipeline.book.classroom.leads import CLEAR, Lead
from pipeline.book.classroom.model import Handout, Pack
from pipeline.book.drawing import place_card
from pipeline.book.frame import Frame, Furniture
from pipeline.book.grids import ROOM_TO_READ, card_spec, why_wide
from pipeline.book.misfit import misfit
from pipeline.book.model import DrawnPage, Listing, Places
from pipeline.book.ornaments import parade
from pipeline.book.pages import Slot, UnnumberedPage
from pipeline.book.parts.rules import brief_rule, brief_rules
from pipeline.book.style import Style
from pipeline.errors import quoted
from pipeline.figure import Figure, Item, Page, Point

PARADE = 34.0  # the side of the motif's pictures, where there is room under the puzzles


class SheetPage(NamedTuple):
    """Planned, but not yet drawn."""

    frame: Frame
    top: Figure  # all that is between the head and the puzzles
    listings: Sequence[Listing]
    leads: Sequence[Lead]
    arranger: Arranger
    arrangement: Arrangement


class SheetPlanner:
    """Sheets of as many puzzles share one arrangement, whatever their groups, if one fits all."""

    def __init__(self, pack: Pack, trim: Point, style: Style, *, rules_first: bool = False) -> None:
        """With `rules_first` the rules come together over all the puzzles, in less room."""
        self.pack, self.style, self.rules_first = pack, style, rules_first
        furniture = Furniture(pack.title, has_head=bool(pack.title))
        self.frame = pack.setup._replace(trim=trim, furniture=furniture).frame(style).for_grids
        self.frame.head(UnnumberedPage(pack.title, opens=True), 1)  # which may not fit
        self.subheading = subheading(self.frame, pack.subtitle, week_text(pack.week, style))
        self._arrangers: dict[tuple[int, str | None, range], Arranger] = {}

    def whole(self, number: int) -> SheetPage:
        """All of a handout's puzzles on one page."""
        handout = self.pack.handouts[number - 1]
        count = len(handout.listings)
        if page := self.page(number, range(count)):
            return page
        if self.page(number, range(count), named=False):
            raise handout.misfit(too_long(handout, "sheet"))
        slots = max(count, self.pack.per_page or 0)
        what = (
            f"{slots} of these puzzles do not fit"
            if slots > 1
            else "Not even one of these puzzles fits"
        )
        where = "a page" if self.frame.trim == self.pack.setup.trim else "half a page"
        where += " in large print" * self.style.large
        why = (why_wide(each.puzzle.board, self.style) for each in handout.listings)
        raise misfit(f"{what} on {where}.{max(why, key=bool)}").about("layout")

    def spread_out(self, number: int, least: Sequence[float]) -> list[SheetPage]:
        """Over the fewest pages that leave room to write, and grids no narrower than `least`."""
        handout = self.pack.handouts[number - 1]
        places = range(len(handout.listings))
        for most in dict.fromkeys(ceil(len(places) / (pages + 1)) for pages in places):
            runs = [places[start : start + most] for start in places[::most]]
            tried = (self.page(number, run, (at, len(runs))) for at, run in enumerate(runs, 1))
            pages = [page for page in tried if page]
            if len(pages) == len(runs) and (most == 1 or _are_roomy(pages, least)):
                return pages
        who = quoted(handout.pupil) if handout.pupil else f"sheet {number}"
        raise handout.misfit(f"A puzzle for {who} does not fit on a page in large print.")

    def page(
        self, number: int, places: range, part: tuple[int, int] = (1, 1), *, named: bool = True
    ) -> SheetPage | None:
        """An unnamed sheet shows its number, which is how the key finds it."""
        handout, words, body = self.pack.handouts[number - 1], self.style.words, self.frame.body()
        aside = words.facts(
            "" if handout.pupil else words("class.sheet", number=number),
            words("class.page", number=part[0], total=part[1]) if part[1] > 1 else "",
        )
        band = name_band(handout if named else Handout("", []), aside, body.width, self.style)
        top = stack([self.subheading, band, *self._rules(handout)])
        for group in (None, handout.group):
            arranger = self._arranger(len(handout.listings), group, places)
            if arrangement := arranger.best((body.width, body.height - top.height)):
                listings = [handout.listings[at] for at in places]
                leads = self._leads(handout, places)
                return SheetPage(self.frame, top, listings, leads, arranger, arrangement)
        return None

    def _rules(self, handout: Handout) -> list[Figure]:
        """As deep on every sheet, so that the groups' grids line up."""
        if not self.rules_first:
            return []
        own = self._brief(handout) or space(0)
        return [own._replace(height=self._rules_height)]

    def _brief(self, handout: Handout) -> Figure | None:
        return brief_rules(handout.listings, self.pack.rules, self.frame.body().width, self.style)

    @cached_property
    def _rules_height(self) -> float:
        return CLEAR + max(own.height for own in map(self._brief, self.pack.handouts) if own)

    def _slots(self, count: int, places: range) -> list[int]:
        """A layout of more than the puzzles leaves slots empty, which are sized like the last."""
        spare = (self.pack.per_page or 0) - count if len(places) == count else 0
        return [*places, *[places[-1]] * spare]

    def _arranger(self, count: int, group: str | None, places: range) -> Arranger:
        if (count, group, places) not in self._arrangers:
            alike = [
                each
                for each in self.pack.handouts
                if len(each.listings) == count and group in (None, each.group)
            ]
            cards = [
                [
                    card_spec(
                        listing.puzzle.board,
                        puzzle_captions(listing, self.style),
                        solved=False,
                        symbols=listing.symbols,
                    )
                    for listing in (each.listings[at] for each in alike)
                ]
                for at in self._slots(count, places)
            ]
            leads = [self._leads(each, places) for each in alike]
            self._arrangers[count, group, places] = Arranger(cards, leads, self.style)
        return self._arrangers[count, group, places]

    def _leads(self, handout: Handout, places: range) -> list[Lead]:
        wanted = False if self.rules_first else self.pack.rules
        leads = [
            Lead(title or "", brief_rule(listing, wanted, self.style))
            for listing, title in zip_longest(handout.listings, handout.titles)
        ]
        return [leads[at] for at in self._slots(len(leads), places)]


def _are_roomy(pages: Sequence[SheetPage], least: Sequence[float]) -> bool:
    widths = [
        (page.arrangement.plans[at].width, page.arranger.cards[at].least * ROOM_TO_READ)
        for page in pages
        for at in range(len(page.listings))
    ]
    return all(width >= max(own, usual) for (width, own), usual in zip(widths, least, strict=True))


def draw_sheet(sheet: SheetPage, handout: Handout, page: int) -> DrawnPage:
    frame, arrangement = sheet.frame, sheet.arrangement
    style, body = frame.style, frame.body(page)
    room = body.moved(0, sheet.top.height)
    slots = list(map(Slot, sheet.listings, arrangement.corners, arrangement.plans))
    content = UnnumberedPage(frame.furniture.title, opens=True, slots=slots)
    # The pictures go by the name, so that they stay when the class changes.
    turn = crc32(handout.pupil.encode()) if handout.pupil else page
    at = (turn - 2 * page) % (len(style.motif) or 1)  # a head moves on by two for each page
    motif = style.motif[at:] + style.motif[:at]
    turned = replace(frame, style=replace(style, motif=motif))
    items: list[Item] = [
        *turned.head(content, page),
        sheet.top.at(body.x, body.y),
        Figure(0, 0, tuple(sheet.arranger.lead_items(sheet.leads, arrangement))).at(room.x, room.y),
    ]
    placements = []
    for slot in slots:
        captions = puzzle_captions(slot.listing, style)
        item, placement, _ = place_card(slot, room, page, captions, style, solved=False)
        items.append(item)
        placements.append(placement)
    items += _ornament(sheet, page, turn)
    figure = Figure(*frame.trim, (*items, *frame.foot(content, page)[0]))
    return DrawnPage(Page(figure, bookmark=handout.pupil), Places(placements))


def _ornament(sheet: SheetPage, page: int, turn: int) -> Iterator[Item]:
    style, body = sheet.frame.style, sheet.frame.body(page)
    spare = body.height - sheet.top.height - sheet.arrangement.bottom
    if style.motif and style.theme.display == "pictures" and spare >= 1.6 * PARADE:
        yield parade(body.width, PARADE, style, turn).at(body.x, body.bottom - PARADE - 2)
