"""Puts figures together."""

from collections.abc import Iterable

from pipeline.figure import Figure, Group, Item


def stack(figures: Iterable[Figure], gap: float = 0, *, centred: bool = False) -> Figure:
    parts = list(figures)
    width, top = max((part.width for part in parts), default=0), 0.0
    items: list[Item] = []
    for part in parts:
        items.append(part.at((width - part.width) / 2 if centred else 0, top))
        top += part.height + gap
    return Figure(width, max(0, top - gap), tuple(items))


def beside(figures: Iterable[Figure], gap: float) -> Figure:
    parts = list(figures)
    left = 0.0
    items: list[Item] = []
    for part in parts:
        items.append(part.at(left, 0))
        left += part.width + gap
    return Figure(left - gap, max(part.height for part in parts), tuple(items))


def centred(figure: Figure, width: float) -> Figure:
    return Figure(width, figure.height, (figure.at((width - figure.width) / 2, 0),))


def scaled_into(figure: Figure, width: float, height: float) -> Figure:
    scale = min(width / figure.width, height / figure.height)
    items = (Group(0, 0, figure.items, scale=scale),)
    return Figure(figure.width * scale, figure.height * scale, items)


def space(height: float) -> Figure:
    return Figure(0, height, ())
