"""Inks and shapes as PDF operators. Their origin is at the top left, so every y is negated."""

from functools import lru_cache

from pipeline.figure import Ink, Outline, Segment, Shape
from pipeline.render.numbers import number

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
FILL_OPERATORS = {1: "g", 3: "rg", 4: "k"}


@lru_cache(256)
def colour(ink: Ink, *, stroke: bool = False) -> str:
    parts = ink if isinstance(ink, tuple) else (ink,)
    operator = " ".join([*map(number, parts), FILL_OPERATORS[len(parts)]])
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
    parts.append(traced(shape.outline))
    parts.append("S" if shape.fill is None else "B" if shape.line else "f")
    return " ".join(parts)


def traced(outline: Outline) -> str:
    return " ".join(map(_segment, outline))


@lru_cache(16_384)
def _segment(segment: Segment) -> str:
    command, values = segment
    parts = [number(-value if index % 2 else value) for index, value in enumerate(values)]
    return " ".join([*parts, OPERATORS[command]])
