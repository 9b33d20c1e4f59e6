"""Lines of text and rows of marks as PDF operators."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pipeline.figure import Anchor, Ink, Role, Row, Text
from pipeline.render.numbers import number
from pipeline.render.pdf.embedding import Embedding
from pipeline.render.pdf.operators import colour
from pipeline.text.fonts import Fonts

LEAST_KERN = 0.01  # in thousandths of an em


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


class Lettering:
    def __init__(self, fonts: Fonts) -> None:
        self.fonts, self.embedding = fonts, Embedding()
        self._shown = lru_cache(8192)(self._show)
        self._mark = lru_cache(8192)(self._set_mark)
        self._place = lru_cache(8192)(self._steps_after)
        self._row_start = lru_cache(8192)(self._start_row)

    def text(self, text: Text) -> str:
        x, y, words, size, role, anchor, ink, tracking = text
        start, shown = self._shown(words, role, tracking, anchor, size)
        return shown and f"{colour(ink)} BT {number(x + start)} {number(-y)} Td {shown} ET"

    def row(self, row: Row) -> str:
        """One string for the whole row, with a gap before each glyph, unless the font changes."""
        x, y, pitch, marks, size, role, ink = row
        start, steps = self._row_start(x, y, pitch, size, role, ink)
        shown = ""
        for mark in marks:
            part, steps = steps[mark]
            shown += part
        return shown and f"{start} {shown}]TJ ET"

    def _show(
        self, text: str, role: Role, tracking: float, anchor: Anchor, size: float
    ) -> tuple[float, str]:
        """Where a line starts, from its anchor, and the operators that show it."""
        line, code = self.fonts.line(text, role, tracking), self.embedding.code
        if not line.clusters:
            return 0, ""
        start, tracking = line.clusters[0].x, line.tracking
        pen, current, data, shown = 1000 * start, "", "", []
        for cluster, x, _, _ in line.clusters:
            font, digits, width = code(cluster, tracking)
            if font != current:
                shown += [_string(current, size, data)] if current else []
                current, data = font, ""
            kern = pen - 1000 * x
            data += digits if -LEAST_KERN < kern < LEAST_KERN else f">{number(kern)}<{digits}"
            pen = 1000 * x + width
        shown.append(_string(current, size, data))
        return (start - line.anchored(anchor)) * size, " ".join(shown)

    def _start_row(
        self, x: float, y: float, pitch: float, size: float, role: Role, ink: Ink
    ) -> tuple[str, _Steps]:
        start = f"{colour(ink)} BT {number(x)} {number(-y)} Td"
        return start, self._place(1000 * pitch / size, size, role, "", 0)

    def _steps_after(self, pitch: float, size: float, role: Role, last: str, cells: int) -> _Steps:
        """So many cells after the last mark, or after the row's start."""
        return _Steps(partial(self._step, pitch, size, role, last, cells))

    def _step(
        self, pitch: float, size: float, role: Role, last: str, cells: int, mark: str
    ) -> tuple[str, _Steps]:
        if not mark:
            return "", self._place(pitch, size, role, last, cells + 1)
        current, _, _, pen = self._mark(last, role)[-1] if last else ("", "", 0, 0)
        part, apart = "", cells * pitch
        for font, digits, left, right in self._mark(mark, role):
            if font != current:
                part += f"{']TJ ' if current else ''}{font} {number(size)} Tf ["
            part += f"{pen - apart - left:.1f}<{digits}>"
            current, pen = font, apart + right
        return part, self._place(pitch, size, role, mark, 1)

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


def _string(font: str, size: float, data: str) -> str:
    shown = f"[<{data}>]TJ".replace("<>", "") if ">" in data else f"<{data}> Tj"
    return f"{font} {number(size)} Tf {shown}"
