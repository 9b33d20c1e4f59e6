"""How far apart pictures look in black, at a glance."""

from collections.abc import Sequence
from math import sqrt

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pipeline.figure import PICTOGRAM_SIDE, Figure, Page, Pictogram
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.raster import rasters
from pipeline.text.fonts import default_fonts

PIXELS, BLUR = 40, 1.0  # about what is seen of a small cell
TOO_ALIKE = 0.125  # two smiling faces are nearer than this, and an apple and an orange further
OF_FAINTER = 0.5  # faint pictures are never far apart, so they are held to this share of their ink
UNSEEN = 0.03


def glances(pictures: Sequence[Pictogram]) -> list[Image.Image]:
    pages = [Page(Figure(PICTOGRAM_SIDE, PICTOGRAM_SIDE, each.items)) for each in pictures]
    images = rasters(to_pdf(pages, default_fonts(), Info("")), PIXELS)
    return [image.convert("L").filter(ImageFilter.GaussianBlur(BLUR)) for image, _ in images]


def distance(one: Image.Image, other: Image.Image) -> float:
    """The root mean square of their difference: 0 for the same, and 1 for black against white."""
    return sqrt(ImageStat.Stat(ImageChops.difference(one, other)).sum2[0]) / PIXELS / 255


def _strength(glance: Image.Image) -> float:
    return distance(glance, Image.new("L", glance.size, 255))


def are_too_alike(one: Image.Image, other: Image.Image) -> bool:
    return distance(one, other) < min(TOO_ALIKE, OF_FAINTER * min(map(_strength, (one, other))))


def is_too_pale(glance: Image.Image) -> bool:
    return _strength(glance) < UNSEEN
