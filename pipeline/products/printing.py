"""Turns pages into a PDF and its recording. A book goes a run at a time, on the workers."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pipeline.book.drawing import PagesOnDemand, draw_excerpt
from pipeline.book.labels import labelled_symbols
from pipeline.book.model import Book, Places
from pipeline.book.pagination import Excerpt, Pagination
from pipeline.catalog.workers import Workers
from pipeline.figure import Page, Pictogram
from pipeline.progress import Progress
from pipeline.render.pdf import Info, to_pdf
from pipeline.render.pdf.runs import PaintedRun, paint_run
from pipeline.render.pdf.writer import Writer
from pipeline.render.press import Press
from pipeline.render.recorder import RecordedRun, record_run
from pipeline.text.fonts import Fonts

RUN = 64  # pages. It is fixed, so that a file is the same for any number of workers.


class Printout(NamedTuple):
    """A PDF, and what `verify` needs to draw it again."""

    pdf: bytes
    press: Press | None
    recorded: Sequence[RecordedRun]
    symbols: set[str]  # in its grids

    @classmethod
    def of(cls, pdf: bytes, pages: Sequence[Page], press: Press | None) -> "Printout":
        return cls(pdf, press, [record_run(pages, press)], _symbols(pages))


class _Run(NamedTuple):
    painted: PaintedRun
    recorded: RecordedRun
    symbols: set[str]
    places: list[Places]
    art: dict[str, tuple[Pictogram, ...]]  # that a worker's copy of the gallery was asked for


def print_pages(
    pages: Sequence[Page], fonts: Fonts, info: Info, press: Press | None = None
) -> Printout:
    return Printout.of(to_pdf(pages, fonts, info, press), pages, press)


def print_book(
    pagination: Pagination, info: Info, press: Press | None, workers: Workers, progress: Progress
) -> tuple[Book, Printout]:
    """No page is kept, so the book draws again any that is asked for."""
    frame, count = pagination.frame, len(pagination.pages)
    excerpts = [pagination.excerpt(first, RUN) for first in range(1, count + 1, RUN)]
    writer, places, recorded, symbols = Writer(), list[Places](), [], set[str]()
    progress("Drawing pages", 0, count)
    for run in workers.each(partial(_print_run, press), excerpts):
        writer.add(run.painted)
        places += run.places
        recorded.append(run.recorded)
        symbols |= run.symbols
        frame.style.gallery.drawn.update(run.art)
        progress("Drawing pages", len(places), count)
    book = Book(frame.trim, frame.margins, PagesOnDemand(pagination), places)
    return book, Printout(writer.to_bytes(info, press), press, recorded, symbols)


def _print_run(press: Press | None, excerpt: Excerpt) -> _Run:
    style, drawn = excerpt.frame.style, draw_excerpt(excerpt)
    pages = [each.page for each in drawn]
    return _Run(
        paint_run(pages, style.fonts, press, excerpt.first),
        record_run(pages, press, excerpt.first),
        _symbols(pages),
        [each.places for each in drawn],
        style.gallery.art(),
    )


def _symbols(pages: Iterable[Page]) -> set[str]:
    return {each for page in pages for each in labelled_symbols(page.figure.items)}
