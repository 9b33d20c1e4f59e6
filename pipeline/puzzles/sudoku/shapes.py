"""Drawn symbols, for children who cannot read digits yet."""

from collections.abc import Callable

from pipeline.figure import Box, Outline, circle, polygon, rectangle, star

SHAPE_REACH = 0.29  # of a cell, from its centre


def _square(x: float, y: float, reach: float) -> Outline:
    return rectangle(Box(x, y, 0, 0).inset(-reach * 0.84))


def _triangle(x: float, y: float, reach: float) -> Outline:
    return polygon(
        (x, y - reach * 0.95), (x + reach, y + reach * 0.8), (x - reach, y + reach * 0.8)
    )


def _heart(x: float, y: float, reach: float) -> Outline:
    def at(*spots: float) -> tuple[float, ...]:
        return tuple((y if index % 2 else x) + spot * reach for index, spot in enumerate(spots))

    return (
        ("M", at(0, 0.95)),
        ("C", at(-0.45, 0.55, -1, 0.15, -1, -0.35)),
        ("C", at(-1, -1, -0.2, -1.05, 0, -0.45)),
        ("C", at(0.2, -1.05, 1, -1, 1, -0.35)),
        ("C", at(1, 0.15, 0.45, 0.55, 0, 0.95)),
        ("Z", ()),
    )


def _plus(x: float, y: float, reach: float) -> Outline:
    arm = (0.33 - 0.33j, 0.95 - 0.33j, 0.95 + 0.33j)
    corners = [corner * 1j**turn * reach for turn in range(4) for corner in arm]
    return polygon(*((x + corner.real, y + corner.imag) for corner in corners))


# The first four are the easiest to draw, since a 4x4 board has only those.
SHAPES: dict[str, Callable[[float, float, float], Outline]] = {
    "circle": lambda x, y, reach: circle(x, y, reach * 0.92),
    "square": _square,
    "triangle": _triangle,
    "heart": _heart,
    "plus": _plus,
    "star": lambda x, y, reach: star(x, y + reach * 0.08, reach * 1.12),
}
