"""Whether a logo can stand straight on a cover's colour, or needs a plate behind it."""

import io
from collections import Counter
from functools import lru_cache
from math import dist

from PIL import Image, ImageChops, ImageFilter, ImageOps

from pipeline.book.blocks import scaled_into
from pipeline.book.cover.palette import APART, INK, PAPER
from pipeline.colour import contrast, oklab
from pipeline.figure import Figure, Ink, Page, Rgb
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.raster import to_png
from pipeline.text.fonts import default_fonts

PIXELS = 300  # along its longer side
OPAQUE = 0.97  # the share of its box that a logo with a ground of its own covers
LEAST_CONTRAST = 2.0  # with less, a colour shows only if its hue differs
MOST_LOST = 0.15  # of its edge


def plate_for(logo: Figure, ground: Ink) -> Ink | None:
    """One with its own ground was drawn for paper. A transparent one needs none if it shows."""
    if not (edge := _edge_colours(logo)):
        return PAPER

    def faint(behind: Ink) -> list[Rgb]:
        return [colour for colour in edge if contrast(colour, behind) < LEAST_CONTRAST]

    lost = (each for each in faint(ground) if dist(oklab(each)[1:], oklab(ground)[1:]) < APART)
    if sum(edge[each] for each in lost) <= MOST_LOST * edge.total():
        return None
    return min(PAPER, INK, key=lambda plate: sum(edge[each] for each in faint(plate)))


@lru_cache(4)
def _edge_colours(logo: Figure) -> Counter[Rgb]:
    """Of the pixels that meet the ground. Empty, if it has no transparent part."""
    small = scaled_into(logo, PIXELS, PIXELS)
    pdf = to_pdf([Page(small)], default_fonts(), Info(""))
    png = to_png(pdf, max(1, round(small.width)), grey=False, transparent=True)
    with Image.open(io.BytesIO(png)) as opened:
        image = opened.convert("RGBA")
    solid = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    if solid.histogram()[255] >= OPAQUE * image.width * image.height:
        return Counter()
    inner = _eroded(solid)  # the outermost pixels are blended with white
    edge = ImageChops.subtract(inner, _eroded(inner)) if inner.getbbox() else solid
    image = ImageOps.posterize(image.convert("RGB"), 5)
    image.putalpha(edge)
    data = image.tobytes()
    pixels = (data[at : at + 3] for at in range(0, len(data), 4) if data[at + 3])
    return Counter((red / 255, green / 255, blue / 255) for red, green, blue in pixels)


def _eroded(mask: Image.Image) -> Image.Image:
    return ImageOps.crop(ImageOps.expand(mask, 1).filter(ImageFilter.MinFilter(3)), 1)
