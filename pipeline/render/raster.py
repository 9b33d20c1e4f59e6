"""PNGs, rasterised from the very PDF that would be printed."""

import io
from collections.abc import Iterator
from ctypes import c_ubyte
from math import ceil

import pypdfium2 as pdfium
from PIL import Image, ImageOps
from pypdfium2 import raw

from pipeline.figure import INCH
from pipeline.render.png import Packed, Pixels
from pipeline.text.fonts import RENDER_LOCK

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
        size = _size(page, width, height)
        pixels = _on_nothing(page, size) if transparent else _on_paper(page, size, grey)
        return pixels.packed().to_png(dpi or _scale(page, width) * INCH)


def to_pixels(
    pdf: bytes, width: int, *, grey: bool, height: int | None = None, top: Packed | None = None
) -> Packed:
    """`top` is the page's upper part, where that has been drawn already as a page of its own."""
    with RENDER_LOCK, pdfium.PdfDocument(pdf) as document:
        page = document[0]
        size = _size(page, width, height)
        if top and top.height == size[1]:
            return top
        return _on_paper(page, size, grey, top.height if top else 0).packed(top)


def _size(page: pdfium.PdfPage, width: int, height: int | None) -> tuple[int, int]:
    return width, height or ceil(page.get_height() * _scale(page, width))


def _scale(page: pdfium.PdfPage, width: int) -> float:
    return float((width - 0.001) / page.get_width())  # PDFium rounds sizes up


def _on_paper(page: pdfium.PdfPage, size: tuple[int, int], grey: bool, above: int = 0) -> Pixels:
    """PDFium draws straight into the PNG's rows, but for those `above`."""
    size = size[0], size[1] - above
    pixels = Pixels(*size, 1 if grey else 3)
    rows = (c_ubyte * (pixels.height * pixels.stride)).from_buffer(pixels.data, 1)
    kind = raw.FPDFBitmap_Gray if grey else raw.FPDFBitmap_BGR
    bitmap = pdfium.PdfBitmap.new_native(*size, kind, not grey, rows, pixels.stride)
    _draw(page, bitmap, raw.FPDF_GRAYSCALE if grey else raw.FPDF_REVERSE_BYTE_ORDER, above)
    return pixels


def _on_nothing(page: pdfium.PdfPage, size: tuple[int, int]) -> Pixels:
    """Pixels of four bytes must be aligned, so these are drawn apart and copied."""
    pixels, bitmap = Pixels(*size, 4), pdfium.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA, True)
    _draw(page, bitmap, raw.FPDF_REVERSE_BYTE_ORDER)
    pixels.take(memoryview(bitmap.buffer).cast("B"))
    return pixels


def _draw(page: pdfium.PdfPage, bitmap: pdfium.PdfBitmap, flags: int, above: int = 0) -> None:
    """The page's first rows may be `above` the bitmap."""
    size = bitmap.width, above + bitmap.height
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, -above, *size, 0, flags)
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
