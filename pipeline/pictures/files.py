"""A user's SVG, PNG or JPEG. The libraries that read them are imported only when one is used."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import hypot, inf
from pathlib import Path

from pipeline.errors import InputError, refuse
from pipeline.figure import INCH, PICTOGRAM_SIDE, Figure, Pictogram, Picture, Shape, placed
from pipeline.files import read_bytes
from pipeline.pictures.inks import DARK, INSIDE, grey_of, in_greys, outlined

MAX_MEGABYTES = 100


def load_picture(path: Path, *, colour: bool) -> Figure:
    """At its natural size. Errors name the file in their cause, and leave the place to the caller.

    Tell the user its `picture_notes` too.
    """
    with _naming(path):
        return _figure(read_bytes(path, MAX_MEGABYTES), colour)


def load_pictogram(path: Path, *, colour: bool) -> Pictogram:
    with _naming(path):
        name = " ".join(path.stem.replace("_", " ").replace("-", " ").split())
        return _pictogram(read_bytes(path, MAX_MEGABYTES), name or path.name, colour)


def picture_notes(path: Path) -> list[str]:
    """What is printed otherwise than the file has it."""
    with _naming(path):
        data = read_bytes(path, MAX_MEGABYTES)
        if not _is_svg(data):
            return []
        from pipeline.pictures.vector import read_svg

        return [f"{path.name}: {note}" for note in read_svg(data).notes]


def dpi_at(figure: Figure, width: float) -> float:
    """How fine it prints at this width in points. Infinite for a drawing."""
    finest = inf
    for item, place in placed(figure.items):
        if isinstance(item, Picture):
            from PIL import Image

            (left, top), (right, bottom) = place(0, 0), place(item.box.width, 0)
            printed = hypot(right - left, bottom - top) * width / figure.width
            with Image.open(io.BytesIO(item.jpeg)) as image:
                finest = min(finest, image.width / printed * INCH)
    return finest


def pixels_of(pictogram: Pictogram) -> int:
    """Along its longer side, or 0 for a drawing."""
    dpi = dpi_at(Figure(INSIDE, INSIDE, pictogram.items), INCH)
    return 0 if dpi == inf else round(dpi)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        cause, mend = error.problems[0][:2]
        raise refuse(f"{path}: {cause}", mend) from None


def _is_svg(data: bytes) -> bool:
    """By its content, since files are often misnamed."""
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return start.startswith(b"<")


@lru_cache(16)
def _figure(data: bytes, colour: bool) -> Figure:
    if not _is_svg(data):
        from pipeline.pictures.raster import raster_figure

        return raster_figure(data, colour=colour)
    from pipeline.pictures.vector import read_svg

    figure = read_svg(data).figure
    return figure if colour else figure._replace(items=in_greys(figure.items))


@lru_cache(64)
def _pictogram(data: bytes, name: str, colour: bool) -> Pictogram:
    if not _is_svg(data):
        from pipeline.pictures.raster import raster_pictogram

        return Pictogram(name, raster_pictogram(data, colour=colour))
    from pipeline.pictures.vector import read_svg
    from pipeline.render.paths import bounds_of, mapped

    shapes = read_svg(data).subject
    box = bounds_of(shape.outline for shape in shapes)
    scale = INSIDE / max(box.width, box.height)
    x, y = (PICTOGRAM_SIDE / 2 - middle * scale for middle in box.centre)
    items = tuple(Shape(mapped(shape.outline, scale, x, y), fill=shape.fill) for shape in shapes)
    if colour:
        return Pictogram(name, items)
    pale = (each.outline for each in items if each.fill is not None and grey_of(each.fill) > DARK)
    return Pictogram(name, outlined(in_greys(items), pale))
