"""The cover's design: a tilted puzzle over scattered tiles, and a blurb on the back."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import product
from math import ceil

from pipeline.book.blocks import stack
from pipeline.book.captions import kind_title, level_span
from pipeline.book.cover.geometry import Wrap
from pipeline.book.cover.model import SMALLEST_TYPE, CoverDesign
from pipeline.book.cover.palette import PAPER, Palette
from pipeline.book.misfit import misfit
from pipeline.book.model import Imprint, Listing
from pipeline.book.parts.front_matter import artwork
from pipeline.book.style import LARGE_PRINT, Style
from pipeline.figure import INCH, Box, Figure, Group, Item, Shape, Text, baseline, circle, rectangle
from pipeline.puzzles.stream import Stream
from pipeline.text.typesetter import ASCENT

MARGIN = 0.4 * INCH  # the design's own, where the printer asks for less
OVERHANG = 2.0  # for letters that reach past their width
BYLINE_SHARE, MOST_BYLINE_SHARE = 0.12, 0.25  # of the height
LEAST_BESIDE_BARCODE = 1.2 * INCH
TILES_ACROSS = 9
MAX_KINDS_LISTED = 6


class TiledDesign:
    def __init__(
        self,
        imprint: Imprint,
        design: CoverDesign,
        listings: Sequence[Listing],
        style: Style,
        wrap: Wrap,
        palette: Palette,
    ) -> None:
        self.imprint, self.design, self.listings = imprint, design, listings
        self.style, self.wrap, self.palette = style, wrap, palette
        self.width, self.height = wrap.width, wrap.height
        self.unit = min(self.width, self.height * 0.75) / 100
        self.margin = max(MARGIN, wrap.safe + OVERHANG)
        self.least_type = max(SMALLEST_TYPE, style.drawing.min_type)

    def front(self) -> list[Item]:
        style, imprint, unit = self.style, self.imprint, self.unit
        room = self.width - 2 * max(self.margin, 8 * unit)
        parts = [
            style.text.fitted(
                imprint.title, room, self.height * 0.23, 16 * unit, "heading", ink=self.palette.ink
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
                    ink=self.palette.highlight,
                )
            )
        title = stack(parts, unit)
        top = max(self._title_top(16 * unit), (self.height * 0.33 - title.height) * 0.62)
        byline, bleed = self._byline(room), self.wrap.bleed
        band_top = self.height - self.wrap.safe - byline.height
        band = Box(0, band_top, self.width + bleed, self.height - band_top + bleed)
        stage_top = max(top + title.height + 4 * unit, self.height * 0.33)
        side = min(66 * unit, (band.y - stage_top) * 0.86)
        middle = (stage_top + band.y) / 2 - unit
        return [
            *self._tiles(stage_top, band.y),
            Shape(rectangle(band), fill=self.palette.band),
            title.at((self.width - room) / 2, top),
            self._card(self.design.front_sample, self.width / 2 - unit, middle, side, -4),
            self._badge(
                min(self.width / 2 + side * 0.5, self.width - self.margin - 12 * unit),
                middle + side * 0.44,
            ),
            byline.at((self.width - room) / 2, band.y),
        ]

    def _title_top(self, size: float) -> float:
        """The highest that the title may start, given accents that rise above its line."""
        above, _ = self.style.fonts.reach(self.imprint.title, "heading")
        return self.margin + max(0, above - ASCENT) * size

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
        return [Shape(outline, fill=self.palette.pale)]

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
            fill=self.palette.shadow,
        )
        return Group(
            x,
            y,
            (shadow, Shape(rectangle(card, radius), fill=PAPER), grid.at(face.x, face.y)),
            turn=turn,
        )

    def _badge(self, x: float, y: float) -> Group:
        radius, count = 12 * self.unit, str(len(self.listings))
        size = min(radius * 0.85, radius * 1.45 / self.style.text.width(count, 1, "heading"))
        word = self.style.words("cover.puzzles", count=len(self.listings)).upper()
        items = (
            Shape(circle(0, 0, radius), fill=self.palette.accent),
            Text(
                0,
                baseline(-radius * 0.14, size),
                count,
                size,
                "heading",
                "middle",
                self.palette.on_accent,
            ),
            Text(
                0,
                radius * 0.52,
                word,
                max(self.least_type, radius * 0.25),
                "heading",
                "middle",
                self.palette.on_accent,
            ),
        )
        return Group(x, y, items, turn=8)

    def _byline(self, room: float) -> Figure:
        """From the band's top to the safe area's foot. It grows to hold a long name."""
        style, words = self.style, self.style.words
        claims = (
            [level_span([listing.puzzle for listing in self.listings], words)]
            if style.captions.level
            else []
        )
        claims += [words("cover.large_print")] if self.design.large_print else []
        height = self.height * BYLINE_SHARE
        lines = [
            (" · ".join(claims).upper(), 4.2, self.palette.accent),
            (self.imprint.author, 3.8, self.palette.ink),
        ]
        fit = partial(style.text.fitted, width=room, height=height * 0.47, role="heading")
        block = stack(
            fit(text, size=size * self.unit, ink=ink) for text, size, ink in lines if text
        )
        if block.height > self.height * MOST_BYLINE_SHARE:
            raise misfit("The author's name is too long for the cover.").about("author")
        height = max(height, block.height + 2 * OVERHANG)
        top = min(
            (height + self.wrap.safe / 2 - block.height) / 2, height - block.height - OVERHANG
        )
        return Figure(room, height, (block.at(0, top),))

    def back(self) -> list[Item]:
        unit, left = self.unit, max(self.margin, 11 * self.unit)
        room, (publisher, lowest) = self.width - 2 * left, self._publisher(left)
        top, floor = max(self._title_top(6.5 * unit), 12 * unit), lowest - 4 * unit
        text = self._blurb(room, floor - top)
        items: list[Item] = [text.at(left, top)]
        spare = floor - top - text.height - 8 * unit
        samples = self.design.back_samples
        side = min(spare * 0.9, room / len(samples) * 0.92, 44 * unit)
        for index, listing in enumerate(samples if side > 18 * unit else ()):
            x = self.width / 2 + (index - (len(samples) - 1) / 2) * side * 1.1
            items.append(
                self._card(listing, x, floor - spare / 2 - unit, side, 3 if index % 2 else -3)
            )
        return items + publisher

    def _publisher(self, left: float) -> tuple[list[Item], float]:
        """Beside the barcode or else above it, and how far down the rest of the back may come."""
        space, publisher = self.wrap.barcode, self.imprint.publisher
        if not publisher:
            return [], space.y
        fit = partial(
            self.style.text.fitted,
            publisher,
            height=space.height - MARGIN / 2,
            size=2.8 * self.unit,
            role="bold",
            anchor="start",
            ink=self.palette.ink,
        )
        beside = space.x - left - self.unit
        if beside >= LEAST_BESIDE_BARCODE:
            name = fit(width=beside)
            top = self.height - self.margin - name.height
        else:
            name = fit(width=self.width - 2 * left)
            top = space.y - self.unit - name.height
        return [name.at(left, top)], min(top, space.y)

    def _blurb(self, room: float, height: float) -> Figure:
        style, words = self.style, self.style.words
        counts = Counter(kind_title(listing.puzzle.board, words) for listing in self.listings)
        facts = [f"{title}: {words('book.count', count=count)}" for title, count in counts.items()]
        heading = style.text.fitted(
            self.imprint.title,
            room,
            height * 0.25,
            6.5 * self.unit,
            "heading",
            "start",
            self.palette.ink,
        )
        least = ceil(self.least_type)
        preferred = round(LARGE_PRINT) if self.design.large_print else 9
        for size in range(max(preferred, least, round(3.2 * self.unit)), least - 1, -1):
            blurb = (self.design.blurb or words("cover.blurb")).split("\n")
            parts = [
                heading,
                *(style.text.paragraph(text, room, size, ink=self.palette.ink) for text in blurb),
            ]
            listed = facts if len(facts) <= MAX_KINDS_LISTED else []
            parts.append(
                stack(
                    style.text.paragraph(fact, room, size, "bold", ink=self.palette.highlight)
                    for fact in listed
                )
            )
            if (text := stack(parts, size)).height <= height:
                return text
        raise misfit("The blurb is too long for the back cover.").about("cover", "blurb")
