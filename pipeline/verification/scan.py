"""One finished page, as its characters and its pixels."""

import ctypes
from bisect import bisect_left
from math import ceil, floor
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium_c
from PIL import Image

from pipeline.figure import INCH, Box

DPI = 120
SCALE = DPI / INCH
PAPER_GREY = 245
MIN_CONTRAST = 90  # out of 255


class Glyph(NamedTuple):
    char: str
    x: float  # of its centre
    y: float
    width: float
    height: float


def render(page: Any) -> Image.Image:
    image: Image.Image = page.render(SCALE, grayscale=True).to_pil().copy()
    return image


class PageScan:
    def __init__(self, page: Any) -> None:
        self.width, self.height = page.get_size()
        self.image = render(page)
        self.greys = self.image.tobytes()
        self.stride = self.image.width
        self.across, self.down = self.stride / self.width, self.image.height / self.height
        self.glyphs = _glyphs(page, self.height)
        self.by_height = sorted(range(len(self.glyphs)), key=lambda index: self.glyphs[index].y)
        self.heights = [self.glyphs[index].y for index in self.by_height]

    def within(self, box: Box) -> list[Glyph]:
        """In the order in which they were set."""
        band = self.by_height[
            bisect_left(self.heights, box.y) : bisect_left(self.heights, box.bottom)
        ]
        left, right = box.x, box.right
        return [glyph for index in sorted(band) if left <= (glyph := self.glyphs[index]).x < right]

    def text(self, box: Box) -> str:
        """Without its spaces."""
        return "".join(glyph.char for glyph in self.within(box))

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top = floor(box.x * self.across), floor(box.y * self.down)
        return left, top, ceil(box.right * self.across), ceil(box.bottom * self.down)

    def crop(self, box: Box) -> Image.Image:
        return self.image.crop(self.pixels(box))

    def shows(self, glyph: Glyph, reach: float) -> bool:
        """Is there both dark and light on a line through the character and a little beyond?"""
        half = glyph.width / 2 + reach
        left, right = floor((glyph.x - half) * self.across), ceil((glyph.x + half) * self.across)
        for share in (0, -0.25, 0.25):
            start = int((glyph.y + share * glyph.height) * self.down) * self.stride
            greys = self.greys[start + left : start + right]
            if greys and max(greys) - min(greys) >= MIN_CONTRAST:
                return True
        return False

    def has_ink(self, edges: tuple[int, int, int, int]) -> bool:
        left, top, right, bottom = edges
        return (
            left < right and top < bottom and any(self.image.crop(edges).histogram()[:PAPER_GREY])
        )

    def darkness(self, box: Box) -> float:
        """A pixel on the box's edge counts by the share of it that is inside."""
        columns = _overlaps(box.x * self.across, box.right * self.across, self.stride)
        rows = _overlaps(box.y * self.down, box.bottom * self.down, self.image.height)
        if not (columns and rows):
            return 0.0
        (left, first), (right, last), light = columns[0], columns[-1], 0.0
        for row, share in rows:
            greys = self.greys[row * self.stride + left : row * self.stride + right + 1]
            outside = greys[0] * (1 - first) + (greys[-1] * (1 - last) if right > left else 0)
            light += share * (sum(greys) - outside)
        return 1 - light / (255 * sum(s for _, s in columns) * sum(s for _, s in rows))


def _overlaps(start: float, end: float, count: int) -> list[tuple[int, float]]:
    """The pixels that a span touches, each with the share of it that is covered."""
    touched = range(max(0, floor(start)), min(count, ceil(end)))
    return [(pixel, min(end, pixel + 1) - max(start, pixel)) for pixel in touched]


def _glyphs(page: Any, height: float) -> list[Glyph]:
    text = page.get_textpage()
    left, right, bottom, top = edges = [ctypes.c_double() for _ in range(4)]
    glyphs = []
    for index in range(text.count_chars()):
        code = pdfium_c.FPDFText_GetUnicode(text.raw, index)
        char = "-" if code == 2 else chr(code)  # PDFium's mark for a hyphen that ends a line
        if not char.isspace():
            pdfium_c.FPDFText_GetCharBox(text.raw, index, *edges)
            x, y = (left.value + right.value) / 2, height - (top.value + bottom.value) / 2
            glyphs.append(Glyph(char, x, y, right.value - left.value, top.value - bottom.value))
    text.close()
    return glyphs


class FigureScan:
    """One figure on a page, for its family to read."""

    def __init__(self, page: PageScan, area: Box) -> None:
        self.page, self.area, self.width = page, area, area.width

    def text(self, box: Box) -> str:
        return self.page.text(box.moved(self.area.x, self.area.y))

    def ink(self, box: Box) -> float:
        return self.page.darkness(box.moved(self.area.x, self.area.y))
