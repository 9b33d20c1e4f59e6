"""Paginates a config's book, and looks for a change that fits where it cannot."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from math import ceil

from pipeline.book.margins import check_length
from pipeline.book.pagination import Pagination, paginate
from pipeline.book.parts import Part
from pipeline.book.parts.puzzles import least_pages
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.config.section_settings import MAX_PUZZLES
from pipeline.printers import Printer
from pipeline.products.design import page_setup, printer_for
from pipeline.products.fit.advice import advising
from pipeline.products.fit.remedies import Remedy, fewer_puzzles, page_remedies
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.own.pages import OwnPages
from pipeline.products.parts import book_parts, chapter_of
from pipeline.products.selection import Selection
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import PuzzleRequest

LONG_SECTION = 400  # from here on, more puzzles only add pages
ANY_LENGTH = 10_000  # a printer that binds so many pages has no limit worth trying
Adapter = Callable[[Part], Part]  # by which a preview keeps a part's pages


def unadapted(part: Part) -> Part:
    return part


def with_advice(
    stand_ins: StandIns,
    printer: Printer | None,
    *,
    with_cover: bool,
    with_front: bool = False,
    progress: Progress = quietly,
) -> AbstractContextManager[None]:
    config = stand_ins.config

    def trial(changed: Config) -> None:
        from pipeline.products.covers.layout import cover_for, front_for

        progress("Looking for a change that fits", 0, 1)
        own = printer and printer_for(changed)
        style = style_for(changed, own)
        check_fit(changed, style, own)
        most = MAX_PUZZLES if own and own.max_pages < ANY_LENGTH else LONG_SECTION
        selection = stand_ins.for_config(changed, most)
        pagination = paginate_book(changed, selection, style, own, with_front=with_front)
        check_heads(pagination)
        pages = len(pagination.pages)
        if own and with_cover and own.spine(pages) is not None:
            cover_for(changed, selection.listings, pages, own)
        if with_front:
            front_for(changed, selection.listings)

    def remedies() -> list[Remedy]:
        fewer = [] if stand_ins.is_published else fewer_puzzles(config, stand_ins.counts(config))
        return [*page_remedies(config, printer), fewer]

    return advising(config, trial, remedies)


def paginate_book(
    config: Config,
    selection: Selection,
    style: Style,
    printer: Printer | None,
    own_pages: OwnPages | None = None,
    *,
    with_front: bool = False,
    adapt: Adapter = unadapted,
) -> Pagination:
    own_pages = own_pages or OwnPages(config, printer, colour=style.colour)
    parts = [*map(adapt, book_parts(config, selection, own_pages, for_printer=bool(printer)))]
    if with_front:
        from pipeline.book.cover.first_page import FirstPage

        parts.insert(0, FirstPage(has_reverse=bool(printer or config.settings.page.gutter)))
    with config.blaming("page"):
        return paginate(parts, page_setup(config, printer), with_ladders(style, selection))


def check_heads(pagination: Pagination) -> None:
    """A heading that is too long is otherwise found only when its page is drawn."""
    for page in pagination.pages:
        if page.opens:
            pagination.frame.head(page, 1)


def with_ladders(style: Style, selection: Selection) -> Style:
    ladders = {each.puzzle.grade.ladder for each in selection.listings}  # also of a reprint's
    if not ladders <= style.captions.ladders:
        captions = style.captions._replace(ladders=style.captions.ladders | ladders)
        style = replace(style, captions=captions)
    return style


def check_fit(config: Config, style: Style, printer: Printer | None) -> None:
    """Refuse what cannot fit before any puzzle is made, since that may take minutes."""
    with config.blaming("page"):
        frame = page_setup(config, printer).frame(style)
        pages = sum(
            least_pages(each.supply.recipe, each.count or 0, chapter_of(config, each), frame)
            for each in config.sections
            if isinstance(each.supply, PuzzleRequest)
        )
        if printer:
            check_length(printer, ceil(pages), at_least=True)
