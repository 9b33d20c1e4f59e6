"""What the pictures are made of: grounds, sheets of paper and lettering, in the theme's manner."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from pipeline.book.cover.palette import legible, themed_palette
from pipeline.book.listing_pictures.model import SIDE, Showcase
from pipeline.book.ornaments import lozenge
from pipeline.colour import as_rgb, mixed
from pipeline.figure import (
    BLACK,
    WHITE,
    Anchor,
    Box,
    Figure,
    Group,
    Ink,
    Item,
    Point,
    Role,
    Shape,
    Text,
    baseline,
    circle,
    polygon,
    polyline,
    rectangle,
)
from pipeline.render.collage import Layer

LIFT = 13.0
LEAST_TYPE = 9.0
CREAM = (0.995, 0.98, 0.95)
WHOLE = Box(0, 0, SIDE, SIDE)


def sheet(page: Figure, centre: Point, height: float, turn: float = 0) -> Layer:
    across, down = page.width / 2, page.height / 2
    scale = height / page.height
    corners = (
        complex(*centre) + complex(x * across, y * down) * scale * 1j ** (turn / 90)
        for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    )
    placed = Group(*centre, (page.at(-across, -down),), scale=scale, turn=turn)
    return Layer((placed,), polygon(*((each.real, each.imag) for each in corners)), LIFT)


class Props:
    def __init__(self, case: Showcase) -> None:
        self.style, self.words = case.style, case.style.words
        self.setter = replace(case.style.text, least_size=LEAST_TYPE)
        self.display = case.style.theme.display
        self.is_round = case.style.theme.corners == "round"
        palette = themed_palette(as_rgb(case.colour), case.style.theme.colours)
        self.strong = as_rgb(case.colour)
        self.deep, self.gold = as_rgb(palette.band), as_rgb(palette.accent)
        self.on_strong = _on(self.strong, least=3.2)
        warm = mixed(CREAM, case.style.theme.colours.get("highlight", self.strong), 0.2)
        self.pale = mixed(WHITE, self.deep, 0.07) if self.display == "poster" else warm
        self.on_pale = _on(self.pale, self.strong, self.deep, least=3.2)
        self.text_ink = _on(self.pale, self.deep)

    def ground(self, ink: Ink, box: Box = WHOLE) -> list[Item]:
        """A colour, with a faint pattern of the theme's."""
        faint = mixed(ink, WHITE, 0.5 if ink == self.pale else 0.07)
        return [Shape(rectangle(box), fill=ink), *self._pattern(box, faint)]

    def _pattern(self, box: Box, ink: Ink) -> Iterator[Item]:
        pitch = 62.5
        xs = [pitch * step for step in range(round(SIDE / pitch) + 1)]
        ys = [box.y + pitch * step for step in range(1, ceil(box.height / pitch))]
        if self.display in ("plain", "poster"):
            lines = [polyline((x, box.y + 1), (x, box.bottom - 1)) for x in xs]
            lines += [polyline((0, y), (SIDE, y)) for y in ys]
            yield Shape(sum(lines, ()), 2, ink=ink)
            return
        for row, y in enumerate(ys):
            for x in (each + row % 2 * pitch / 2 for each in xs):
                is_dot = self.display == "pictures"
                yield Shape(circle(x, y, 9), fill=ink) if is_dot else lozenge(x, y, 6, ink)

    def trimming(self, middle: float, ground: Ink, turn: int = 0) -> list[Item]:
        """A row of ornaments, for the strip that a shop's crop takes off."""
        motif = self.style.motif
        if self.display == "pictures" and motif:
            return [
                motif[(turn + at) % len(motif)].at(80 + 140 * at, middle, 76, 9 * (-1) ** at)
                for at in range(7)
            ]
        if self.display == "framed":
            ink = self.gold if ground != self.pale else mixed(self.gold, self.deep, 0.15)
            rules = (
                *polyline((300, middle), (468, middle)),
                *polyline((532, middle), (700, middle)),
            )
            jewels = ((482, 5), (500, 9), (518, 5))
            return [Shape(rules, 2, ink=ink), *(lozenge(x, middle, r, ink) for x, r in jewels)]
        return []

    def line(
        self,
        text: str,
        at: Point,
        room: float,
        size: float,
        ink: Ink,
        role: Role = "heading",
        anchor: Anchor = "middle",
    ) -> Text:
        """Centred on its height, and smaller if it must be."""
        size = min(size, room / (self.setter.width(text, 1, role) or 1))
        return Text(at[0], baseline(at[1], size), text, size, role, anchor, ink)

    def tag(self, text: str, room: float, size: float, ground: Ink) -> Figure:
        """A label on a shape of its own width."""
        pad, height = size * 0.65, size * 1.75
        ink = _on(ground, self.deep)
        words = self.line(text, (pad, height / 2), room - 2 * pad, size, ink, "bold", "start")
        box = Box(0, 0, self.setter.width(text, words.size, "bold") + 2 * pad, height)
        return Figure(
            *box[2:], (Shape(rectangle(box, height / 2 * self.is_round), fill=ground), words)
        )

    def tick(self, x: float, y: float, radius: float) -> list[Item]:
        box = Box(x, y, 0, 0).inset(-radius)
        shape = rectangle(box) if self.display == "poster" else circle(x, y, radius)
        points = ((-0.42, 0.02), (-0.12, 0.32), (0.44, -0.3))
        mark = polyline(*((x + across * radius, y + down * radius) for across, down in points))
        return [
            Shape(shape, fill=self.on_pale),
            Shape(mark, radius * 0.21, ink=_on(self.on_pale, least=3), soft=self.is_round),
        ]


def _on(ground: Ink, *wishes: Ink, least: float = 4.5) -> Ink:
    ink = legible(ground, *wishes, least=least)
    return ink if ink in wishes else WHITE if min(as_rgb(ink)) > 0.5 else BLACK
