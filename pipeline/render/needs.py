"""What figures need of a device: colour, or other PDFs' pages."""

from collections.abc import Iterable

from pipeline.colour import is_coloured
from pipeline.figure import (
    Figure,
    Insert,
    Picture,
    flatten,
)


def has_inserts(figures: Iterable[Figure]) -> bool:
    return any(isinstance(item, Insert) for each in figures for item in flatten(each.items))


def has_colour(figures: Iterable[Figure]) -> bool:
    """An inserted page may have some."""
    for item in flatten(item for figure in figures for item in figure.items):
        if isinstance(item, Insert):
            return True
        if isinstance(item, Picture):
            from pipeline.render.images import is_grey

            if not is_grey(item):
                return True
        elif is_coloured(getattr(item, "ink", None)) or is_coloured(getattr(item, "fill", None)):
            return True
    return False
