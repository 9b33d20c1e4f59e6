"""Finds where a page looks unlike its fresh drawing.

Most pages match pixel for pixel at a low resolution. Where one does not, that part is compared
four times as finely, and there an edge may move by one pixel, or 0.15 pt: that allows for a
program that rewrote the file, but not for a box line that has become a cell line.
"""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from math import ceil
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from PIL import Image, ImageChops, ImageDraw

from pipeline.figure import INCH, Box, Point

DPI = 120
SCALE = DPI / INCH
FINE = 4 * SCALE
TILE = 80  # pixels of the first look
OVERLAP = 1.5  # points, so that nothing hides on a tile's edge
NOISE, FAINT, PLAIN = 6, 12, 90  # differences of grey, out of 255
SPECK = 4  # fine pixels that may differ plainly
PICTURE_GRAIN = 20  # fine pixels: a photograph is recorded small, and may be compressed again
PICTURE_NOISE = 48


Memory = Callable[[int], bytearray]


def reused_memory() -> Memory:
    """For one raster at a time. The system takes long to hand over a page's worth afresh."""
    return lru_cache(1)(bytearray)


class Raster(NamedTuple):
    pixels: bytearray  # row after row, of grey or of blue, green and red
    size: tuple[int, int]
    colour: bool

    def image(self) -> Image.Image:
        mode, order = ("RGB", "BGR") if self.colour else ("L", "L")
        pixels: Any = self.pixels
        return Image.frombuffer(mode, self.size, pixels, "raw", order, 0, 1)


def window(page: Any, box: Box, scale: float, *, colour: bool = False) -> Image.Image:
    return raster(page, box, scale, colour=colour).image()


def raster(
    page: Any, box: Box, scale: float, *, colour: bool = False, memory: Memory = bytearray
) -> Raster:
    """A part of a page at an exact scale."""
    width, height = ceil(box.width * scale), ceil(box.height * scale)
    format = pdfium_c.FPDFBitmap_BGR if colour else pdfium_c.FPDFBitmap_Gray
    stride = width * (3 if colour else 1)
    pixels = memory(stride * height)
    buffer = (ctypes.c_ubyte * len(pixels)).from_buffer(pixels)
    ctypes.memset(buffer, 255, len(pixels))
    bitmap = pdfium_c.FPDFBitmap_CreateEx(width, height, format, buffer, stride)
    if not bitmap:
        raise pdfium.PdfiumError("Failed to create bitmap.")
    matrix = pdfium_c.FS_MATRIX(scale, 0, 0, scale, -box.x * scale, -box.y * scale)
    clip = pdfium_c.FS_RECTF(0, 0, width, height)
    pdfium_c.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, 0)
    pdfium_c.FPDFBitmap_Destroy(bitmap)
    return Raster(pixels, (width, height), colour)


def differences(
    pages: tuple[Any, Any],
    shown: Raster,
    find_shift: Callable[[], Point],
    pictures: Sequence[Box],
    memory: Memory = bytearray,
) -> Iterator[Box]:
    """Between a page, which renders as `shown`, and its drawing."""
    page, drawing = pages
    colour, whole = shown.colour, Box(0, 0, *page.get_size())
    wanted = raster(drawing, whole, SCALE, colour=colour, memory=memory)
    if wanted == shown:
        return
    suspects = _over(ImageChops.difference(shown.image(), wanted.image()), NOISE)
    if not suspects.getbbox():
        return
    shift = find_shift()
    for top in range(0, suspects.height, TILE):
        if not (span := suspects.crop((0, top, suspects.width, top + TILE)).getbbox()):
            continue
        left, upper, right, lower = (edge / SCALE for edge in span)
        band = _within(
            Box(left, top / SCALE + upper, right - left, lower - upper).inset(-OVERLAP),
            whole.inset(1),
        )
        if band.width > 0 and band.height > 0:
            found = window(page, band.moved(*shift), FINE, colour=colour)
            yield from _spots(
                _compared(found, window(drawing, band, FINE, colour=colour), band, pictures), band
            )


def unlike(one: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of what differs plainly, or faintly over a solid area, as a tint does."""
    if not _over(ImageChops.difference(one, other), FAINT).getbbox():
        return Image.new("L", one.size)
    beyond = []
    for image, guide in ((one, other), (other, one)):
        beyond.append(ImageChops.subtract(_spread(guide, ImageChops.darker), image))
        beyond.append(ImageChops.subtract(image, _spread(guide, ImageChops.lighter)))
    excess = reduce(ImageChops.lighter, beyond)
    solid = _spread(_spread(_over(excess, FAINT), ImageChops.darker), ImageChops.darker)
    return ImageChops.lighter(_over(excess, PLAIN), solid)


def _compared(
    found: Image.Image, wanted: Image.Image, band: Box, pictures: Sequence[Box]
) -> Image.Image:
    mask = unlike(found, wanted)
    if pictures and mask.getbbox():
        # In whole grains: a sliver at the band's edge would be judged more finely than the rest.
        grains = max(1, mask.width // PICTURE_GRAIN), max(1, mask.height // PICTURE_GRAIN)
        coarse = ImageChops.difference(
            *(each.resize(grains, Image.Resampling.BOX) for each in (found, wanted))
        )
        inside = Image.new("L", mask.size)
        for box in pictures:
            left, top, width, height = (
                side * FINE for side in box.inset(-1).moved(-band.x, -band.y)
            )
            ImageDraw.Draw(inside).rectangle((left, top, left + width, top + height), 255)
        mask.paste(
            _over(coarse, PICTURE_NOISE).resize(mask.size, Image.Resampling.NEAREST), mask=inside
        )
    return mask


def _spots(mask: Image.Image, band: Box) -> Iterator[Box]:
    step, rim = round(TILE * FINE / SCALE), 2  # at the rim, a neighbour may be out of sight
    for left in range(rim, mask.width - rim if mask.getbbox() else 0, step):
        tile = mask.crop(
            (left, rim, min(left + step, mask.width - rim), max(rim, mask.height - rim))
        )
        if (edges := tile.getbbox()) and tile.histogram()[255] > SPECK:
            x1, y1, x2, y2 = (edge / FINE for edge in edges)
            yield Box(band.x + left / FINE + x1, band.y + rim / FINE + y1, x2 - x1, y2 - y1)


def _over(difference: Image.Image, least: int) -> Image.Image:
    return reduce(ImageChops.lighter, difference.split()).point(
        [255 * (step > least) for step in range(256)]
    )


def _spread(
    image: Image.Image, pick: Callable[[Image.Image, Image.Image], Image.Image]
) -> Image.Image:
    """Each pixel's darkest or lightest neighbour. Pillow's rank filters are many times slower."""
    for x, y in ((1, 0), (0, 1)):
        image = pick(image, pick(ImageChops.offset(image, x, y), ImageChops.offset(image, -x, -y)))
    return image


def _within(box: Box, outer: Box) -> Box:
    x, y = max(box.x, outer.x), max(box.y, outer.y)
    return Box(x, y, min(box.right, outer.right) - x, min(box.bottom, outer.bottom) - y)
