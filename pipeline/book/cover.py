"""The wraparound cover: back, spine and front on one page."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from math import ceil
from pathlib import Path
from typing import NamedTuple

from pipeline.book.barcode import barcode
from pipeline.book.blocks import stack
from pipeline.book.captions import kind_title, level_span
from pipeline.book.model import Imprint, Listing
from pipeline.book.parts.front_matter import artwork
from pipeline.book.style import LARGE_PRINT, Style
from pipeline.errors import refuse
from pipeline.figure import (
    INCH,
    Box,
    Cmyk,
    Figure,
    Group,
    Item,
    Shape,
    Text,
    baseline,
    circle,
    length_text,
    rectangle,
)
from pipeline.printers import Printer
from pipeline.puzzles.stream import Stream

PAPER: Cmyk = (0, 0, 0, 0)
INK: Cmyk = (0, 0, 0, 1)
SUN: Cmyk = (0, 0.14, 0.95, 0)
NIGHT: Cmyk = (0.95, 0.75, 0.2, 0.35)
SAFE = 0.4 * INCH  # type keeps this far inside the trim
FOLD_CLEARANCE = 0.0625 * INCH
BARCODE_INSET = 0.25 * INCH
MIN_SPINE_TYPE = 7.0
SPINE_PER_TYPE = 1.15  # the width that a line of type takes, with ascenders and descenders
WANTED_DPI = 300
TILES_ACROSS = 9
MAX_KINDS_LISTED = 6


@dataclass
class Cover:
    figure: Figure
    spine: float
    notes: list[str] = field(default_factory=list)


class CoverDesign(NamedTuple):
    colour: Cmyk
    blurb: str
    image: Path | None
    barcode: bool
    large_print: bool
    front_sample: Listing  # puzzles like the book's, for pictures
    back_samples: Sequence[Listing]


def lay_out_cover(
    imprint: Imprint,
    design: CoverDesign,
    listings: Sequence[Listing],
    pages: int,
    style: Style,
    printer: Printer,
) -> Cover:
    spine = printer.spine(pages)
    if spine is None:
        mend = (
            f"Get their cover template for {pages} pages,"
            " and set 'spine' under 'print' to its width."
        )
        raise refuse(f"{printer.name} has no formula for the spine.", mend).about("print")
    # The cover is not part of the reading matter, so its small print need not be large.
    options = style.drawing._replace(min_type=printer.min_type)
    return _Designer(
        imprint, design, listings, replace(style, drawing=options), printer, spine
    ).cover(pages)


class _Designer:
    def __init__(
        self,
        imprint: Imprint,
        design: CoverDesign,
        listings: Sequence[Listing],
        style: Style,
        printer: Printer,
        spine: float,
    ) -> None:
        self.imprint, self.design, self.listings = imprint, design, listings
        self.style, self.printer, self.spine = style, printer, spine
        self.width, self.height = printer.trim
        self.unit = min(self.width, self.height * 0.75) / 100
        self.notes: list[str] = []
        self.colour = cyan, magenta, yellow, black = self.design.colour
        light = (1 - black) * (1 - 0.3 * cyan - 0.5 * magenta - 0.08 * yellow) > 0.68
        self.ink, self.accent, self.on_accent = (INK, INK, PAPER) if light else (PAPER, SUN, INK)
        # Yellow words are lost on a warm ground, and black turns it brown.
        warm = not light and cyan < 0.3 and magenta < 0.8 and black < 0.5
        self.highlight = self.ink if warm else self.accent
        self.pale: Cmyk = (cyan * 0.88, magenta * 0.86, yellow * 0.86, black * 0.8)
        self.deep: Cmyk = (
            PAPER if light else (cyan * 0.9, magenta * 0.9, yellow * 0.9, min(1, black + 0.3))
        )

        self.band = NIGHT if warm else self.deep

    def cover(self, pages: int) -> Cover:
        whole = Box(0, 0, 2 * self.width + self.spine, self.height)
        front_x = self.width + self.spine
        items = [
            Shape(rectangle(whole.inset(-self.printer.bleed)), fill=self.colour),
            *self._back(),
            *self._spine(pages),
            Group(
                front_x,
                0,
                tuple(self._own_front(image) if (image := self.design.image) else self._front()),
            ),
        ]
        return Cover(Figure(whole.width, whole.height, tuple(items)), self.spine, self.notes)

    def _own_front(self, image: Path) -> list[Item]:
        from pipeline.render.images import fitted_picture

        bleed = self.printer.bleed
        box = Box(0, -bleed, self.width + bleed, self.height + 2 * bleed)
        picture, dpi = fitted_picture(image, box)
        if dpi < WANTED_DPI - 0.5:
            pixels = " x ".join(str(ceil(side / INCH * WANTED_DPI)) for side in box[2:])
            self.notes.append(
                f"The cover picture has only {dpi:.0f} dpi and may print blurred."
                f" For {WANTED_DPI} dpi it needs {pixels} pixels."
            )
        return [picture]

    def _front(self) -> list[Item]:
        style, imprint, unit = self.style, self.imprint, self.unit
        room = self.width - 2 * max(SAFE, 8 * unit)
        parts = [
            style.text.fitted(
                imprint.title, room, self.height * 0.23, 16 * unit, "black", ink=self.ink
            )
        ]
        if imprint.subtitle:
            parts.append(
                style.text.fitted(
                    imprint.subtitle,
                    room,
                    self.height * 0.08,
                    4.8 * unit,
                    "bold",
                    ink=self.highlight,
                )
            )
        title = stack(parts, unit)
        top = max(SAFE, (self.height * 0.33 - title.height) * 0.62)
        band = Box(
            0,
            self.height * 0.855,
            self.width + self.printer.bleed,
            self.height * 0.145 + self.printer.bleed,
        )
        stage_top = max(top + title.height + 4 * unit, self.height * 0.33)
        side = min(66 * unit, (band.y - stage_top) * 0.86)
        middle = (stage_top + band.y) / 2 - unit
        return [
            *self._tiles(stage_top, band.y),
            Shape(rectangle(band), fill=self.band),
            title.at((self.width - room) / 2, top),
            self._card(self.design.front_sample, self.width / 2 - unit, middle, side, -4),
            self._badge(
                min(self.width / 2 + side * 0.5, self.width - SAFE - 12 * unit),
                middle + side * 0.44,
            ),
            self._byline(room, band.y),
        ]

    def _tiles(self, top: float, bottom: float) -> list[Item]:
        """Scattered paler cells behind the artwork, thinning out towards the title."""
        pitch, stream = self.width / TILES_ACROSS, Stream(len(self.listings))
        rows = int((bottom - top) / pitch)
        outline = tuple(
            segment
            for row, column in product(range(rows), range(TILES_ACROSS))
            if stream.below(rows + 2) >= row + 1
            for segment in rectangle(
                Box(column * pitch, bottom - (row + 1) * pitch, pitch, pitch).inset(pitch * 0.06),
                pitch * 0.14,
            )
        )
        return [Shape(outline, fill=self.pale)]

    def _card(self, sample: Listing, x: float, y: float, side: float, turn: float) -> Group:
        grid = artwork(sample, side * 0.9, self.style)
        if grid is None:
            return Group(0, 0, ())
        if grid.height > grid.width:
            grid = artwork(sample, side * 0.9 * grid.width / grid.height, self.style) or grid
        face = Box(-grid.width / 2, -grid.height / 2, grid.width, grid.height)
        card, radius = face.inset(-side * 0.05), side * 0.035
        shadow = Shape(
            rectangle(card.moved(side * 0.018, side * 0.022), radius),
            fill=INK if self.deep == PAPER else self.deep,
        )
        return Group(
            x,
            y,
            (shadow, Shape(rectangle(card, radius), fill=PAPER), grid.at(face.x, face.y)),
            turn=turn,
        )

    def _badge(self, x: float, y: float) -> Group:
        radius, count = 12 * self.unit, str(len(self.listings))
        size = min(radius * 0.85, radius * 1.45 / self.style.text.width(count, 1, "black"))
        word = self.style.words("cover.puzzles", count=len(self.listings)).upper()
        items = (
            Shape(circle(0, 0, radius), fill=self.accent),
            Text(0, baseline(-radius * 0.14, size), count, size, "black", "middle", self.on_accent),
            Text(
                0,
                radius * 0.52,
                word,
                max(MIN_SPINE_TYPE, radius * 0.25),
                "black",
                "middle",
                self.on_accent,
            ),
        )
        return Group(x, y, items, turn=8)

    def _byline(self, room: float, top: float) -> Group:
        style, words = self.style, self.style.words
        claims = (
            [level_span([listing.puzzle for listing in self.listings], words)]
            if style.captions.level
            else []
        )
        claims += [words("cover.large_print")] if self.design.large_print else []
        height = self.height - top - SAFE * 0.7
        lines = [
            (" · ".join(claims).upper(), 4.2, self.accent),
            (self.imprint.author, 3.8, self.ink),
        ]
        fit = partial(style.text.fitted, width=room, height=height / 2, weight="black")
        block = stack(
            fit(text, size=size * self.unit, ink=ink) for text, size, ink in lines if text
        )
        if block.height > height + SAFE * 0.2:
            raise refuse("The author's name is too long for the cover.", "Shorten it.").about(
                "author"
            )
        return block.at((self.width - room) / 2, top + (height - block.height) / 2 + SAFE * 0.12)

    def _back(self) -> list[Item]:
        style, imprint, unit = self.style, self.imprint, self.unit
        left = max(SAFE, 11 * unit)
        room, space = self.width - 2 * left, Box(0, 0, *self.printer.barcode)
        space = space.moved(
            self.width - BARCODE_INSET - space.width, self.height - BARCODE_INSET - space.height
        )
        top, floor = max(SAFE, 12 * unit), space.y - 4 * unit
        text = self._blurb(room, floor - top)
        items: list[Item] = [text.at(left, top), Shape(rectangle(space), fill=PAPER)]
        spare = floor - top - text.height - 8 * unit
        samples = self.design.back_samples
        side = min(spare * 0.9, room / len(samples) * 0.92, 44 * unit)
        for index, listing in enumerate(samples if side > 18 * unit else ()):
            x = self.width / 2 + (index - (len(samples) - 1) / 2) * side * 1.1
            items.append(
                self._card(listing, x, floor - spare / 2 - unit, side, 3 if index % 2 else -3)
            )
        if imprint.isbn and self.design.barcode:
            items.append(barcode(imprint.isbn, space.width, space.height).at(space.x, space.y))
        if imprint.publisher:
            name = style.text.fitted(
                imprint.publisher,
                space.x - left - unit,
                space.height - SAFE / 2,
                2.8 * unit,
                "bold",
                "start",
                self.ink,
            )
            items.append(name.at(left, self.height - SAFE - name.height))
        return items

    def _blurb(self, room: float, height: float) -> Figure:
        style, words = self.style, self.style.words
        counts = Counter(kind_title(listing.puzzle.board, words) for listing in self.listings)
        facts = [f"{title}: {words('book.count', count=count)}" for title, count in counts.items()]
        heading = style.text.fitted(
            self.imprint.title, room, height * 0.25, 6.5 * self.unit, "black", "start", self.ink
        )
        preferred = round(LARGE_PRINT) if self.design.large_print else 9
        for size in range(max(preferred, round(3.2 * self.unit)), 7, -1):
            blurb = (self.design.blurb or words("cover.blurb")).split("\n")
            parts = [
                heading,
                *(style.text.paragraph(text, room, size, ink=self.ink) for text in blurb),
            ]
            listed = facts if len(facts) <= MAX_KINDS_LISTED else []
            parts.append(
                stack(
                    style.text.paragraph(fact, room, size, "bold", ink=self.highlight)
                    for fact in listed
                )
            )
            if (text := stack(parts, size)).height <= height:
                return text
        raise refuse("The blurb is too long for the back cover.", "Shorten it.").about(
            "cover", "blurb"
        )

    def _spine(self, pages: int) -> list[Item]:
        imprint, length = self.imprint, self.height - 2 * SAFE
        if not self.spine:
            return []
        size = min(18, (self.spine - 2 * FOLD_CLEARANCE) / SPINE_PER_TYPE)
        for author in (imprint.author, ""):
            ems = self.style.text.width(imprint.title, 1, "black") + (
                self.style.text.width(author, 1, "bold") + 2
            ) * bool(author)
            if (
                fitted := min(size, length / ems)
            ) >= MIN_SPINE_TYPE and pages >= self.printer.spine_text_from:
                y = fitted * 0.3
                texts = (
                    Text(0, y, imprint.title, fitted, "black", ink=self.ink),
                    Text(length, y, author, fitted, "bold", "end", self.ink),
                )
                return [Group(self.width + self.spine / 2, SAFE, texts, turn=90)]
        self.notes.append(
            f"The spine is {length_text(self.spine)} wide and is left without text,"
            " which would not fit."
        )
        return []
