"""`tiles`: a tilted puzzle and a badge over scattered tiles, with a band at the foot."""

from functools import partial
from itertools import product

from pipeline.book.blocks import stack
from pipeline.book.cover import back
from pipeline.book.cover.palette import legible
from pipeline.book.cover.template import OVERHANG, Template
from pipeline.book.misfit import misfit
from pipeline.figure import Box, Figure, Group, Item, Shape, Text, baseline, circle, rectangle
from pipeline.puzzles.stream import Stream
from pipeline.text.typesetter import ASCENT

BYLINE_SHARE, MOST_BYLINE_SHARE = 0.12, 0.25  # of the height
TILES_ACROSS = 9
BADGE = 10.5  # its radius, in units


class Tiles(Template):
    def front(self) -> list[Item]:
        unit, bleed = self.unit, self.wrap.bleed
        room = self.width - 2 * max(self.margin, 8 * unit)
        head = self._head(room)
        top = max(self._title_top(16 * unit), (self.height * 0.33 - head.height) * 0.62)
        byline = self._byline(room)
        band_top = self.height - self.wrap.safe - byline.height
        band = Box(0, band_top, self.width + bleed, self.height - band_top + bleed)
        area_top = max(top + head.height + 4 * unit, self.height * 0.33)
        return [
            *self._tiles(area_top, band.y),
            Shape(rectangle(band), fill=self.palette.band),
            self.centred(head, top),
            self.centred(byline, band.y),
            *self._puzzle(area_top, band.y),
        ]

    def _head(self, room: float) -> Figure:
        texts, unit, palette = self.texts, self.unit, self.palette
        fit = partial(self.style.text.fitted, width=room)
        parts = [self.pill(texts.volume, room, 3.6, palette.accent)]
        if texts.title:
            tall = self.height * 0.23
            title = fit(texts.title, height=tall, size=16 * unit, role="heading", ink=palette.ink)
            parts.append(self.measured(title))
        if texts.subtitle:
            tall, ink = self.height * 0.08, palette.highlight
            parts.append(fit(texts.subtitle, height=tall, size=4.8 * unit, role="bold", ink=ink))
        return self.column(parts, 1)

    def _title_top(self, size: float) -> float:
        """The highest that the title may start, given accents that rise above its line."""
        above, _ = self.style.fonts.reach(self.texts.title, "heading")
        return self.margin + max(0, above - ASCENT) * size

    def _tiles(self, top: float, bottom: float) -> list[Item]:
        """Scattered paler cells behind the artwork, thinning out towards the title."""
        pitch, stream = self.width / TILES_ACROSS, Stream(int(self.texts.number or 0))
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

    def _puzzle(self, top: float, bottom: float) -> list[Item]:
        """The badge laps the card's white edge at the top, where the card leans away from it."""
        unit, middle = self.unit, (top + bottom) / 2 - self.unit
        radius = min(BADGE * unit, self.room_between(top, bottom) * 0.4) * bool(self.texts.number)
        across = self.width - 2 * self.margin - 2 * radius
        side = min(66 * unit, (bottom - top) * 0.86, across)
        x = self.width / 2 - radius + side * 0.025 * bool(radius)
        card = self.card(self.design.front_sample, (x, middle), side, -4)
        if not radius:
            return [card]
        beside = x + side * 0.46 + radius, middle - max(0, side * 0.45 - radius)
        return [card, self._badge(*(beside if card.items else (self.width / 2, middle)), radius)]

    def _badge(self, x: float, y: float, radius: float) -> Group:
        count, noun, ink = self.texts.number, self.texts.noun.upper(), self.palette.on_accent
        width = partial(self.style.text.width, size=1, role="heading")
        size = max(self.least_type, min(radius * 0.85, radius * 1.45 / width(count)))
        small = max(self.least_type, min(radius * 0.25, radius * 1.45 / (width(noun) or 1)))
        items = (
            Shape(circle(0, 0, radius), fill=self.palette.accent),
            Text(0, baseline(-radius * 0.14, size), count, size, "heading", "middle", ink),
            Text(0, radius * 0.52, noun, small, "heading", "middle", ink),
        )
        return Group(x, y, items, turn=8)

    def _byline(self, room: float) -> Figure:
        """From the band's top to the safe area's foot. It grows to hold a long name."""
        height, palette = self.height * BYLINE_SHARE, self.palette
        lines = [
            (
                self.style.words.facts(*self.texts.claims).upper(),
                4.2,
                legible(palette.band, palette.accent, least=3),
            ),
            (self.texts.author, 3.8, legible(palette.band, palette.ink, least=3)),
        ]
        fit = partial(self.style.text.fitted, width=room, height=height * 0.47, role="heading")
        block = stack(
            fit(text, size=size * self.unit, ink=ink) for text, size, ink in lines if text
        )
        block = self.column([block, self.logo(room / 3, 7 * self.unit, palette.band)], 1.5)
        if block.height > self.height * MOST_BYLINE_SHARE:
            raise misfit("The author's name is too long for the cover.").about("author")
        height = max(height, block.height + 2 * OVERHANG + 3 * self.unit * bool(self.style.logo))
        top = min(
            (height + self.wrap.safe / 2 - block.height) / 2, height - block.height - OVERHANG
        )
        return Figure(room, height, (block.at((room - block.width) / 2, top),))

    def back(self) -> list[Item]:
        unit, left, palette = self.unit, max(self.margin, 11 * self.unit), self.palette
        name, name_top = back.publisher(self, left, self.small_ink, palette.ground)
        room, floor = self.width - 2 * left, back.floor_above(self, name_top)
        top = max(self._title_top(6.5 * unit), 12 * unit)
        listed = legible(palette.ground, palette.highlight, self.small_ink, least=2.5)
        text = back.blurb(self, (room, floor - top), (palette.ink, self.small_ink, listed))
        below = top + text.height + 7 * unit
        area = Box(left, below, room, floor - unit - below)
        return [text.at(left, top), *back.samples(self, area), name.at(left, name_top)]
