"""Turns figures into PDF drawing operators, in grey or CMYK only."""

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, radians, sin
from typing import Any

from reportlab.lib.utils import ImageReader

from pipeline.figure import Group, Ink, Item, Picture, Role, Row, Shape, Text
from pipeline.text.fonts import Face, Fonts, lato

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
FORM_REACH = 4000  # a shared group's bounding box, which need only be large enough


@lru_cache(16_384)
def number(value: float) -> str:
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def colour(ink: Ink, *, stroke: bool = False) -> str:
    operator = f"{' '.join(map(number, ink))} k" if isinstance(ink, tuple) else f"{number(ink)} g"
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
    for command, values in shape.outline:
        parts += [number(-value if index % 2 else value) for index, value in enumerate(values)]
        parts.append(OPERATORS[command])
    parts.append("S" if shape.fill is None else "B" if shape.line else "f")
    return " ".join(parts)


class Painter:
    """Draws with the origin at the top left, so every y is negated."""

    def __init__(self, canvas: Any, fonts: Fonts) -> None:
        self.canvas, self.fonts = canvas, fonts
        self.emit = canvas.addLiteral
        self.forms: dict[tuple[Item, ...], str] = {}
        self.encoded = lru_cache(8192)(self._encoded)
        self.mark = cache(self._mark)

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
            else:
                self._picture(item)

    def _encoded(self, face: Face, text: str) -> list[tuple[str, str]]:
        document = self.canvas._doc
        chunks = face.font.splitString(text, document)
        return [(face.font.getSubsetInternalName(n, document), data.hex()) for n, data in chunks]

    def _text(self, text: Text) -> None:
        x = text.x - ANCHORS[text.anchor] * self.fonts.width(text.text, text.size, text.role)
        shown = " ".join(
            f"{font} {number(text.size)} Tf <{data}> Tj"
            for face, run in self.fonts.runs(text.text, text.role)
            for font, data in self.encoded(face, run)
        )
        if shown:
            self.emit(f"{colour(text.ink)} BT {number(x)} {number(-text.y)} Td {shown} ET")

    def _mark(self, mark: str, role: Role) -> tuple[str, str, float]:
        ((font, data),) = self.encoded(lato(role), mark)
        return font, f"<{data}>", 1000 * lato(role).width(mark)

    def _row(self, row: Row) -> None:
        """One string for the whole row, with a gap before each mark. Marks are plain ASCII."""
        pitch = 1000 * row.pitch / row.size  # in thousandths of an em
        pen, parts, font = 0.0, [], ""
        for index, mark in enumerate(row.marks):
            if mark:
                font, code, width = self.mark(mark, row.role)
                left = index * pitch - width / 2
                parts.append(f"{pen - left:.1f}{code}")
                pen = left + width
        start = f"{font} {number(row.size)} Tf {number(row.x)} {number(-row.y)} Td"
        shown = f"[{''.join(parts)}]TJ"
        self.emit(
            f"{colour(row.ink)} BT {start} {f'3 Tr {shown} 0 Tr' if row.unseen else shown} ET"
        )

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

    def _picture(self, picture: Picture) -> None:
        box = picture.box
        self.canvas.drawImage(
            ImageReader(io.BytesIO(picture.jpeg)), box.x, -box.bottom, box.width, box.height
        )
