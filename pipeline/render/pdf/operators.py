"""Inks and shapes as PDF operators. Their origin is at the top left, so every y is negated."""

from functools import lru_cache

from pipeline.figure import Ink, Outline, Segment, Shape
from pipeline.render.numbers import number

OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
FILL_OPERATORS = {1: "g", 3: "rg", 4: "k"}
SHORT = 200  # segments


@lru_cache(256)
def colour(ink: Ink, *, stroke: bool = False) -> str:
    parts = ink if isinstance(ink, tuple) else (ink,)
    operator = " ".join([*map(number, parts), FILL_OPERATORS[len(parts)]])
    return operator.upper() if stroke else operator


def path_operators(shape: Shape) -> str:
    """Long outlines, such as a maze's walls, seldom recur and would fill the memory."""
    return _short(shape) if len(shape.outline) <= SHORT else _operators(shape)


def _operators(shape: Shape) -> str:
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


_short = lru_cache(512)(_operators)


def traced(outline: Outline) -> str:
    return " ".join(map(_segment, outline))


@lru_cache(32_768)
def _segment(segment: Segment) -> str:
    command, values = segment
    parts = [number(-value if index % 2 else value) for index, value in enumerate(values)]
    return " ".join([*parts, OPERATORS[command]])
