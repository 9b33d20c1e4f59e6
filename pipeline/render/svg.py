"""Writes a figure as SVG at its physical size. Letters are outlines, so no font is needed."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from xml.sax.saxutils import escape, quoteattr

from pipeline.colour import hex_code
from pipeline.figure import (
    MM,
    Anchor,
    Figure,
    Group,
    Ink,
    Item,
    Outline,
    Picture,
    Role,
    Row,
    Shape,
    Text,
    placed,
)
from pipeline.render.numbers import number
from pipeline.text.face import Cluster
from pipeline.text.fonts import Fonts

GLYPH_UNITS = 1000  # to an em

# A text as an attribute, and how each glyph's element starts, with its distance from the anchor.
SetLine = tuple[str, list[tuple[str, float]]]


def to_svg(figure: Figure, fonts: Fonts, title: str, *, on_paper: bool = True) -> str:
    writer = _Writer(fonts, _recurring(figure))
    body = "\n".join(writer.elements(figure.items))
    width, height = number(figure.width), number(figure.height)
    glyphs = "\n".join(
        f'<path id="{name}" d="{_glyph_data(cluster)}"/>' for cluster, name in writer.glyphs.items()
    )
    paper = f'<rect width="{width}" height="{height}" fill="#fff"/>\n'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{number(figure.width / MM)}mm" height="{number(figure.height / MM)}mm"'
        f' viewBox="0 0 {width} {height}" role="img">\n<title>{escape(title)}</title>\n'
        f"<defs>\n{glyphs}\n</defs>\n{paper if on_paper else ''}"
        f"{body}\n</svg>\n"
    )


def _recurring(figure: Figure) -> set[tuple[Item, ...]]:
    groups = (item for item, _ in placed(figure.items) if isinstance(item, Group) and item.shared)
    return {items for items, count in Counter(each.items for each in groups).items() if count > 1}


@lru_cache(2048)
def path_data(outline: Outline) -> str:
    return "".join(command + " ".join(map(number, values)) for command, values in outline)


@lru_cache(2048)
def _glyph_data(cluster: Cluster) -> str:
    return "".join(
        command + " ".join(number(round(value * GLYPH_UNITS, 1)) for value in values)
        for command, values in cluster.outline()
    )


def _colour(ink: Ink | None) -> str:
    return "none" if ink is None else hex_code(ink)


class _Writer:
    def __init__(self, fonts: Fonts, recurring: set[tuple[Item, ...]]) -> None:
        self.fonts, self.recurring = fonts, recurring
        self.stored: dict[tuple[Item, ...], str] = {}
        self.glyphs: dict[Cluster, str] = {}
        self.lines = lru_cache(1024)(self._line)
        self.pictures: dict[Picture, str] = {}

    def elements(self, items: Iterable[Item]) -> Iterator[str]:
        for item in items:
            if isinstance(item, Shape):
                yield self._shape(item)
            elif isinstance(item, Text):
                yield self._text(item)
            elif isinstance(item, Row):
                yield from self._row(item)
            elif isinstance(item, Group):
                move = f"translate({number(item.x)} {number(item.y)})"
                yield f'<g transform="{move} rotate({item.turn:g}) scale({item.scale:g})">'
                yield from self._contents(item)
                yield "</g>"
            elif isinstance(item, Picture):
                yield self._picture(item)
            else:
                raise TypeError("only a PDF can hold a page of another")

    def _contents(self, group: Group) -> Iterator[str]:
        if not (group.shared and group.items in self.recurring):
            yield from self.elements(group.items)
        elif group.items in self.stored:
            yield f'<use xlink:href="#{self.stored[group.items]}"/>'
        else:
            name = self.stored[group.items] = f"s{len(self.stored)}"
            yield from (f'<g id="{name}">', *self.elements(group.items), "</g>")

    def _picture(self, picture: Picture) -> str:
        """A picture that recurs is stored once."""
        if picture in self.pictures:
            return f'<use xlink:href="#{self.pictures[picture]}"/>'
        name = self.pictures[picture] = f"p{len(self.pictures)}"
        x, y, width, height = map(number, picture.box)
        cut = f'<clipPath id="{name}-cut"><path d="{path_data(picture.cut)}"/></clipPath>'
        clipped = f' clip-path="url(#{name}-cut)"' if picture.cut else ""
        return (
            f'{cut if picture.cut else ""}<image id="{name}"{clipped} x="{x}" y="{y}"'
            f' width="{width}" height="{height}" preserveAspectRatio="none"'
            f' xlink:href="data:image/jpeg;base64,{b64encode(picture.jpeg).decode()}"/>'
        )

    def _shape(self, shape: Shape) -> str:
        data = path_data(shape.outline)
        ends = (
            'stroke-linecap="round" stroke-linejoin="round"'
            if shape.soft
            else 'stroke-linecap="square"'
        )
        stroke = f' stroke="{_colour(shape.ink)}" stroke-width="{number(shape.line)}" {ends}'
        return f'<path d="{data}" fill="{_colour(shape.fill)}"{stroke if shape.line else ""}/>'

    def _row(self, row: Row) -> Iterator[str]:
        fill = _colour(row.ink)
        for x, y, mark in row.cells():
            yield _placed(self.lines(mark, row.size, row.role, "middle", 0), x, number(y), fill)

    def _text(self, text: Text) -> str:
        line = self.lines(text.text, text.size, text.role, text.anchor, text.tracking)
        return _placed(line, text.x, number(text.y), _colour(text.ink))

    def _line(self, text: str, size: float, role: Role, anchor: Anchor, tracking: float) -> SetLine:
        line = self.fonts.line(text, role, tracking)
        origin, scale = line.anchored(anchor), f"{size / GLYPH_UNITS:.6f}"
        uses = []
        for each in line.clusters:
            if not each.cluster.text.isspace():
                name = self.glyphs.setdefault(each.cluster, f"g{len(self.glyphs)}")
                start = f'<use xlink:href="#{name}" transform="matrix({scale} 0 0 -{scale}'
                uses.append((start, (each.x - origin) * size))
        return quoteattr(text), uses


def _placed(line: SetLine, x: float, y: str, fill: str) -> str:
    label, uses = line
    glyphs = "".join([f'{start} {number(x + offset)} {y})"/>' for start, offset in uses])
    return f'<g aria-label={label} fill="{fill}">{glyphs}</g>'
