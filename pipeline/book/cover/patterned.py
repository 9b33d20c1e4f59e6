"""`pattern`: fat lettering and a tilted puzzle, on a wallpaper of the motif's pictures."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from pipeline.book.blocks import beside
from pipeline.book.cover import back
from pipeline.book.cover.lettering import shadowed
from pipeline.book.cover.palette import INK, PAPER, legible
from pipeline.book.cover.template import Template
from pipeline.book.ornaments import lozenge
from pipeline.figure import (
    PICTOGRAM_SIDE,
    Box,
    Figure,
    Item,
    Pictogram,
    Shape,
    circle,
    rectangle,
    star,
)
from pipeline.pictures import in_one_ink

PITCH, PICTURE = 15.5, 10.0  # of the wallpaper, in units
TURNS = (-14, 9, -5, 16, 0, -10, 12)
STICKER = 9.5  # its radius, in units


class Pattern(Template):
    def front(self) -> list[Item]:
        texts, unit, palette = self.texts, self.unit, self.palette
        edge = max(self.margin + unit, 7 * unit)
        room, inks = self.width - 2 * edge, (palette.ink, palette.highlight)
        title = self.title((room, self.height * 0.28), 30, inks, leading=0.94, stretch=1.4)
        above = [
            shadowed(title, palette.shadow if palette.ink == PAPER else PAPER),
            self.label(texts.subtitle, room, 5, self.small_ink),
            self._pills(room),
        ]
        head = self.column(above, 2.4)
        byline = self.label(texts.author or texts.publisher, room * 0.8, 4.6, self.small_ink)
        foot = self.column([byline, self.logo(room / 3, 8 * unit, palette.ground)], 1)
        top, floor = edge, self.height - self.margin - foot.height
        free = self.room_between(top + head.height, floor)
        side = min(70 * unit, (free - 4 * unit) * 0.89)
        top += (free - side) * 0.12
        middle = (top + head.height + floor) / 2
        clear = [Box(room * 0.3, floor, self.width - room * 0.6, foot.height)] * bool(foot.items)
        card = self.card(self.design.front_sample, (self.width / 2, middle), side, 4)
        return [
            *self._wallpaper(clear, is_front=True),
            self.centred(head, top),
            self.centred(foot, floor),
            *self._stickers(middle, side),
            card,
        ]

    def _pills(self, room: float) -> Figure:
        texts, palette, gap = self.texts, self.palette, 1.5 * self.unit
        volume = self.pill(texts.volume, room * 0.35, 4.4, palette.accent)
        counted = self.pill(texts.facts, room, 4.4, palette.second)
        if volume.items and counted.items and volume.width + gap + counted.width <= room:
            return beside([volume, counted], gap)
        return self.column([volume, counted], 1.5)

    def _wallpaper(self, clear: Sequence[Box], *, is_front: bool) -> list[Item]:
        """It runs off the edges where there is bleed, and never over a fold."""
        ink, side, pitch = self.palette.pale, PICTURE * self.unit, PITCH * self.unit
        pictures = [in_one_ink(each, ink) for each in self.style.motif] or self._confetti()
        half, items = side * 0.6, list[Item]()
        loose = half * 1.5 * bool(self.wrap.bleed)
        rows, columns = ceil(self.height / pitch), round(self.width / pitch)
        across, down = self.width / columns, self.height / rows
        for row, column in product(range(rows), range(columns + 1)):
            x, y = (column + 0.5 + row % 2 / 2) * across, (row + 0.5) * down
            if x + half > self.width + loose:
                continue
            x, number = x if is_front else self.width - x, row * 5 + column
            near = (box.inset(-half) for box in clear)
            if not any(box.x < x < box.right and box.y < y < box.bottom for box in near):
                turn = TURNS[(row * 3 + column) % len(TURNS)]
                items.append(pictures[number % len(pictures)].at(x, y, side, turn))
        return items

    def _confetti(self) -> list[Pictogram]:
        middle, ink = PICTOGRAM_SIDE / 2, self.palette.pale
        shapes = (
            Shape(star(middle, middle, 46), fill=ink),
            Shape(circle(middle, middle, 26), fill=ink),
            Shape(rectangle(Box(22, 22, 56, 56), 12), fill=ink),
            lozenge(middle, middle, 34, ink),
        )
        return [Pictogram("", (shape,)) for shape in shapes]

    def _stickers(self, middle: float, side: float) -> list[Item]:
        """The motif in full colour, peeping out on both sides of the card."""
        motif, items = self.style.motif, list[Item]()
        room = (self.width - side) / 2 - self.wrap.safe / 2
        radius = min(STICKER * self.unit, room * 0.55, side * 0.2)
        places = ((-1, -0.27), (1, 0.29), (1, -0.2), (-1, 0.22)) if radius > 4 * self.unit else ()
        for (way, drop), picture, share in zip(
            places, motif[::-1], (1, 1, 0.78, 0.78), strict=False
        ):
            own = radius * share
            x = self.width / 2 + way * (side / 2 + own * 0.86) - drop * side * 0.07
            items += self._sticker(picture, x, middle + drop * side, own, way * 10)
        return items

    def _sticker(
        self, picture: Pictogram, x: float, y: float, radius: float, turn: float
    ) -> list[Item]:
        return [
            Shape(circle(x, y, radius), fill=self.palette.accent),
            Shape(circle(x, y, radius * 0.9), fill=PAPER),
            picture.at(x, y, radius * 1.25, turn),
        ]

    def spine_ornament(self) -> tuple[list[Item], float]:
        radius, motif = min(self.wrap.spine_room / 2, 14), self.style.motif
        if radius < 6 or not motif:
            return [], self.margin
        sticker = self._sticker(motif[-1], 0, self.margin + radius, radius, 0)
        return sticker, self.margin + 3 * radius

    def back(self) -> list[Item]:
        unit, palette = self.unit, self.palette
        left, pad = max(self.margin, 9 * unit), 5.5 * unit
        name, name_top = back.publisher(self, left, self.small_ink, palette.ground)
        room, floor = self.width - 2 * left, back.floor_above(self, name_top)
        top, strong = left + 2 * unit, legible(PAPER, palette.ground, palette.band)
        text = back.blurb(
            self, (room - 2 * pad, floor - top - 2 * pad), (strong, INK, strong), "middle"
        )
        panel = Box(left, top, room, text.height + 2 * pad if text.items else 0)
        area = Box(left, panel.bottom + 4 * unit, room, floor - panel.bottom - 4 * unit)
        return [
            *self._wallpaper([Box(left, name_top, *name[:2])] * bool(name.items), is_front=False),
            *([self._panel(panel, text, pad).at(0, 0)] if text.items else []),
            *back.samples(self, area, 4),
            name.at(left, name_top),
        ]

    def _panel(self, box: Box, text: Figure, pad: float) -> Figure:
        radius, unit = 4 * self.unit, self.unit
        items = (
            Shape(rectangle(box.moved(unit, unit * 1.2), radius), fill=self.palette.shadow),
            Shape(rectangle(box, radius), fill=PAPER),
            text.at(box.x + pad, box.y + pad),
        )
        return Figure(self.width, self.height, items)
