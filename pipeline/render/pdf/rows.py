"""Rows of marks as PDF operators."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from pipeline.figure import Role, Row
from pipeline.render.numbers import number
from pipeline.render.pdf.embedding import Embedding
from pipeline.render.pdf.operators import colour
from pipeline.text.fonts import Fonts


class _Glyph(NamedTuple):
    """Where it starts and ends is in thousandths of an em."""

    font: str
    digits: str
    left: float
    right: float


class _Place(NamedTuple):
    """In a row, before a cell. The pitch and the pen are in thousandths of an em."""

    pitch: float
    size: float
    role: Role
    font: str = ""
    pen: float = 0  # from the middle of the cell


# From one place: for each mark that has come next, its operators and the steps after it.
_Steps = dict[str, tuple[str, "_Steps"]]


class Rows:
    """A book has millions of marks, but few different steps from one to the next."""

    def __init__(self, fonts: Fonts, embedding: Embedding) -> None:
        self.fonts, self.embedding = fonts, embedding
        self._steps: dict[_Place, _Steps] = {}
        self._places: dict[int, _Place] = {}  # by the id of their steps
        self._mark = cache(self._set_mark)

    def operators(self, row: Row) -> str:
        """One string for each line, with a gap before each glyph, unless the font changes."""
        x, y, pitch, marks, size, role, ink, columns = row
        start, lines = self._steps_from(_Place(1000 * pitch / size, size, role)), []
        columns = columns or len(marks) or 1
        firsts = range(0, len(marks), columns)
        for first, move in zip(firsts, _moves(x, y, pitch, len(firsts)), strict=True):
            steps, shown = start, ""
            for mark in marks[first : first + columns]:
                try:
                    part, steps = steps[mark]
                except KeyError:
                    part, steps = steps.setdefault(mark, self._step(self._places[id(steps)], mark))
                shown += part
            lines.append(f"{move} {shown}]TJ" if shown else move)
        return " ".join([colour(ink), "BT", "\n".join(lines), "ET"])

    def _steps_from(self, place: _Place) -> _Steps:
        if place not in self._steps:
            self._steps[place] = {}
            self._places[id(self._steps[place])] = place
        return self._steps[place]

    def _step(self, place: _Place, mark: str) -> tuple[str, _Steps]:
        (pitch, size, role, current, pen), part = place, ""
        for font, digits, left, right in self._mark(mark, role) if mark else ():
            if font != current:
                part += f"{']TJ ' if current else ''}{font} {number(size)} Tf ["
            part += f"{pen - left:.1f}<{digits}>"
            current, pen = font, right
        return part, self._steps_from(_Place(pitch, size, role, current, pen - pitch))

    def _set_mark(self, mark: str, role: Role) -> list[_Glyph]:
        """Measured from its middle."""
        line = self.fonts.line(mark, role)
        line = line if line.clusters else self.fonts.line(" ", role)
        middle, glyphs = line.anchored("middle"), []
        for each in line.clusters:
            font, digits, width = self.embedding.code(each.cluster, line.tracking)
            left = 1000 * (each.x - middle)
            glyphs.append(_Glyph(font, digits, left, left + width))
        return glyphs


@lru_cache(256)
def _moves(x: float, y: float, pitch: float, count: int) -> list[str]:
    """To the start of each line from the one before, so rounded that no error builds up."""
    baselines = (round(y + line * pitch, 3) for line in range(count))
    steps = enumerate(pairwise([0, *baselines]))
    return [f"{0 if at else number(x)} {number(above - below)} Td" for at, (above, below) in steps]
