"""Turns figures into PDF drawing operators."""

import io
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from math import cos, radians, sin
from typing import Any

from pikepdf import Pdf
from reportlab.lib.utils import ImageReader

from pipeline.figure import (
    Anchor,
    Group,
    Ink,
    Insert,
    Item,
    Outline,
    Picture,
    Role,
    Row,
    Segment,
    Shape,
    Text,
)
from pipeline.render.pdf.embedding import Embedding
from pipeline.text.fonts import Fonts

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
FILL_OPERATORS = {1: "g", 3: "rg", 4: "k"}
FORM_REACH = 4000  # a shared group's bounding box, which need only be large enough

# A font's name, a code, and where its glyph starts and ends in thousandths of an em.
SetGlyph = tuple[str, str, float, float]
# By the last mark, the next, and how many cells apart they are.
Steps = dict[tuple[str, str, int], tuple[str, str]]


@lru_cache(16_384)
def number(value: float) -> str:
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


@lru_cache(256)
def colour(ink: Ink, *, stroke: bool = False) -> str:
    parts = ink if isinstance(ink, tuple) else (ink,)
    operator = " ".join([*map(number, parts), FILL_OPERATORS[len(parts)]])
    return operator.upper() if stroke else operator


@lru_cache(512)
def path_operators(shape: Shape) -> str:
    if not shape.outline:
        return ""
    parts = []
    if shape.fill is not None:
        parts.append(colour(shape.fill))
    if shape.line:
        ends = "1 J 1 j" if shape.soft else "2 J 0 j"
        parts.append(f"{colour(shape.ink, stroke=True)} {number(shape.line)} w {ends}")
    parts.append(_traced(shape.outline))
    parts.append("S" if shape.fill is None else "B" if shape.line else "f")
    return " ".join(parts)


def _traced(outline: Outline) -> str:
    return " ".join(map(_segment, outline))


@lru_cache(16_384)
def _segment(segment: Segment) -> str:
    command, values = segment
    parts = [number(-value if index % 2 else value) for index, value in enumerate(values)]
    return " ".join([*parts, OPERATORS[command]])


