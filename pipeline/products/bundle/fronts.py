"""The front covers of a bundle's files."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.book.blocks import scaled_into
from pipeline.book.cover import Cover
from pipeline.book.model import Listing
from pipeline.config.plan import Config
from pipeline.figure import Figure
from pipeline.products.covers.layout import ART, front_for
from pipeline.products.styling import words_for


def own_front(config: Config, original: Config, listings: Sequence[Listing]) -> Cover:
    """The publisher's art keeps the shape that it was drawn for, or its words might be cut off."""
    cover = config.settings.cover
    return front_for(original if cover.image or cover.wrap_image else config, listings)


def solutions_front(config: Config, listings: Sequence[Listing]) -> Cover:
    """It must say what it is, so it is always the template's."""
    settings = config.settings
    hidden = [name for name in settings.cover.hide if name not in ("title", "subtitle")]
    cover = settings.cover.model_copy(update={**dict.fromkeys(ART), "hide": hidden})
    changes = {"subtitle": words_for(config)("book.solutions"), "cover": cover}
    return front_for(replace(config, settings=settings.model_copy(update=changes)), listings)


def on_sheet(front: Figure, size: tuple[float, float]) -> Figure:
    if front[:2] == size:
        return front
    fitted = scaled_into(front, *size)
    return Figure(*size, (fitted.at((size[0] - fitted.width) / 2, (size[1] - fitted.height) / 2),))
