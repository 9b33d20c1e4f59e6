"""Turns figures into content streams, and keeps what those refer to by name."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from pipeline.figure import Group, Insert, Item, Picture, Row, Shape, Text
from pipeline.render.numbers import number
from pipeline.render.pdf.embedding import Embedding
from pipeline.render.pdf.lines import Lines
from pipeline.render.pdf.operators import path_operators, traced
from pipeline.render.pdf.rows import Rows
from pipeline.text.fonts import Fonts

MARK_START, MARK_END = "/Labelled BMC", "EMC"


class Form(NamedTuple):
    operators: bytes


class Jpeg(NamedTuple):
    data: bytes


External = Form | Jpeg | Insert  # what PDF calls an XObject


class Painter:
    """Draws with the origin at the top left, so every y is negated."""

    def __init__(self, fonts: Fonts, *, marks_labels: bool = False) -> None:
        self.embedding, self.marks_labels = Embedding(), marks_labels
        self._text = Lines(fonts, self.embedding).operators
        self._row = Rows(fonts, self.embedding).operators
        self.externals: dict[str, External] = {}
        self._names: dict[object, str] = {}
        # Comparing a form's items is slow, and they are mostly the very same tuple.
        self._forms: dict[int, tuple[str, tuple[Item, ...]]] = {}

    def operators(self, items: Iterable[Item]) -> bytes:
        lines: list[str] = []
        self._paint(items, lines)
        return "\n".join(lines).encode()

    def _paint(self, items: Iterable[Item], lines: list[str]) -> None:
        for item in items:
            if isinstance(item, Row):
                lines.append(self._row(item))
            elif isinstance(item, Group):
                self._group(item, lines)
            elif isinstance(item, Text):
                lines.append(self._text(item))
            elif isinstance(item, Shape):
                lines.append(path_operators(item))
            elif isinstance(item, Insert):
                lines.append(f"{_saved_and_moved(0, item.height)} {self._name(item, item)} Do Q")
            else:
                lines.append(self._picture(item))

    def _group(self, group: Group, lines: list[str]) -> None:
        x, y, items, shared, scale, turn, label = group
        is_marked, is_moved = label and self.marks_labels, x or y or turn or scale != 1
        if is_marked:
            lines.append(MARK_START)
        if is_moved:
            lines.append(_saved_and_moved(x, y, scale, turn))
        if shared:
            lines.append(self._form(items))
        else:
            self._paint(items, lines)
        if is_moved:
            lines.append("Q")
        if is_marked:
            lines.append(MARK_END)

    def _form(self, items: tuple[Item, ...]) -> str:
        if id(items) not in self._forms:  # it is kept, so that its id stays its own
            name = self._names.get(items) or self._name(items, Form(self.operators(items)))
            self._forms[id(items)] = f"{name} Do", items
        return self._forms[id(items)][0]

    def _picture(self, picture: Picture) -> str:
        box, name = picture.box, self._name(picture.jpeg, Jpeg(picture.jpeg))
        clip = f"{traced(picture.cut)} W n " if picture.cut else ""
        matrix = " ".join(map(number, (box.width, 0, 0, box.height, box.x, -box.bottom)))
        return f"q {clip}{matrix} cm {name} Do Q"

    def _name(self, key: object, external: External) -> str:
        name = self._names.setdefault(key, f"/X{len(self._names) + 1}")
        self.externals[name] = external
        return name


@lru_cache(4096)
def _saved_and_moved(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    matrix = "1 0 0 1"
    if turn or scale != 1:
        across, down = scale * cos(radians(turn)), scale * sin(radians(turn))
        matrix = f"{across:.6f} {-down:.6f} {down:.6f} {across:.6f}"
    return f"q {matrix} {number(x)} {number(-y)} cm"
