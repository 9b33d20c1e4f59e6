"""Sets text in lines and paragraphs."""

from dataclasses import dataclass

from pipeline.figure import BLACK, Anchor, Figure, Ink, Role, Text
from pipeline.text.fonts import Fonts

LEADING = 1.38
ASCENT = 0.98  # of a line's first baseline, leaving room for accents
DESCENT = 0.3
ALIGNMENT = {"start": 0, "middle": 0.5, "end": 1}


@dataclass(frozen=True)
class Typesetter:
    fonts: Fonts
    usual_size: float
    least_size: float

    def width(self, text: str, size: float, role: Role = "regular") -> float:
        return self.fonts.width(text, size, role)

    def wrap(self, text: str, width: float, size: float, role: Role = "regular") -> list[str]:
        """Lines that fit. A word longer than a line is broken, never cut short."""
        lines = [""]
        for word in text.split():
            joined = f"{lines[-1]} {word}".strip()
            if self.width(joined, size, role) <= width:
                lines[-1] = joined
                continue
            if lines[-1]:
                lines.append("")
            for char in word:
                if lines[-1] and self.width(lines[-1] + char, size, role) > width:
                    lines.append("")
                lines[-1] += char
        return lines

    def paragraph(
        self,
        text: str,
        width: float,
        size: float = 0,
        role: Role = "regular",
        anchor: Anchor = "start",
        ink: Ink = BLACK,
        leading: float = LEADING,
    ) -> Figure:
        size = size or self.usual_size
        lines = self.wrap(text, width, size, role)
        if anchor == "middle":
            lines = self._balanced(text, lines, width, size, role)
        x = width * ALIGNMENT[anchor]
        items = (
            Text(x, size * (ASCENT + number * leading), line, size, role, anchor, ink)
            for number, line in enumerate(lines)
        )
        return Figure(width, size * (ASCENT + (len(lines) - 1) * leading + DESCENT), tuple(items))

    def _balanced(
        self, text: str, lines: list[str], width: float, size: float, role: Role
    ) -> list[str]:
        """The narrowest setting with no more lines, so that no word is left on its own."""
        longest = max((self.width(word, size, role) for word in text.split()), default=0)
        for percent in range(95, 45, -5):
            narrower = self.wrap(text, max(longest, width * percent / 100), size, role)
            if len(narrower) != len(lines) or longest > width:
                break
            lines = narrower
        return lines

    def fitted(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        role: Role = "regular",
        anchor: Anchor = "middle",
        ink: Ink = BLACK,
    ) -> Figure:
        """Display type, at the largest size up to `size` that fits without breaking a word."""
        least = self.least_size
        for points in range(round(size), round(least) - 1, -1):
            size = max(points, least)
            figure = self.paragraph(
                text, width, size, role, anchor, ink, 1.12 if size > 18 else 1.3
            )
            unbroken = size <= 18 or all(
                self.width(word, size, role) <= width for word in text.split()
            )
            if figure.height <= height and unbroken:
                return figure
        return self.paragraph(text, width, least, role, anchor, ink, 1.3)
