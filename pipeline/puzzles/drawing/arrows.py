"""Curved arrows. Points are complex numbers, x + yj."""

from typing import NamedTuple

from pipeline.figure import Ink, Shape, polygon

HEAD_WIDTH = 0.42  # to each side, of a head's length
HALVINGS = 12


class Curve(NamedTuple):
    """A cubic Bezier curve."""

    start: complex
    out: complex
    back: complex
    end: complex

    def at(self, share: float) -> complex:
        rest = 1 - share
        near = rest * rest * (rest * self.start + 3 * share * self.out)
        return near + share * share * (3 * rest * self.back + share * self.end)

    def scaled(self, factor: float) -> "Curve":
        return Curve(*(point * factor for point in self))

    def reversed(self) -> "Curve":
        return Curve(*self[::-1])

    def short_of_end(self, distance: float) -> "Curve":
        """The part that stays this far from the end."""
        low, high = 0.0, 1.0
        for _ in range(HALVINGS):
            middle = (low + high) / 2
            is_clear = abs(self.at(middle) - self.end) >= distance
            low, high = (middle, high) if is_clear else (low, middle)
        out = self.start + (self.out - self.start) * low
        between = self.out + (self.back - self.out) * low
        return Curve(self.start, out, out + (between - out) * low, self.at(low))

    def stroked(self, line: float, ink: Ink) -> Shape:
        start, *rest = [(point.real, point.imag) for point in self]
        return Shape((("M", start), ("C", sum(rest, ()))), line, ink=ink, soft=True)


def bowed(start: complex, end: complex, depth: float, shoulder: float) -> Curve:
    """Its middle is `depth` to the right of the way. A smaller `shoulder` leaves more steeply."""
    way = (end - start) / abs(end - start)
    aside = way * 1j * depth * 4 / 3
    return Curve(start, start + way * shoulder + aside, end - way * shoulder + aside, end)


def arrow(curve: Curve, line: float, head: float, ink: Ink) -> list[Shape]:
    shaft = curve.short_of_end(head)
    barb = (curve.end - shaft.end) * 1j * HEAD_WIDTH
    corners = (curve.end, shaft.end + barb, shaft.end - barb)
    return [
        shaft.stroked(line, ink),
        Shape(polygon(*((c.real, c.imag) for c in corners)), fill=ink),
    ]


def middle_of(cell: int, columns: int) -> complex:
    """In cells, from the board's top-left corner."""
    row, column = divmod(cell, columns)
    return complex(column + 0.5, row + 0.5)
