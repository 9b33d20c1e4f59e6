"""A book's preview: the stages of `book` or `handoff`, with each page drawn on demand."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pipeline.book.cover.geometry import wrap_for
from pipeline.book.drawing import draw_page
from pipeline.book.model import Book, DrawnPage
from pipeline.book.pagination import Pagination
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.errors import PuzzlepressError
from pipeline.figure import Box, Figure
from pipeline.products.covers.layout import check_title, cover_for, front_for
from pipeline.products.covers.notes import cover_notes
from pipeline.products.design import interior_press, printer_for
from pipeline.products.draft import Drafter
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.paging import Adapter, check_heads, with_advice
from pipeline.products.preview.model import (
    CoverView,
    Heading,
    Preview,
    Sheet,
    Sides,
    View,
    sides_of,
)
from pipeline.products.selection import Selection
from pipeline.progress import Progress


def drafter_for(config: Config, workers: Workers, progress: Progress) -> Drafter:
    """With a printer, as `handoff` has it; without one, as `book` does."""
    if config.settings.print:
        return Drafter(config, printer_for(config), workers, progress, with_cover=True)
    return Drafter(config, None, workers, progress, with_front=config.settings.cover.in_book)


def lay_out(drafter: Drafter, selection: Selection, adapt: Adapter) -> Pagination:
    with drafter.config.blaming("page"):
        check_heads(pagination := drafter.paginate(selection, adapt))
    return pagination


def interior(drafter: Drafter, selection: Selection, pagination: Pagination) -> Preview:
    config = drafter.config
    return Preview(
        config,
        "book",
        drafter.style.fonts,
        list(_sheets(drafter, pagination)),
        list(_outline(selection, pagination)),
        len(selection.listings),
        [*config.notes, *pagination.notes],
        partial(_late_notes, drafter, selection, pagination),
        is_bound=pagination.frame.furniture.mirrored,
        selection=selection,
    )


def with_cover(preview: Preview, drafter: Drafter, selection: Selection, adapt: Adapter) -> Preview:
    """A cover that fails leaves the pages as they are. Plain sheets have none."""
    config, settings = drafter.config, drafter.config.settings
    if not (settings.title or settings.print or drafter.with_front):
        return preview
    try:
        check_title(config)
        if drafter.with_front:
            front = front_for(config, selection.listings).figure
            first = preview.sheets[0]._replace(draw=lambda: front)
            preview = replace(preview, sheets=[first, *preview.sheets[1:]])
        cover, notes = _cover_view(preview, drafter, selection, adapt)
    except PuzzlepressError as error:
        return replace(preview, cover_problems=list(error.problems))
    return replace(preview, cover=cover, notes=[*preview.notes, *cover_notes(config), *notes])


def _cover_view(
    preview: Preview, drafter: Drafter, selection: Selection, adapt: Adapter
) -> tuple[CoverView, list[str]]:
    """With no printer it is the `cover` command's, for the pages that a shop would bind."""
    config, workers, progress = drafter.config, drafter.stand_ins.workers, drafter.progress
    printer, pages = drafter.printer or printer_for(config), len(preview.sheets)
    stand_ins = StandIns(config, workers, selection)
    with with_advice(stand_ins, printer, with_cover=True, progress=progress):
        if not drafter.printer:
            bound = Drafter(config, printer, workers, progress)
            pages = len(bound.paginate(selection, adapt).pages)
        cover = cover_for(config, selection.listings, pages, printer)
    wrap = wrap_for(printer, pages)
    bleed = wrap.bleed
    view = View(cover.figure, preview.fonts, Sides(bleed, bleed, bleed, bleed))
    folds = sorted({bleed + wrap.width, bleed + wrap.width + wrap.spine})
    safe = [box.moved(bleed, bleed) for box in wrap.safe_areas if box.width]
    front = Box(folds[-1], bleed, wrap.width, wrap.height)
    return CoverView(view, wrap.spine, folds, safe, front), cover.notes


def _sheets(drafter: Drafter, pagination: Pagination) -> Iterator[Sheet]:
    frame, press = pagination.frame, drafter.printer and interior_press(drafter.printer)
    for number, page in enumerate(pagination.pages, 1):
        left, right = press.bleeds(number) if press else (0, 0)
        yield Sheet(
            str(number),
            frame.trim,
            partial(_figure, drafter.config, pagination, number),
            sides_of(frame.margins, number),
            Sides(press.bleed, right, press.bleed, left) if press else Sides(),
            0 if page.solved else len(page.slots),
        )


def _figure(config: Config, pagination: Pagination, number: int) -> Figure:
    with config.blaming("page"):
        return draw_page(pagination, number).page.figure


def _outline(selection: Selection, pagination: Pagination) -> Iterator[Heading]:
    """A section starts at the last opening since the puzzles of the one before."""
    pages = pagination.pages
    openings = [number for number, page in enumerate(pages, 1) if page.opens]
    starts, before = dict[int, tuple[int, int]](), 0
    for index, own in enumerate(selection.sections):
        first, last = (pagination.page_of[False, each.number] for each in (own[0], own[-1]))
        starts[max((at for at in openings if before < at <= first), default=first)] = index, first
        before = last
    for number in sorted({*openings, *starts}):
        yield Heading(pages[number - 1].heading, number, *starts.get(number, ()))


def _late_notes(
    drafter: Drafter, selection: Selection, pagination: Pagination, progress: Progress
) -> list[str]:
    pagination, drawn = drafter.fronted(selection, pagination), list[DrawnPage]()
    frame = pagination.frame
    with drafter.config.blaming("page"):
        for done in range(len(pagination.pages)):
            progress("Drawing pages", done, len(pagination.pages))
            drawn.append(draw_page(pagination, done + 1))
    book = Book.of(frame.trim, frame.margins, drawn)
    return drafter.draft(selection, pagination, book).notes
