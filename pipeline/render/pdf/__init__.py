"""Writes pages as a PDF, for the screen or as PDF/X-1a:2001. The same pages give the same bytes."""

from collections.abc import Iterable

from pipeline.figure import Figure, Page
from pipeline.render.pdf.runs import PaintedRun, paint_run
from pipeline.render.pdf.writer import UNDATED, Info, Writer
from pipeline.render.press import Press
from pipeline.text.fonts import Fonts

__all__ = ["UNDATED", "Info", "to_draft", "to_pdf", "to_pdfs"]


def to_pdf(pages: Iterable[Page], fonts: Fonts, info: Info, press: Press | None = None) -> bytes:
    return _written(paint_run(pages, fonts, press), info, press)


def to_pdfs(figures: Iterable[Figure], fonts: Fonts, info: Info, press: Press) -> list[bytes]:
    """A file for each figure. They are painted together, so their fonts are made only once."""
    run = paint_run(map(Page, figures), fonts, press)
    return [_written(run._replace(pages=[page]), info, press) for page in run.pages]


def to_draft(figures: Iterable[Figure], fonts: Fonts) -> bytes:
    """To be rendered and thrown away: uncompressed, with labelled groups as marked content."""
    return _written(paint_run(map(Page, figures), fonts, is_draft=True), Info(""), None)


def _written(run: PaintedRun, info: Info, press: Press | None) -> bytes:
    writer = Writer()
    writer.add(run)
    return writer.to_bytes(info, press)
