"""Screen colours as a press's inks."""

from collections.abc import Iterable
from functools import lru_cache

from pipeline.figure import Group, Ink, Item, Rgb, Row, Shape, Text


@lru_cache(1024)
def to_cmyk(colour: Rgb) -> Ink:
    """A grey stays on the black plate."""
    light = max(colour)
    if light == min(colour):
        return light
    cyan, magenta, yellow = (round(1 - part / light, 3) for part in colour)
    return cyan, magenta, yellow, round(1 - light, 3)


def separated(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(map(_separated, items))


def _separated(item: Item) -> Item:
    if isinstance(item, Group):
        return item._replace(items=separated(item.items))
    if isinstance(item, Shape) and item.fill is not None:
        item = item._replace(fill=_for_press(item.fill))
    if isinstance(item, Shape | Text | Row):
        return item._replace(ink=_for_press(item.ink))
    return item


def _for_press(ink: Ink) -> Ink:
    return to_cmyk(ink) if isinstance(ink, tuple) and len(ink) == 3 else ink
