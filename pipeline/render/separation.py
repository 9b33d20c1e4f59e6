"""Screen colours as a press's inks."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from pipeline.colour import looks_black
from pipeline.figure import Group, Ink, Item, Picture, Rgb, Row, Shape, Text
from pipeline.render.matching import nearest_black, nearest_inks

MOST_INK = 2.4  # the lowest limit that any profile has; more makes no colour that is worth it


@lru_cache(1024)
def to_cmyk(colour: Rgb, limit: float | None = None) -> Ink:
    """A grey stays on the black plate, and so does a colour that would pass for black."""
    if max(colour) == min(colour):
        return colour[0]
    inks = nearest_inks(colour, min(limit or MOST_INK, MOST_INK))
    return nearest_black(colour) if looks_black(colour) or looks_black(inks) else inks


def separated(items: Iterable[Item], limit: float | None = None) -> tuple[Item, ...]:
    def for_press(ink: Ink) -> Ink:
        return to_cmyk(ink, limit) if isinstance(ink, tuple) and len(ink) == 3 else ink

    def in_inks(picture: Picture) -> Picture:
        from pipeline.render import images

        return picture._replace(jpeg=images.for_press(picture.jpeg, limit))

    return recoloured(items, for_press, in_inks)


def recoloured(
    items: Iterable[Item],
    change: Callable[[Ink], Ink],
    repaint: Callable[[Picture], Picture] = lambda picture: picture,
) -> tuple[Item, ...]:
    def changed(item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=recoloured(item.items, change, repaint))
        if isinstance(item, Shape) and item.fill is not None:
            item = item._replace(fill=change(item.fill))
        if isinstance(item, Shape | Text | Row):
            return item._replace(ink=change(item.ink))
        return repaint(item) if isinstance(item, Picture) else item

    return tuple(map(changed, items))
