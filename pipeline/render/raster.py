"""PNGs, rasterised from the very PDF that would be printed."""

import io
from collections.abc import Iterator
from math import ceil

import pypdfium2 as pdfium
from PIL import Image, ImageOps

from pipeline.figure import INCH
from pipeline.text.fonts import RENDER_LOCK

THUMBNAIL_WIDTHS = ((48, 300), (200, 170), (10**9, 80))  # by the number of pages
SHEET_WIDTH = 2600
SHEET_GREY = 205


def rasters(pdf: bytes, width: int, *, grey: bool = True) -> Iterator[tuple[Image.Image, float]]:
    """Each page at exactly this many pixels across, and its dots an inch."""
    with RENDER_LOCK, pdfium.PdfDocument(pdf) as document:
        for page in document:
            scale = (width - 0.001) / page.get_width()  # PDFium rounds sizes up
            yield page.render(scale, grayscale=grey).to_pil().copy(), scale * INCH
            page.close()


def encode_png(image: Image.Image, dpi: float = INCH) -> bytes:
    output = io.BytesIO()
    image.save(output, "PNG", dpi=(dpi, dpi), compress_level=3)
    return output.getvalue()


def to_png(pdf: bytes, width: int, dpi: float | None = None, *, grey: bool = True) -> bytes:
    """Of a one-page PDF. By default the dots an inch keep the page's physical size."""
    ((image, actual),) = rasters(pdf, width, grey=grey)
    return encode_png(image, dpi or actual)


def contact_sheet(interior: bytes, pages: int, cover: bytes) -> bytes:
    """The cover, then the pages in facing pairs, as they will be bound."""
    width = next(width for most, width in THUMBNAIL_WIDTHS if pages <= most)
    thumbs = [ImageOps.expand(image, 1, SHEET_GREY) for image, _ in rasters(interior, width)]
    ((jacket, _),) = rasters(cover, SHEET_WIDTH // 2, grey=False)
    gap, (across, down) = width // 8, thumbs[0].size
    per_row = (SHEET_WIDTH - gap) // (2 * across + gap)
    rows = ceil((pages // 2 + 1) / per_row)
    size = (per_row * (2 * across + gap) + gap, jacket.height + 2 * gap + rows * (down + gap))
    sheet = Image.new("RGB", size, (SHEET_GREY,) * 3)
    sheet.paste(jacket, ((size[0] - jacket.width) // 2, gap))
    for number, thumb in enumerate(thumbs, 1):
        row, column = divmod(number // 2, per_row)
        x = gap + column * (2 * across + gap) + number % 2 * across
        sheet.paste(thumb, (x, jacket.height + 2 * gap + row * (down + gap)))
    return encode_png(sheet)