class Painter:
    """Draws with the origin at the top left, so every y is negated."""

    def __init__(self, canvas: Any, fonts: Fonts) -> None:
        self.canvas, self.fonts = canvas, fonts
        self.emit = canvas.addLiteral
        self.forms: dict[tuple[Item, ...], str] = {}
        self.inserts: dict[Insert, str] = {}  # the names of the forms that hold their places
        self.embedding = Embedding()
        self.glyphs = lru_cache(8192)(self._glyphs)
        self.steps: dict[tuple[float, Role, str], Steps] = defaultdict(dict)
        self.shown = lru_cache(8192)(self._shown)

    def paint(self, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Row):
                self._row(item)
            elif isinstance(item, Text):
                self._text(item)
            elif isinstance(item, Shape):
                self.emit(path_operators(item))
            elif isinstance(item, Group):
                self._group(item)
            elif isinstance(item, Insert):
                self._insert(item)
            else:
                self._picture(item)

    def embed_fonts(self, pdf: Pdf) -> None:
        """Into the saved canvas, whose pages and forms share one dictionary of fonts.

        The first takes the place of the unembedded Helvetica that ReportLab selects on each page.
        """
        if not self.embedding.subsets:
            self.glyphs(" ", "regular", 0, "start")
        if pdf.pages:
            self.embedding.write(pdf, pdf.pages[0].Resources.Font)

    def _glyphs(self, text: str, role: Role, tracking: float, anchor: Anchor) -> list[SetGlyph]:
        """Measured from the anchor."""
        line = self.fonts.line(text, role, tracking)
        origin, glyphs = line.anchored(anchor), []
        for each in line.clusters:
            font, code, width = self.embedding.code(each.cluster, line.tracking)
            left = 1000 * (each.x - origin)
            glyphs.append((font, code, left, left + width))
        return glyphs

    def _shown(
        self, text: str, role: Role, tracking: float, anchor: Anchor, size: float
    ) -> tuple[float, str]:
        """Where a line starts, from its anchor, and the operators that show it."""
        glyphs = self.glyphs(text, role, tracking, anchor)
        if not glyphs:
            return 0, ""
        pen = start = glyphs[0][2]
        operators = []
        for font, run in groupby(glyphs, lambda glyph: glyph[0]):
            data = ""
            for _, code, left, right in run:
                data += code if abs(pen - left) < 0.01 else f">{number(pen - left)}<{code}"
                pen = right
            shown = f"[<{data}>]TJ".replace("<>", "") if ">" in data else f"<{data}> Tj"
            operators.append(f"{font} {number(size)} Tf {shown}")
        return start * size / 1000, " ".join(operators)

    def _text(self, text: Text) -> None:
        start, shown = self.shown(text.text, text.role, text.tracking, text.anchor, text.size)
        if shown:
            place = f"{number(text.x + start)} {number(-text.y)} Td"
            self.emit(f"{colour(text.ink)} BT {place} {shown} ET")

    def _row(self, row: Row) -> None:
        """One string for the whole row, with a gap before each glyph, unless the font changes."""
        pitch, size = 1000 * row.pitch / row.size, number(row.size)  # in thousandths of an em
        parts, first, last, before = [], "", "", 0
        steps = self.steps[pitch, row.role, size]
        for index, mark in enumerate(row.marks):
            if mark:
                key = last, mark, index - before
                if key not in steps:
                    steps[key] = self._step(last, mark, key[2] * pitch, row.role, size)
                font, part = steps[key]
                parts.append(part)
                first, last, before = first or font, mark, index
        if parts:
            start = f"{first} {size} Tf {number(row.x)} {number(-row.y)} Td"
            self.emit(f"{colour(row.ink)} BT {start} [{''.join(parts)}]TJ ET")

    def _step(self, last: str, mark: str, apart: float, role: Role, size: str) -> tuple[str, str]:
        """A mark's first font, and the part of a row's string that leads to it from the last."""
        glyphs = self._mark(mark, role)
        current, _, _, pen = self._mark(last, role)[-1] if last else (glyphs[0][0], "", 0, 0)
        part = ""
        for font, code, left, right in glyphs:
            part += "" if font == current else f"]TJ {font} {size} Tf ["
            part += f"{pen - apart - left:.1f}<{code}>"
            current, pen = font, apart + right
        return glyphs[0][0], part

    def _mark(self, mark: str, role: Role) -> list[SetGlyph]:
        return self.glyphs(mark, role, 0, "middle") or self.glyphs(" ", role, 0, "middle")

    def _group(self, group: Group) -> None:
        across = group.scale * cos(radians(group.turn))
        down = group.scale * sin(radians(group.turn))
        matrix = "1 0 0 1"
        if group.turn or group.scale != 1:
            matrix = f"{across:.6f} {-down:.6f} {down:.6f} {across:.6f}"
        self.emit(f"q {matrix} {number(group.x)} {number(-group.y)} cm")
        if group.shared:
            self.canvas.doForm(self._form(group))
        else:
            self.paint(group.items)
        self.emit("Q")

    def _form(self, group: Group) -> str:
        name = self.forms.get(group.items)
        if name is None:
            name = self.forms[group.items] = f"S{len(self.forms)}"
            self.canvas.beginForm(name, -FORM_REACH, -FORM_REACH, FORM_REACH, FORM_REACH)
            self.paint(group.items)
            self.canvas.endForm()
        return name

    def _insert(self, insert: Insert) -> None:
        if insert not in self.inserts:
            self.inserts[insert] = f"I{len(self.inserts)}"
            self.canvas.beginForm(self.inserts[insert])
            self.canvas.endForm()
        self.emit(f"q 1 0 0 1 0 {number(-insert.height)} cm")
        self.canvas.doForm(self.inserts[insert])
        self.emit("Q")

    def _picture(self, picture: Picture) -> None:
        box = picture.box
        if picture.cut:
            self.emit(f"q {_traced(picture.cut)} W n")
        self.canvas.drawImage(
            ImageReader(io.BytesIO(picture.jpeg)), box.x, -box.bottom, box.width, box.height
        )
        if picture.cut:
            self.emit("Q")
