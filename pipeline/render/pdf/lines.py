"""Lines of text as PDF operators."""

from pipeline.figure import Anchor, Role, Text
from pipeline.render.numbers import number
from pipeline.render.pdf.embedding import Embedding
from pipeline.render.pdf.operators import colour
from pipeline.text.fonts import Fonts
from pipeline.text.typesetter import ALIGNMENT

LEAST_KERN = 0.01  # in thousandths of an em


class Lines:
    def __init__(self, fonts: Fonts, embedding: Embedding) -> None:
        self.fonts, self.embedding = fonts, embedding
        self._shown: dict[tuple[str, Role, float, Anchor, float], tuple[float, str]] = {}
        self._alone: dict[Role, dict[str, tuple[str, str, float]]] = {}

    def operators(self, text: Text) -> str:
        x, y, words, size, role, anchor, ink, tracking = text
        key = words, role, tracking, anchor, size
        start, shown = self._shown.get(key) or self._shown.setdefault(key, self._show(*key))
        return shown and f"{colour(ink)} BT {number(x + start)} {number(-y)} Td {shown} ET"

    def _show(
        self, text: str, role: Role, tracking: float, anchor: Anchor, size: float
    ) -> tuple[float, str]:
        """Where a line starts, from its anchor, and the operators that show it."""
        if self.fonts.is_unjoined(text, role, tracking):  # as thousands of a book's captions are
            known = self._alone.setdefault(role, {})
            letters = [known.get(c) or known.setdefault(c, self._set_alone(c, role)) for c in text]
            fonts, codes, advances = zip(*letters, strict=True)
            if (
                len(set(fonts)) == 1
                and fonts[0]
                and (anchor == "start" or role not in self.fonts.faces)
            ):
                start = -sum(advances) * ALIGNMENT[anchor]
                return start * size, _string(fonts[0], size, "".join(codes))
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

    def _set_alone(self, char: str, role: Role) -> tuple[str, str, float]:
        """Its font, its part of a string, and how far that moves the pen.

        A glyph that is offset has no font here, since its kern would run into its neighbour's.
        """
        cluster, x, advance, _ = self.fonts.line(char, role).clusters[0]
        font, digits, width = self.embedding.code(cluster, 0)
        return "" if x else font, digits + _kerned(width - 1000 * advance), advance


def _kerned(by: float) -> str:
    return "" if -LEAST_KERN < by < LEAST_KERN else f">{number(by)}<"


def _string(font: str, size: float, data: str) -> str:
    shown = f"[<{data}>]TJ".replace("<>", "") if ">" in data else f"<{data}> Tj"
    return f"{font} {number(size)} Tf {shown}"
