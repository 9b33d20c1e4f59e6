"""`frame`: centred type and an upright puzzle between sprigs, within a double rule."""

from pipeline.book.cover import back
from pipeline.book.cover.palette import legible
from pipeline.book.cover.template import Template
from pipeline.book.ornaments import hairline, lozenge
from pipeline.figure import Box, Figure, Item, Shape, polyline, rectangle
from pipeline.pictures import in_one_ink

RULES_APART, LEAST_PUZZLE = 1.3, 40  # in units


class Framed(Template):
    @property
    def inset(self) -> float:
        """Of the frame. Far enough in that uneven trimming does not show."""
        return max(self.wrap.safe, 5.5 * self.unit)

    def front(self) -> list[Item]:
        unit = self.unit
        edge = self.inset + 6.5 * unit
        room = self.width - 2 * edge
        for scale in (1, 0.85, 0.7):  # many words give way to the puzzle
            head, foot = self._words(room, scale)
            top, floor = edge, self.height - edge + unit - foot.height
            side = min(54 * unit, floor - top - head.height - 14 * unit * scale, room * 0.76)
            if side >= LEAST_PUZZLE * unit:
                break
        free = self.room_between(top + head.height, floor)
        spare = free - max(0, side)
        top, floor = top + spare * 0.2, floor - spare * 0.08
        return [
            *self._frame(Box(0, 0, self.width, self.height).inset(self.inset)),
            self.centred(head, top),
            self.centred(foot, floor),
            *self._mounted_puzzle((top + head.height + floor) / 2, side),
        ]

    def _words(self, room: float, scale: float) -> tuple[Figure, Figure]:
        """Those above the puzzle, and those below."""
        texts, palette, ink = self.texts, self.palette, self.small_ink
        gold = legible(palette.ground, palette.highlight, least=3.5)
        above = [
            self.label(texts.volume, room, 3.1, gold, capitals=True),
            self.title((room, self.height * 0.26 * scale**0.5), 17.5, (palette.ink,), leading=1.08),
            *[self._divider(room * 0.56)] * (scale > 0.8),
            self.label(texts.subtitle, room, 4.6 * scale, ink, "italic"),
        ]
        below = [
            self.label(texts.facts, room, 3.1, gold, lines=1, capitals=True),
            self.label(texts.author, room, 5 * scale, ink, "heading"),
            self.logo(room / 3, 7 * self.unit * scale, palette.ground),
        ]
        return self.column(above, 2.8 * scale), self.column(below, 2 * scale**2)

    def _frame(self, box: Box) -> list[Item]:
        unit, gold = self.unit, self.palette.highlight
        inner = box.inset(RULES_APART * unit)
        corners = [(x, y) for x in (inner.x, inner.right) for y in (inner.y, inner.bottom)]
        return [
            Shape(rectangle(box), max(0.45 * unit, self._thin), ink=gold),
            Shape(rectangle(inner), self._thin, ink=gold),
            *(
                Shape(
                    rectangle(Box(x, y, 0, 0).inset(-2.2 * unit)),
                    self._thin,
                    self.palette.ground,
                    gold,
                )
                for x, y in corners
            ),
            *(lozenge(x, y, 1.4 * unit, gold) for x, y in corners),
        ]

    @property
    def _thin(self) -> float:
        return max(0.16 * self.unit, hairline(self.style))

    def _sprig(self, number: int, x: float, y: float, side: float, turn: float = 0) -> Item:
        motif, gold = self.style.motif, self.palette.highlight
        if not motif:
            return lozenge(x, y, side * 0.16, gold)
        return in_one_ink(motif[number % len(motif)], gold).at(x, y, side, turn)

    def _divider(self, width: float) -> Figure:
        side, middle = 6.5 * self.unit, width / 2
        y, gap = side / 2, side * 0.85
        rules = (*polyline((0, y), (middle - gap, y)), *polyline((middle + gap, y), (width, y)))
        line = Shape(rules, self._thin, ink=self.palette.highlight)
        return Figure(width, side, (line, self._sprig(0, middle, y, side)))

    def _mounted_puzzle(self, y: float, side: float) -> list[Item]:
        unit, x = self.unit, self.width / 2
        card = self.card(self.design.front_sample, (x, y), side, plain=True)
        if not card.items:
            return [self._sprig(1, x, y, side * 0.6)] if side > 0 else []
        mount = Box(x, y, 0, 0).inset(-side / 2 - RULES_APART * unit)
        clear = mount.x - self.inset - RULES_APART * unit
        size = min(9 * unit, clear * 0.6, side / 4)
        reach = mount.width / 2 + min(clear / 2, size * 1.2)
        sprigs = (
            self._sprig(2 + step, x + way * reach, y + step * side / 3, size, way * 18)
            for way in (-1, 1)
            for step in (-1, 0, 1)
        )
        return [Shape(rectangle(mount), self._thin, ink=self.palette.highlight), *sprigs, card]

    def spine_ornament(self) -> tuple[list[Item], float]:
        half, gap = self.wrap.spine_room / 2, RULES_APART * self.unit
        heights = (self.inset, self.inset + gap)
        rules = [
            Shape(polyline((-half, y), (half, y)), self._thin, ink=self.palette.highlight)
            for each in heights
            for y in (each, self.height - each)
        ]
        return [*rules] if half else [], max(self.margin, self.inset + gap + 4 * self.unit)

    def back(self) -> list[Item]:
        """The frame ends above the barcode, which would cut into it."""
        unit, palette, left = self.unit, self.palette, max(self.margin, self.inset)
        name, name_top = back.publisher(self, left, self.small_ink, palette.ground)
        floor = back.floor_above(self, name_top)
        frame = Box(self.inset, self.inset, self.width - 2 * self.inset, floor - self.inset)
        inner, gold = frame.inset(7.5 * unit), legible(palette.ground, palette.highlight, least=3.5)
        text = back.blurb(self, inner[2:], (palette.ink, self.small_ink, gold), "middle")
        divider = self._divider(inner.width * 0.56)
        if inner.height - text.height > divider.height + 4 * unit:
            text = self.column([divider, text], 3)
        spare = inner.height - text.height - 4 * unit
        area = Box(inner.x, inner.bottom - spare, inner.width, spare)
        cards = back.samples(self, area, 0)
        top = inner.y + (0 if cards else max(0, spare) / 2)
        return [*self._frame(frame), self.centred(text, top), *cards, name.at(left, name_top)]
