"""A user's own pictures: for the front, the back or the whole wrap."""

import io
from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import cast

from PIL import Image

from pipeline.book.cover.geometry import Wrap
from pipeline.book.cover.model import CoverDesign
from pipeline.colour import as_rgb, contrast
from pipeline.figure import INCH, Box, Ink, Picture
from pipeline.printers import Printer
from pipeline.render.images import fitted_picture

WANTED_DPI = 300
NAMES = {"image": "cover picture", "back_image": "back's picture", "wrap_image": "wrap's picture"}
SIDES = {"image": ("front",), "back_image": ("back",), "wrap_image": ("back", "spine", "front")}
MOST_CROPPED = 0.01  # of a wrap, whose folds must fall where they were drawn
SAMPLES = 24  # across and down, of the art behind some text
STRAY = 0.02  # the share of them that may be too near the text's colour


def art_box(key: str, wrap: Wrap) -> Box:
    whole, side = wrap.whole.inset(-wrap.bleed), wrap.width + wrap.bleed
    if key == "wrap_image":
        return whole
    return whole._replace(x=whole.right - side if key == "image" else whole.x, width=side)


def pixels_for(box: Box) -> str:
    return " x ".join(str(ceil(side / INCH * WANTED_DPI - 1e-6)) for side in box[2:])


def placed_art(
    key: str, design: CoverDesign, wrap: Wrap, printer: Printer
) -> tuple[Picture, list[str]]:
    """Cropped to fill its sides and their bleed, with notes."""
    box, name, notes = art_box(key, wrap), NAMES[key], []
    matched = not design.fixed_palette or design.art.keys() != {"image"}
    picture, dpi, excess, cropped = fitted_picture(
        design.art[key], box, printer.max_ink, matched=matched
    )
    if dpi < WANTED_DPI - 0.5:
        notes.append(
            f"The {name} has only {dpi:.0f} dpi and may print blurred."
            f" For {WANTED_DPI} dpi it needs {pixels_for(box)} pixels."
        )
    if key == "wrap_image" and cropped > MOST_CROPPED:
        notes.append(
            f"The {name} is not the cover's shape, so {cropped:.0%} of it was cropped, and its"
            f" spine may miss the folds. Draw it at {pixels_for(box)} pixels; the cover command"
            " writes a guide."
        )
    if excess and printer.max_ink:
        peak = ceil((printer.max_ink + excess) * 100)
        notes.append(
            f"{printer.name} allows {printer.max_ink * 100:.0f} % of ink in all, so the {name}'s"
            f" darkest parts were reduced from {peak} %."
        )
    return picture, notes


def ink_over(picture: Picture, area: Box, inks: Sequence[Ink], least: float) -> Ink | None:
    """The first ink that stands out from all of the picture in this area, if any does."""
    grounds = _colours(picture, area)
    for ink in inks:
        if sum(contrast(ink, ground) < least for ground in grounds) <= STRAY * len(grounds):
            return ink
    return None


def mean_colour(picture: Picture, area: Box) -> Ink:
    return cast("Ink", tuple(map(fmean, zip(*map(as_rgb, _colours(picture, area)), strict=True))))


def _colours(picture: Picture, area: Box) -> list[Ink]:
    with Image.open(io.BytesIO(picture.jpeg)) as image:
        image.draft(None, (400, 400))
        box, scale = picture.box, image.width / picture.box.width
        edges = (area.x - box.x, area.y - box.y, area.right - box.x, area.bottom - box.y)
        left, top, right, bottom = (round(edge * scale) for edge in edges)
        part = image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    data = part.resize((SAMPLES, SAMPLES), Image.Resampling.NEAREST).tobytes()
    depth = len(part.mode)
    dots = [
        tuple(byte / 255 for byte in data[at : at + depth]) for at in range(0, len(data), depth)
    ]
    return cast("list[Ink]", dots)
