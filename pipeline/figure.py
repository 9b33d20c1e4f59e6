"""Figures and pages as data, for any device. Lengths are points from the top-left corner."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

MM = 72 / 25.4
INCH = 72.0
CAP_HEIGHT = 0.72  # of the type size; digits are as tall as capitals
PICTOGRAM_SIDE = 100.0
CIRCLE_HANDLE = 0.5523  # how far a Bezier handle reaches for a quarter circle

Cmyk = tuple[float, float, float, float]
Rgb = tuple[float, float, float]  # a press gets it as CMYK
Ink = float | Cmyk | Rgb  # a float is a grey, from 0 (black) to 1
BLACK, WHITE = 0.0, 1.0
TINT = 0.86

# What stands in a grid's cells is "given" or "answer".
Role = Literal["regular", "bold", "italic", "bold-italic", "heading", "given", "answer"]
Anchor = Literal["start", "middle", "end"]
Point = tuple[float, float]
Placer = Callable[[float, float], Point]
Segment = tuple[str, tuple[float, ...]]  # M, L, C or Z, as in SVG
Outline = tuple[Segment, ...]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.right and self.y <= y <= self.bottom

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)


class Shape(NamedTuple):
    outline: Outline
    line: float = 0  # the stroke's width; 0 for none
    fill: Ink | None = None
    ink: Ink = BLACK
    soft: bool = False  # round ends and corners, not square ones


class Text(NamedTuple):
    """One line, with y on its baseline."""

    x: float
    y: float
    text: str
    size: float
    role: Role = "regular"
    anchor: Anchor = "start"
    ink: Ink = BLACK
    tracking: float = 0  # space added between letters, in ems


class Row(NamedTuple):
    """Marks centred on x, x + pitch and so on. With `columns`, it wraps a pitch lower each time."""

    x: float
    y: float
    pitch: float
    marks: Sequence[str]
    size: float
    role: Role = "regular"
    ink: Ink = BLACK
    columns: int = 0

    def cells(self) -> Iterator[tuple[float, float, str]]:
        """Each mark that is not empty, with the middle of its baseline."""
        for index, mark in enumerate(self.marks):
            if mark:
                line, column = divmod(index, self.columns or len(self.marks))
                yield self.x + column * self.pitch, self.y + line * self.pitch, mark


class Picture(NamedTuple):
    box: Box
    jpeg: bytes
    cut: Outline = ()  # only what lies inside it shows


class Insert(NamedTuple):
    """A page of a PDF, as `render.inserts` has prepared it, with its top-left corner at 0, 0."""

    width: float
    height: float
    pdf: bytes
    page: int  # from 0


class Group(NamedTuple):
    """Items scaled, turned clockwise by degrees, then moved by x and y.

    A `shared` group recurs, so a device may store it once. One with a `label` can be drawn again
    from that label, so a recording leaves its items out.
    """

    x: float
    y: float
    items: tuple["Item", ...]
    shared: bool = False
    scale: float = 1
    turn: float = 0
    label: tuple[str | float, ...] = ()


Item = Shape | Text | Row | Picture | Insert | Group


class Figure(NamedTuple):
    width: float
    height: float
    items: tuple[Item, ...]

    def at(self, x: float, y: float) -> Group:
        return Group(x, y, self.items)


class Pictogram(NamedTuple):
    """A picture that stands for something, within a square of side PICTOGRAM_SIDE."""

    name: str
    items: tuple[Item, ...]
    lines: Outline = ()  # its line work alone, where that is known

    def at(self, x: float, y: float, side: float, turn: float = 0) -> Group:
        """Centred on x and y."""
        centred = Group(-PICTOGRAM_SIDE / 2, -PICTOGRAM_SIDE / 2, self.items, shared=True)
        return Group(x, y, (centred,), scale=side / PICTOGRAM_SIDE, turn=turn)


class Link(NamedTuple):
    box: Box
    target: int | str  # a page number or a web address


class Page(NamedTuple):
    figure: Figure
    links: tuple[Link, ...] = ()
    bookmark: str = ""


def length_text(points: float) -> str:
    return f"{round(points / MM + 0.0049, 2):g} mm ({round(points / INCH, 3):g} in)"


def size_text(width: float, height: float) -> str:
    return f"{width / MM:.1f} × {height / MM:.1f} mm ({width / INCH:.3f} × {height / INCH:.3f} in)"


def baseline(middle: float, size: float) -> float:
    """Where to set digits or capitals so that they are centred on `middle`."""
    return middle + size * CAP_HEIGHT / 2


def flatten(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group):
            yield from flatten(item.items)
        else:
            yield item


def placed(
    items: Iterable[Item], shift: complex = 0, factor: complex = 1
) -> Iterator[tuple[Item, Placer]]:
    """Every item and group, with the function that takes its coordinates to the figure's."""

    def place(x: float, y: float) -> Point:
        point = shift + factor * complex(x, y)
        return point.real, point.imag

    for item in items:
        yield item, place
        if isinstance(item, Group):
            turned = factor * item.scale * 1j ** (item.turn / 90)
            yield from placed(item.items, complex(*place(item.x, item.y)), turned)


def polyline(*points: Point) -> Outline:
    return (("M", points[0]), *(("L", point) for point in points[1:]))


def polygon(*points: Point) -> Outline:
    return (*polyline(*points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    if radius:
        return rounded(box, (radius,) * 4)
    return polygon((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))


def rounded(box: Box, radii: Sequence[float]) -> Outline:
    """The corners' radii go clockwise from the top left."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    (a, b, c, d), near = radii, 1 - CIRCLE_HANDLE
    return (
        ("M", (left + a, top)),
        ("L", (right - b, top)),
        ("C", (right - b * near, top, right, top + b * near, right, top + b)),
        ("L", (right, bottom - c)),
        ("C", (right, bottom - c * near, right - c * near, bottom, right - c, bottom)),
        ("L", (left + d, bottom)),
        ("C", (left + d * near, bottom, left, bottom - d * near, left, bottom - d)),
        ("L", (left, top + a)),
        ("C", (left, top + a * near, left + a * near, top, left + a, top)),
        ("Z", ()),
    )


@lru_cache(1024)
def circle(x: float, y: float, radius: float) -> Outline:
    return rectangle(Box(x - radius, y - radius, 2 * radius, 2 * radius), radius)


@lru_cache(1024)
def star(x: float, y: float, radius: float) -> Outline:
    tips = [1j ** (point * 0.4 - 1) * radius * (0.48 if point % 2 else 1) for point in range(10)]
    return polygon(*((x + tip.real, y + tip.imag) for tip in tips))
