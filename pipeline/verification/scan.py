"""One finished page, as its characters and its pixels."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, floor
from typing import Any

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageStat

from pipeline.figure import Box, Figure, Page
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import Fonts
from pipeline.verification.objects import Glyph, glyphs_of
from pipeline.verification.pixels import SCALE, Memory, raster, window

PAPER_GREY = 245
THUMBNAIL = 20  # pixels across
MIN_CONTRAST = 90  # out of 255
BEYOND = 0.7  # points past a glyph's box, where its ground shows


def squeezed(text: str) -> str:
    """Text as a page gives it back: without spaces or unseen marks, and with ligatures undone."""
    if text.isascii():
        return "".join(text.split())
    plain = unicodedata.normalize("NFKD", text)
    return "".join(
        char for char in plain if not char.isspace() and unicodedata.category(char) != "Cf"
    )


def is_same_text(printed: str, wanted: str) -> bool:
    return printed == wanted if wanted.isascii() else not misread(printed, wanted)


def holds(printed: str, wanted: str) -> bool:
    if wanted.isascii():
        return wanted in printed
    return Counter(filter(str.isascii, wanted)) <= Counter(printed)


def misread(printed: str, wanted: str) -> str:
    """The characters that differ, in any order, since shaping reorders some scripts.

    Programs that rewrite a PDF may lose the meaning of characters beyond ASCII, and give others
    in their place. Only the pixels can vouch for those.
    """
    if printed == wanted:
        return ""
    lost, extra = Counter(wanted) - Counter(printed), Counter(printed) - Counter(wanted)
    plain = "".join(filter(str.isascii, lost))
    stand_ins = sum(not char.isascii() for char in wanted)
    return plain or ("".join(extra) if extra.total() > stand_ins else "")


class PageScan:
    def __init__(self, page: Any, *, colour: bool = False, memory: Memory = bytearray) -> None:
        self.width, self.height = page.get_size()
        self.shown = raster(
            page, Box(0, 0, self.width, self.height), SCALE, colour=colour, memory=memory
        )
        self.image = self.shown.image().convert("L") if colour else self.shown.image()
        self.greys = self.image.tobytes() if colour else self.shown.pixels
        self.stride = self.image.width
        self.text_page = page.get_textpage()
        self.glyphs = glyphs_of(self.text_page, self.height)
        self.across, downs = [each.x for each in self.glyphs], [each.y for each in self.glyphs]
        self.by_height = sorted(range(len(downs)), key=downs.__getitem__)
        self.heights = sorted(downs)

    def within(self, box: Box, without: Box | None = None) -> list[Glyph]:
        """In the order in which they were set."""
        inside = self._indices(box)
        kept = set(inside).difference(self._indices(without)) if without else inside
        return [self.glyphs[index] for index in sorted(kept)]

    def _indices(self, box: Box) -> list[int]:
        band = self.by_height[
            bisect_left(self.heights, box.y) : bisect_left(self.heights, box.bottom)
        ]
        left, right, across = box.x, box.right, self.across
        return [index for index in band if left <= across[index] < right]

    def text(self, box: Box) -> str:
        return squeezed("".join(glyph.char for glyph in self.within(box)))

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top = floor(box.x * SCALE), floor(box.y * SCALE)
        return left, top, ceil(box.right * SCALE), ceil(box.bottom * SCALE)

    def unseen(self, box: Box, without: Box | None = None) -> str:
        """The letters and digits without both dark and light on a line through them, and beyond."""
        greys, stride, hidden = self.greys, self.stride, ""
        for glyph in self.within(box, without):
            char, x, y, width, height = glyph
            if not char.isalnum():
                continue
            half = width / 2 + BEYOND
            left, right = floor((x - half) * SCALE), ceil((x + half) * SCALE)
            for share in (0, -0.25, 0.25):
                start = int((y + share * height) * SCALE) * stride
                if _has_contrast(bytes(greys[start + left : start + right])):
                    break
            else:
                hidden += char if char.isascii() or not self._shows_down(glyph) else ""
        return hidden

    def _shows_down(self, glyph: Glyph) -> bool:
        """For a character such as 二, whose level strokes a line across it can miss."""
        half, column = glyph.height / 2 + BEYOND, int(glyph.x * SCALE)
        top, bottom = floor((glyph.y - half) * SCALE), ceil((glyph.y + half) * SCALE)
        greys = self.greys[top * self.stride + column : bottom * self.stride : self.stride]
        return _has_contrast(bytes(greys))

    def has_ink(self, edges: tuple[int, int, int, int]) -> bool:
        left, top, right, bottom = edges
        if left >= right or top >= bottom:
            return False
        part = self.image.crop(edges)
        greys = part.tobytes()
        return greys != b"\xff" * len(greys) and any(part.histogram()[:PAPER_GREY])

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


@lru_cache(4096)  # a digit looks the same wherever it is
def _has_contrast(greys: bytes) -> bool:
    return bool(greys) and max(greys) - min(greys) >= MIN_CONTRAST


def _overlaps(start: float, end: float, count: int) -> list[tuple[int, float]]:
    """The pixels that a span touches, each with the share of it that is covered."""
    touched = range(max(0, floor(start)), min(count, ceil(end)))
    return [(pixel, min(end, pixel + 1) - max(start, pixel)) for pixel in touched]


class FigureScan:
    """One figure on a page, for its family to read."""

    def __init__(self, page: PageScan, area: Box, fonts: Fonts) -> None:
        self.page, self.area, self.width, self.fonts = page, area, area.width, fonts
        self._known: tuple[Sequence[Figure], list[Image.Image]] = ((), [])

    def text(self, box: Box) -> str:
        return self.page.text(box.moved(self.area.x, self.area.y))

    def cells(self, columns: int, count: int) -> list[str]:
        side, rows, (x, y) = self.width / columns, ceil(count / columns), self.area[:2]
        lefts = [x + column * side for column in range(1, columns)]
        tops = [y + row * side for row in range(1, rows)]
        texts = [""] * (rows * columns)
        for char, across, down, _, _ in self.page.within(Box(x, y, self.width, rows * side)):
            texts[bisect_right(tops, down) * columns + bisect_right(lefts, across)] += char
        del texts[count:]
        return texts if "".join(texts).isascii() else list(map(squeezed, texts))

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
