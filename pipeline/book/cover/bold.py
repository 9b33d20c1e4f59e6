"""`bold`: two blocks of colour, a huge title set flush left, and the count beside the puzzle."""

from pipeline.book.cover import back
from pipeline.book.cover.lettering import lettered
from pipeline.book.cover.palette import legible
from pipeline.book.cover.template import NOTHING, Template
from pipeline.figure import Box, Figure, Item, Shape, rectangle

LEAST_COLUMN = 25  # beside the puzzle, in units
LEAST_BLOCK = 36  # the height that the count and the logo need


class Bold(Template):
    @property
    def edge(self) -> float:
        return max(self.margin + self.unit, 7.5 * self.unit)

    def front(self) -> list[Item]:
        texts, unit, palette, edge = self.texts, self.unit, self.palette, self.edge
        room, bleed = self.width - 2 * edge, self.wrap.bleed
        volume = self.pill(texts.volume, room * 0.4, 3.6, palette.second)
        across = room - volume.width - 3 * unit
        author = self.label(texts.author, across, 4.2, self.small_ink, anchor="start")
        row = max(volume.height, author.height)
        top, floor = edge + row + 4 * unit * bool(row), self.height - edge
        subtitle = self.label(texts.subtitle, room, 5, self.small_ink, anchor="start")
        tall = min(self.height * 0.33, (floor - top - subtitle.height) * 0.4)
        title = self.title((room, tall), 32, (palette.ink,), "start", 0.92, 1.3)
        head = self.column([title, subtitle], 3, centred=False)
        free = self.room_between(top + head.height + 5 * unit, floor)
        side = min(room - LEAST_COLUMN * unit, free, 72 * unit)
        card = self.card(
            self.design.front_sample,
            (self.width - edge - side / 2, floor - side / 2),
            side,
            plain=True,
        )
        split = floor - min(free, max(side * 0.8, LEAST_BLOCK * unit))
        block = Box(0, split, self.width + bleed, self.height - split + bleed)
        facts = self._facts(room - side * bool(card.items) - 4 * unit, floor - split - 4 * unit)
        return [
            Shape(rectangle(block), fill=palette.second),
            author.at(edge, edge + (row - author.height) / 2),
            volume.at(self.width - edge - volume.width, edge),
            head.at(edge, top + (free - side) * 0.6),
            facts.at(edge, split + 4 * unit),
            card,
        ]

    def _facts(self, width: float, height: float) -> Figure:
        """The count at the top of its column, and the logo at the foot."""
        texts, ground = self.texts, self.palette.second
        strong, ink = legible(ground, self.palette.accent, least=3), legible(ground)
        logo = self.logo(width, min(9 * self.unit, height / 4), ground)
        lines = [
            self.label(texts.noun, width, 5.4, strong, "heading", "start", lines=1),
            *(self.label(claim, width, 3.8, ink, anchor="start") for claim in texts.claims),
        ]
        spare = height - logo.height - self.column(lines, 1).height - 3 * self.unit
        self.room_between(self.least_type * bool(texts.number), spare)
        largest = min(
            22 * self.unit, width / self.style.text.width(texts.number or "0", 1, "heading")
        )
        number = lettered(
            texts.number, self.style, (width, spare), largest * 0.99, (strong,), "start"
        )
        column = self.column([number, *lines], 1, centred=False)
        return Figure(width, height, (column.at(0, 0), logo.at(0, height - logo.height)))

    def back(self) -> list[Item]:
        unit, palette, left, bleed = self.unit, self.palette, self.edge, self.wrap.bleed
        room, ground = self.width - 2 * left, palette.second
        ink, strong = legible(ground), legible(ground, palette.accent)
        name, name_top = back.publisher(self, left, ink, ground)
        floor, title = back.floor_above(self, name_top), NOTHING
        if self.texts.back_title:
            space = room, self.height * 0.13
            title = lettered(
                self.texts.back_title, self.style, space, 10 * unit, (palette.ink,), "start"
            )
        split = left + title.height + 5 * unit
        top = split + 6 * unit
        text = back.blurb(self, (room, floor - top), (ink, ink, strong), headed=False)
        below = top + text.height + 4 * unit
        block = Box(-bleed, split, self.width + bleed, self.height - split + bleed)
        return [
            Shape(rectangle(block), fill=ground),
            title.at(left, left),
            text.at(left, top),
            *back.samples(self, Box(left, below, room, floor - below), 0, flush=True),
            name.at(left, name_top),
        ]
