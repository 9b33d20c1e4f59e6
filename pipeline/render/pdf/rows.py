"""Rows of marks as PDF operators."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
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


class _Steps(dict[str, tuple[str, "_Steps"]]):
    """A place in a row: for each mark that may come next, its operators and the place after it."""

    def __init__(self, step: Callable[[str], tuple[str, "_Steps"]]) -> None:
        self.step = step

    def __missing__(self, mark: str) -> tuple[str, "_Steps"]:
        self[mark] = self.step(mark)
        return self[mark]


class Rows:
    """A book has millions of marks, but few different steps from one to the next."""

    def __init__(self, fonts: Fonts, embedding: Embedding) -> None:
        self.fonts, self.embedding = fonts, embedding
        self._mark, self._place = cache(self._set_mark), cache(self._steps_after)

    def operators(self, row: Row) -> str:
        """One string for each line, with a gap before each glyph, unless the font changes."""
        x, y, pitch, marks, size, role, ink, columns = row
        start, lines = self._place(1000 * pitch / size, size, role, "", 0), []
        columns = columns or len(marks) or 1
        firsts = range(0, len(marks), columns)
        for first, move in zip(firsts, _moves(x, y, pitch, len(firsts)), strict=True):
            steps, shown = start, ""
            for mark in marks[first : first + columns]:
                part, steps = steps[mark]
                shown += part
            lines.append(f"{move} {shown}]TJ" if shown else move)
        return " ".join([colour(ink), "BT", "\n".join(lines), "ET"])

    def _steps_after(self, pitch: float, size: float, role: Role, font: str, pen: float) -> _Steps:
        """The pen is measured from the middle of the next cell."""
        return _Steps(partial(self._step, pitch, size, role, font, pen))

    def _step(
        self, pitch: float, size: float, role: Role, current: str, pen: float, mark: str
    ) -> tuple[str, _Steps]:
        part = ""
        for font, digits, left, right in self._mark(mark, role) if mark else ():
            if font != current:
                part += f"{']TJ ' if current else ''}{font} {number(size)} Tf ["
            part += f"{pen - left:.1f}<{digits}>"
            current, pen = font, right
        return part, self._place(pitch, size, role, current, pen - pitch)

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
