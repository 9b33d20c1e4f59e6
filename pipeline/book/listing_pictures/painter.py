"""What the pictures are made of: grounds, sheets of paper and lettering, in the theme's manner."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from pipeline.book.cover.palette import PAPER, SMALL_TYPE_CONTRAST, legible, themed_palette
from pipeline.book.listing_pictures.model import SIDE, TOP, Showcase
from pipeline.book.ornaments import lozenge
from pipeline.colour import LARGE_TYPE_CONTRAST, as_rgb, contrast, mixed
from pipeline.figure import (
    BLACK,
    WHITE,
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
TAG_PADDING = 0.6  # ems
PITCH = TOP / 2  # of the pattern
FILLED_CELLS = ((0, 0), (1, 1), (2, 0), (4, 0))  # from each top corner
LEAST_CONTRAST = 1.25  # between a shape and its ground
CREAM = (0.995, 0.98, 0.95)
WHOLE = Box(0, 0, SIDE, SIDE)


def sheet(page: Figure, room: Box, turn: float = 0, widest: float = SIDE) -> Layer:
    """As large as the room allows, and then turned about its middle."""
    across, down, centre = page.width / 2, page.height / 2, room.centre
    scale = min(room.height / page.height, min(room.width, widest) / page.width)
    corners = (
        complex(*centre) + complex(x * across, y * down) * scale * 1j ** (turn / 90)
        for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
    )
    placed = Group(*centre, (page.at(-across, -down),), scale=scale, turn=turn)
    return Layer((placed,), polygon(*((each.real, each.imag) for each in corners)), LIFT)


class Painter:
    def __init__(self, case: Showcase) -> None:
        self.style, self.words = case.style, case.style.words
        self.setter = replace(case.style.text, least_size=LEAST_TYPE)
        self.display = case.style.theme.display
        self.is_round = case.style.theme.corners == "round"
        palette = themed_palette(as_rgb(case.colour), case.style.theme.colours)
        self.strong = as_rgb(case.colour)
        self.deep, self.gold = as_rgb(palette.band), as_rgb(palette.accent)
        self.on_strong = self.ink_on(self.strong, least=LARGE_TYPE_CONTRAST)
        tints = {
            "plain": mixed(WHITE, self.strong, 0.13),
            "poster": mixed(CREAM, self.deep, 0.05),
        }
        warm = mixed(CREAM, case.style.theme.colours.get("highlight", self.strong), 0.2)
        self.pale = tints.get(self.display, warm)
        self.on_pale = self.ink_on(self.pale, self.strong, self.deep, least=LARGE_TYPE_CONTRAST)
        # The cover stands on it, so it must differ from the cover's own colour.
        is_dark = contrast(self.deep, self.strong) < LEAST_CONTRAST
        self.floor = mixed(self.strong, WHITE, 0.22) if is_dark else self.deep
        if self.display == "poster" and not is_dark:
            self.floor = as_rgb(palette.second)
        self.text_ink = self.ink_on(self.pale, self.floor, self.deep)

    @staticmethod
    def ink_on(ground: Ink, *preferred: Ink, least: float = SMALL_TYPE_CONTRAST) -> Ink:
        ink = legible(ground, *preferred, least=least)
        return ink if ink in preferred else WHITE if ink == PAPER else BLACK

    def ground(self, ink: Ink, box: Box = WHOLE) -> list[Item]:
        """A colour, with a faint pattern of the theme's."""
        faint = mixed(ink, WHITE, 0.5 if ink == self.pale else 0.07)
        return [Shape(rectangle(box), fill=ink), *self._pattern(box, faint)]

    def _pattern(self, box: Box, ink: Ink) -> Iterator[Item]:
        pitch = PITCH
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

    def top_ornaments(self, ground: Ink, turn: int = 0) -> Iterator[Item]:
        """Ornaments for the strip at the top, which a shop's crop takes off."""
        motif, y = self.style.motif, TOP / 2
        if motif and self.display != "framed":
            for at in range(7):
                x = 80 + 140 * at
                yield Shape(circle(x, y, 46), fill=WHITE)
                yield motif[(turn + at) % len(motif)].at(x, y, 64, 9 * (-1) ** at)
        elif self.display == "framed":
            ink = mixed(self.gold, self.deep, 0.15) if ground == self.pale else self.gold
            rules = (*polyline((300, y), (468, y)), *polyline((532, y), (700, y)))
            yield Shape(rules, 2, ink=ink)
            yield from (lozenge(x, y, reach, ink) for x, reach in ((482, 5), (500, 9), (518, 5)))
        else:
            inks = self.gold, self.strong if ground == self.pale else self.pale, self.floor
            for at, (column, row) in enumerate(FILLED_CELLS):
                for left in (column * PITCH, SIDE - (column + 1) * PITCH):
                    cell = Box(left, row * PITCH, PITCH, PITCH).inset(4 * self.is_round)
                    yield Shape(rectangle(cell, 12 * self.is_round), fill=inks[at % len(inks)])

    def foot(self, text: str, at: Point, room: float, ink: Ink) -> list[Item]:
        """On two lines if it is long, and left out if even those would be too small to read."""
        block = self.setter.fitted(text, room, 92, 42, "heading", "middle", ink)
        is_legible = all(each.size >= 22 for each in block.items if isinstance(each, Text))
        return [block.at(at[0] - room / 2, at[1] - block.height / 2)] * is_legible

    def line(
        self,
        text: str,
        at: Point,
        room: float,
        size: float,
        ink: Ink,
        role: Role = "heading",
    ) -> Text:
        """Centred on its height, and smaller if it must be."""
        size = min(size, room / (self.setter.width(text, 1, role) or 1))
        return Text(at[0], baseline(at[1], size), text, size, role, "middle", ink)

    def tag_size(self, text: str, room: float, size: float) -> float:
        return min(size, room / (self.setter.width(text, 1, "bold") + 2 * TAG_PADDING))

    def tag(self, text: str, room: float, size: float, behind: Ink) -> Figure:
        """A label on a shape of its own width."""
        size = self.tag_size(text, room, size)
        plain = self.on_pale if behind == WHITE else self.pale
        is_lost = contrast(self.gold, behind) < LEAST_CONTRAST
        ground = plain if is_lost or self.display == "framed" else self.gold
        box = Box(0, 0, self.setter.width(text, size, "bold") + 2 * TAG_PADDING * size, size * 1.7)
        words = self.line(text, box.centre, room, size, self.ink_on(ground, self.text_ink), "bold")
        shape = Shape(rectangle(box, box.height / 2 * self.is_round), fill=ground)
        return Figure(*box[2:], (shape, words))

    def tick(self, x: float, y: float, radius: float) -> list[Item]:
        box = Box(x, y, 0, 0).inset(-radius)
        shape = rectangle(box) if self.display == "poster" else circle(x, y, radius)
        points = ((-0.42, 0.02), (-0.12, 0.32), (0.44, -0.3))
        mark = polyline(*((x + across * radius, y + down * radius) for across, down in points))
        return [
            Shape(shape, fill=self.on_pale),
            Shape(mark, radius * 0.21, ink=self.ink_on(self.on_pale, least=3), soft=self.is_round),
        ]
