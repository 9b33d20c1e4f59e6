"""A figure as `verify` sees it, once printed."""

import pypdfium2 as pdfium

from pipeline.figure import Box, Figure, Page
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import default_fonts
from pipeline.verification.scan import FigureScan, PageScan

EDGE = 5.3  # so that no line falls neatly on a pixel


def scanned(figure, *more):
    """With any further items drawn over it."""
    page = Figure(
        figure.width + 12,
        figure.height + 12,
        (figure._replace(items=(*figure.items, *more)).at(EDGE, EDGE),),
    )
    with pdfium.PdfDocument(to_pdf([Page(page)], default_fonts(), Info(""))) as document:
        return FigureScan(PageScan(document[0]), Box(EDGE, EDGE, *figure[:2]), default_fonts())
