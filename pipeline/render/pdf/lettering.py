"""Lines of text and rows of marks as PDF operators."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import repeat
from typing import NamedTuple

from pipeline.figure import Anchor, Role, Row, Text
from pipeline.render.numbers import number
from pipeline.render.pdf.embedding import Embedding
from pipeline.render.pdf.operators import colour
from pipeline.text.fonts import Fonts, is_unjoined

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
        self._alone = lru_cache(8192)(self._set_alone)

    def text(self, text: Text) -> str:
        x, y, words, size, role, anchor, ink, tracking = text
        start, shown = self._shown(words, role, tracking, anchor, size)
        return shown and f"{colour(ink)} BT {number(x + start)} {number(-y)} Td {shown} ET"

    def row(self, row: Row) -> str:
        """One string for each line, with a gap before each glyph, unless the font changes."""
        x, y, pitch, marks, size, role, ink, columns = row
        start, lines = self._place(1000 * pitch / size, size, role, "", 0), []
        columns = columns or len(marks) or 1
        for first in range(0, len(marks), columns):
            steps, shown = start, ""
            for mark in marks[first : first + columns]:
                part, steps = steps[mark]
                shown += part
            lines.append(shown and f" {shown}]TJ")
        down = f"\n0 {number(-pitch)} Td"
        return f"{colour(ink)} BT {number(x)} {number(-y)} Td{down.join(lines)} ET"

    def _show(
        self, text: str, role: Role, tracking: float, anchor: Anchor, size: float
    ) -> tuple[float, str]:
        """Where a line starts, from its anchor, and the operators that show it."""
        if anchor == "start" and is_unjoined(text, tracking):  # as IDs are, by the thousand
            fonts, codes = zip(*map(self._alone, text, repeat(role)), strict=True)
            if len(set(fonts)) == 1:
                return 0, _string(fonts[0], size, "".join(codes))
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
            data += _kerned(kern) + digits if kern else digits
            pen = 1000 * x + width
        shown.append(_string(current, size, data))
        return (start - line.anchored(anchor)) * size, " ".join(shown)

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

    def _set_alone(self, char: str, role: Role) -> tuple[str, str]:
        """Its font, and the part of a string that leaves the pen at the end of its own width."""
        cluster, x, advance, _ = self.fonts.line(char, role).clusters[0]
        font, digits, width = self.embedding.code(cluster, 0)
        return font, _kerned(-1000 * x) + digits + _kerned(width + 1000 * (x - advance))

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


def _kerned(by: float) -> str:
    return "" if -LEAST_KERN < by < LEAST_KERN else f">{number(by)}<"


def _string(font: str, size: float, data: str) -> str:
    shown = f"[<{data}>]TJ".replace("<>", "") if ">" in data else f"<{data}> Tj"
    return f"{font} {number(size)} Tf {shown}"
