"""Pictures in fewer inks than they came in."""

import io
from collections.abc import Iterable
from functools import lru_cache

from pipeline.colour import as_rgb
from pipeline.figure import BLACK, PICTOGRAM_SIDE, Ink, Item, Outline, Pictogram, Picture, Shape

DARK = 0.45  # a grey under this is line work
EDGE = 3.0  # the line that a pale area gets, of a pictogram's 100
INSIDE = PICTOGRAM_SIDE - 2 * EDGE  # what a user's picture fills, which leaves room for that


def grey_of(ink: Ink) -> float:
    red, green, blue = as_rgb(ink)
    return round(0.299 * red + 0.587 * green + 0.114 * blue, 3)


def in_greys(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(
        item._replace(fill=grey_of(item.fill))
        if isinstance(item, Shape) and item.fill is not None
        else item
        for item in items
    )


def outlined(items: tuple[Item, ...], pale: Iterable[Outline]) -> tuple[Item, ...]:
    """With a black edge behind these areas, whose grey a photocopier could lose."""
    from pipeline.render import paths

    edges = (paths.edge_of(paths.path_of(area), 2 * EDGE) for area in pale)
    return (*(Shape(paths.outline_of(edge), fill=BLACK) for edge in edges), *items)


@lru_cache(256)
def in_one_ink(pictogram: Pictogram, ink: Ink) -> Pictogram:
    """Its line work alone, through which the ground shows."""
    return Pictogram(pictogram.name, (Shape(pictogram.lines or _lines(pictogram.items), fill=ink),))


def _lines(items: tuple[Item, ...]) -> Outline:
    """Of a user's picture: what is dark, and an edge around what is pale."""
    from pathops import PathOpsError

    from pipeline.render import paths

    if isinstance(items[-1], Picture):
        return _raster_lines(items[-1])
    lines = paths.Path()
    for item in items:
        if isinstance(item, Shape) and item.fill is not None:
            area = paths.path_of(item.outline)
            try:
                if grey_of(item.fill) < DARK:
                    lines = paths.joined(lines, area)
                else:
                    edge = paths.common(paths.edge_of(area, 2 * EDGE), area)
                    lines = paths.joined(paths.without(lines, area), edge)
            except PathOpsError:  # Skia gives up on a few tangles
                lines.addPath(paths.edge_of(area, EDGE))
    return paths.outline_of(lines)


def _raster_lines(picture: Picture) -> Outline:
    from PIL import Image, ImageFilter

    from pipeline.pictures.tracing import traced
    from pipeline.render import paths

    with Image.open(io.BytesIO(picture.jpeg)) as image:
        greys = image.convert("L").filter(ImageFilter.GaussianBlur(1))
    dark = traced(greys.point(lambda grey: 255 * (grey < 255 * DARK)))
    box = picture.box
    inside = paths.mapped(dark, box.width / greys.width, box.x, box.y)
    edge = paths.edge_of(paths.path_of(picture.cut), EDGE)
    return paths.outline_of(paths.joined(paths.path_of(inside), edge))
