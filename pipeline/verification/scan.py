"""One finished page, as its characters and its pixels."""

import ctypes
from bisect import bisect_left
from math import ceil, floor
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium_c
from PIL import Image, ImageStat

from pipeline.figure import INCH, Box

DPI = 120
SCALE = DPI / INCH
PAPER_GREY = 245
MIN_CONTRAST = 90  # out of 255
WALL_REACH = 0.12  # of a cell, to each side of a line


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
        return 1 - ImageStat.Stat(self.crop(box)).mean[0] / 255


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


class GridScan:
    """A grid on a page, cell by cell, for its family to read."""

    def __init__(self, page: PageScan, box: Box, columns: int, figure_height: float) -> None:
        self.page, self.box, self.columns = page, box, columns
        self.side = box.width / columns
        self.below = Box(box.x, box.bottom, box.width, figure_height - box.height)
        self.cells: dict[int, str] = {}
        for char, x, y, _, _ in sorted(page.within(box), key=lambda glyph: glyph.x):
            cell = int((y - box.y) / self.side) * columns + int((x - box.x) / self.side)
            self.cells[cell] = self.cells.get(cell, "") + char

    def cell_box(self, cell: int) -> Box:
        row, column = divmod(cell, self.columns)
        return Box(
            self.box.x + column * self.side, self.box.y + row * self.side, self.side, self.side
        )

    def text(self, cell: int) -> str:
        return self.cells.get(cell, "")

    def is_reversed(self, cell: int) -> bool:
        return self.page.darkness(self.cell_box(cell).inset(self.side * 0.2)) > 0.45

    def text_below(self) -> str:
        return self.page.text(self.below)

    def wall(self, cell: int, neighbour: int) -> float:
        (x1, y1), (x2, y2) = self.cell_box(cell).centre, self.cell_box(neighbour).centre
        patch = Box((x1 + x2) / 2, (y1 + y2) / 2, 0, 0).inset(-self.side * WALL_REACH)
        left, top, right, bottom = self.page.pixels(patch)
        return self.page.darkness(patch) * ((right - left) if y1 == y2 else (bottom - top)) / SCALE
