"""One finished page, as its characters and its pixels."""

import ctypes
import unicodedata
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as pdfium_c
from PIL import Image, ImageChops, ImageStat

from pipeline.figure import Box, Figure, Page
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import Fonts
from pipeline.verification.pixels import SCALE, window

PAPER_GREY = 245
THUMBNAIL = 20  # pixels across
MIN_CONTRAST = 90  # out of 255


class Glyph(NamedTuple):
    char: str
    x: float  # of its centre
    y: float
    width: float
    height: float


def squeezed(text: str) -> str:
    """Text as a page gives it back: without spaces or unseen marks, and with ligatures undone."""
    plain = unicodedata.normalize("NFKD", text)
    return "".join(
        char for char in plain if not char.isspace() and unicodedata.category(char) != "Cf"
    )


def is_same_text(printed: str, wanted: str) -> bool:
    return printed == wanted if wanted.isascii() else not misread(printed, wanted)


def holds(printed: str, wanted: str) -> bool:
    plain = Counter(filter(str.isascii, wanted))
    return wanted in printed if wanted.isascii() else plain <= Counter(printed)


def misread(printed: str, wanted: str) -> str:
    """The characters that differ, in any order, since shaping reorders some scripts.

    Programs that rewrite a PDF may lose the meaning of characters beyond ASCII, and give others
    in their place. Only the pixels can vouch for those.
    """
    lost, extra = Counter(wanted) - Counter(printed), Counter(printed) - Counter(wanted)
    plain = "".join(filter(str.isascii, lost))
    stand_ins = sum(not char.isascii() for char in wanted)
    return plain or ("".join(extra) if extra.total() > stand_ins else "")


class PageScan:
    def __init__(self, page: Any, *, colour: bool = False) -> None:
        self.width, self.height = page.get_size()
        self.shown = window(page, Box(0, 0, self.width, self.height), SCALE, colour=colour)
        self.image = self.shown.convert("L") if colour else self.shown
        self.greys = self.image.tobytes()
        self.stride = self.image.width
        self.glyphs = glyphs_of(page, self.height)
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
        return squeezed("".join(glyph.char for glyph in self.within(box)))

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top = floor(box.x * SCALE), floor(box.y * SCALE)
        return left, top, ceil(box.right * SCALE), ceil(box.bottom * SCALE)

    def shows(self, glyph: Glyph, reach: float) -> bool:
        """Is there both dark and light on a line through the character and a little beyond?"""
        half = glyph.width / 2 + reach
        left, right = floor((glyph.x - half) * SCALE), ceil((glyph.x + half) * SCALE)
        for share in (0, -0.25, 0.25):
            start = int((glyph.y + share * glyph.height) * SCALE) * self.stride
            greys = self.greys[start + left : start + right]
            if greys and max(greys) - min(greys) >= MIN_CONTRAST:
                return True
        return not glyph.char.isascii() and self._shows_down(glyph, reach)

    def _shows_down(self, glyph: Glyph, reach: float) -> bool:
        """For a character such as 二, whose level strokes a line across it can miss."""
        half, column = glyph.height / 2 + reach, int(glyph.x * SCALE)
        top, bottom = floor((glyph.y - half) * SCALE), ceil((glyph.y + half) * SCALE)
        greys = self.greys[top * self.stride + column : bottom * self.stride : self.stride]
        return bool(greys) and max(greys) - min(greys) >= MIN_CONTRAST

    def has_ink(self, edges: tuple[int, int, int, int]) -> bool:
        left, top, right, bottom = edges
        return (
            left < right and top < bottom and any(self.image.crop(edges).histogram()[:PAPER_GREY])
        )

    def darkness(self, box: Box) -> float:
        """A pixel on the box's edge counts by the share of it that is inside."""
        columns = _overlaps(box.x * SCALE, box.right * SCALE, self.stride)
        rows = _overlaps(box.y * SCALE, box.bottom * SCALE, self.image.height)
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


def glyphs_of(page: Any, height: float) -> list[Glyph]:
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

    def __init__(self, page: PageScan, area: Box, fonts: Fonts) -> None:
        self.page, self.area, self.width, self.fonts = page, area, area.width, fonts
        self._known: tuple[Sequence[Figure], list[Image.Image]] = ((), [])

    def text(self, box: Box) -> str:
        return self.page.text(box.moved(self.area.x, self.area.y))

    def ink(self, box: Box) -> float:
        return self.page.darkness(box.moved(self.area.x, self.area.y))

    def likest(self, box: Box, figures: Sequence[Figure]) -> int:
        if figures is not self._known[0]:
            self._known = figures, _thumbnails(tuple(figures), self.fonts)
        found = _thumbnail(self.page.image, box.moved(self.area.x, self.area.y))
        distances = [
            ImageStat.Stat(ImageChops.difference(found, each)).sum2[0] for each in self._known[1]
        ]
        return distances.index(min(distances))


@lru_cache(32)
def _thumbnails(figures: tuple[Figure, ...], fonts: Fonts) -> list[Image.Image]:
    with pdfium.PdfDocument(to_pdf([Page(each) for each in figures], fonts, Info(""))) as document:
        boxes = (Box(0, 0, figure.width, figure.height) for figure in figures)
        return [
            _thumbnail(window(page, box, SCALE), box)
            for page, box in zip(document, boxes, strict=True)
        ]


def _thumbnail(image: Image.Image, box: Box) -> Image.Image:
    """Lightened until its ground is white, so that a tint behind a picture makes no difference."""
    edges = (
        max(0, box.x * SCALE),
        max(0, box.y * SCALE),
        min(image.width, box.right * SCALE),
        min(image.height, box.bottom * SCALE),
    )
    small = image.resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BILINEAR, edges)
    return ImageChops.add(small, Image.new("L", small.size, 255 - max(small.tobytes())))
