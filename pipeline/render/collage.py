"""A picture of figures that lie on each other and cast shadows, for the screen."""

import io
from collections.abc import Sequence
from math import ceil, floor
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageFilter

from pipeline.figure import WHITE, Box, Figure, Group, Item, Outline, Page, Shape, rectangle
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import RENDER_LOCK, Fonts

SHADOW_INK = (14, 16, 28)
SHADOWS = ((1.0, 0.55, 0.3), (0.14, 0.08, 0.22))  # blur and drop, in lifts; darkness
BLUR_PIXELS = 3  # a shadow is blurred at whatever size makes its radius this


class Layer(NamedTuple):
    """With a `cut`, only what lies inside that shows, and it casts a shadow by its `lift`."""

    items: tuple[Item, ...]
    cut: Outline = ()
    lift: float = 0


def collage(layers: Sequence[Layer], side: float, pixels: int, fonts: Fonts) -> bytes:
    """A square PNG. Each layer is rasterised where it lies, so a tilted page stays sharp."""
    scale, whole = pixels / side, Box(0, 0, pixels, pixels)
    boxes = [_span(layer.cut, scale) if layer.cut else whole for layer in layers]
    pages = []
    for layer, box in zip(layers, boxes, strict=True):
        mask = (Shape(rectangle(Box(-side, -side, 3 * side, 3 * side)), fill=0.0),)
        drawn = [layer.items, (*mask, Shape(layer.cut, fill=WHITE))] if layer.cut else [layer.items]
        for items in drawn:
            pages.append(Page(Figure(*box[2:], (Group(-box.x, -box.y, items, scale=scale),))))
    picture = Image.new("RGB", (pixels, pixels), "white")
    pdf = to_pdf(pages, fonts, Info(""))
    with RENDER_LOCK, pdfium.PdfDocument(pdf) as document:
        sheets = iter(document)
        for layer, box in zip(layers, boxes, strict=True):
            corner = int(box.x), int(box.y)
            if layer.cut:
                face, shape = _raster(next(sheets)), _raster(next(sheets), grayscale=True)
                _cast_shadow(picture, shape, corner, layer.lift * scale)
            else:
                face = shape = _raster(next(sheets), fill_color=(0, 0, 0, 0))
            picture.paste(face, corner, shape)
    output = io.BytesIO()
    picture.save(output, "PNG", compress_level=4)
    return output.getvalue()


def _span(outline: Outline, scale: float) -> Box:
    """In whole pixels."""
    numbers = [each * scale for _, points in outline for each in points]
    left, top = floor(min(numbers[::2])), floor(min(numbers[1::2]))
    return Box(left, top, ceil(max(numbers[::2])) - left, ceil(max(numbers[1::2])) - top)


def _raster(page: Any, **options: object) -> Image.Image:
    image: Image.Image = page.render(1, **options).to_pil().copy()
    page.close()
    return image


def _cast_shadow(
    picture: Image.Image, shape: Image.Image, corner: tuple[int, int], lift: float
) -> None:
    for blur, drop, darkness in SHADOWS if lift else ():
        step = max(1, round(lift * blur / BLUR_PIXELS))
        small, pad = shape.reduce(step), 3 * BLUR_PIXELS
        spread = Image.new("L", (small.width + 2 * pad, small.height + 2 * pad))
        spread.paste(round(255 * darkness), (pad, pad), small)
        soft = spread.filter(ImageFilter.GaussianBlur(lift * blur / step))
        soft = soft.resize((soft.width * step, soft.height * step), Image.Resampling.BILINEAR)
        at = corner[0] - pad * step, corner[1] - pad * step + round(lift * drop)
        picture.paste(SHADOW_INK, at, soft)
