"""PNGs, rasterised from the very PDF that would be printed."""

import io
from collections.abc import Iterator
from ctypes import c_ubyte
from math import ceil

import pypdfium2 as pdfium
from PIL import Image, ImageOps
from pypdfium2 import raw

from pipeline.figure import INCH
from pipeline.render.png import Pixels
from pipeline.text.fonts import RENDER_LOCK

PAPER = (255, 255, 255, 255)
THUMBNAIL_WIDTHS = ((48, 300), (200, 170), (10**9, 80))  # by the number of pages
SHEET_WIDTH = 2600
SHEET_GREY = 205


def rasters(pdf: bytes, width: int, *, grey: bool = True) -> Iterator[tuple[Image.Image, float]]:
    """Each page at exactly this many pixels across, and its dots an inch."""
    with RENDER_LOCK, pdfium.PdfDocument(pdf) as document:
        for page in document:
            scale = _scale(page, width)
            yield page.render(scale, grayscale=grey).to_pil().copy(), scale * INCH
            page.close()


def to_png(
    pdf: bytes,
    width: int,
    dpi: float | None = None,
    *,
    grey: bool = True,
    transparent: bool = False,
    height: int | None = None,
) -> bytes:
    """Of a PDF's first page. By default the dots an inch and the height keep its physical size."""
    with RENDER_LOCK, pdfium.PdfDocument(pdf) as document:
        page = document[0]
        scale = _scale(page, width)
        size = width, height or ceil(page.get_height() * scale)
        pixels = _on_nothing(page, size) if transparent else _on_paper(page, size, grey)
    return pixels.to_png(dpi or scale * INCH)


def _scale(page: pdfium.PdfPage, width: int) -> float:
    return float((width - 0.001) / page.get_width())  # PDFium rounds sizes up


def _on_paper(page: pdfium.PdfPage, size: tuple[int, int], grey: bool) -> Pixels:
    """PDFium draws straight into the PNG's rows."""
    pixels = Pixels(*size, 1 if grey else 3)
    rows = (c_ubyte * (len(pixels.data) - 1)).from_buffer(pixels.data, 1)
    kind = raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR
    bitmap = pdfium.PdfBitmap.new_native(*size, kind, not grey, rows, pixels.stride)
    bitmap.fill_rect(PAPER, 0, 0, *size)
    pixels.data[:: pixels.stride] = bytes(pixels.height + 1)  # the fill runs between the rows too
    _draw(page, bitmap, raw.FPDF_GRAYSCALE if grey else raw.FPDF_REVERSE_BYTE_ORDER)
    return pixels


def _on_nothing(page: pdfium.PdfPage, size: tuple[int, int]) -> Pixels:
    """Pixels of four bytes must be aligned, so these are drawn apart and copied."""
    pixels, bitmap = Pixels(*size, 4), pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA, True)
    _draw(page, bitmap, raw.FPDF_REVERSE_BYTE_ORDER)
    pixels.take(memoryview(bitmap.buffer).cast("B"))
    return pixels


def _draw(page: pdfium.PdfPage, bitmap: pdfium.PdfBitmap, flags: int) -> None:
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, bitmap.width, bitmap.height, 0, flags)
    bitmap.close()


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
    output = io.BytesIO()
    sheet.save(output, "PNG", dpi=(INCH, INCH), compress_level=3)
    return output.getvalue()
