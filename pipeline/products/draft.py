"""From a config to a laid-out book, in memory: select, paginate, draw."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from math import ceil

from pipeline.book.drawing import draw_book
from pipeline.book.margins import check_length
from pipeline.book.model import Book
from pipeline.book.pagination import Pagination, paginate
from pipeline.book.parts import Part
from pipeline.book.parts.puzzles import least_pages
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.section_settings import MAX_PUZZLES
from pipeline.config.sections import Import
from pipeline.errors import quoted
from pipeline.ledger.origins import Ledgers
from pipeline.printers import Printer
from pipeline.products.course import course_notes
from pipeline.products.dailies.annuals import annual_notes
from pipeline.products.design import info_for, page_setup, printer_for
from pipeline.products.design_notes import (
    count_notes,
    design_notes,
    grade_notes,
    ladder_notes,
    time_notes,
)
from pipeline.products.editions.ledger_lookup import open_ledgers
from pipeline.products.editions.lookalikes import lookalike_notes, taken_name_notes
from pipeline.products.editions.published import source_edition
from pipeline.products.editions.series import repeat_notes, withdrawn_notes
from pipeline.products.fit.advice import advising
from pipeline.products.fit.remedies import Remedy, fewer_puzzles, page_remedies
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.own.pages import OwnPages
from pipeline.products.own.pictures import file_notes, passed_over_notes
from pipeline.products.parts import book_parts, chapter_of
from pipeline.products.phrases import unprinted_notes
from pipeline.products.printing import Printout, print_book
from pipeline.products.selection import Selection, select
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import PuzzleRequest
from pipeline.render.press import Press

LONG_SECTION = 400  # from here on, more puzzles only add pages
ANY_LENGTH = 10_000  # a printer that binds so many pages has no limit worth trying

Adapter = Callable[[Part], Part]  # by which a preview keeps a part's pages


def _as_it_is(part: Part) -> Part:
    return part


@dataclass(frozen=True)
class Draft:
    config: Config
    selection: Selection
    pagination: Pagination
    book: Book
    notes: list[str]
    ledgers: Ledgers

    @property
    def style(self) -> Style:
        return self.pagination.frame.style


class Drafter:
    """A book's stages, one at a time. What cannot fit is refused before any puzzle is made.

    `with_cover` makes sure that any advice suits the cover too. `with_front` starts with it.
    """

    def __init__(
        self,
        config: Config,
        printer: Printer | None,
        workers: Workers,
        progress: Progress,
        *,
        with_cover: bool = False,
        with_front: bool = False,
    ) -> None:
        self.config, self.printer, self.progress = config, printer, progress
        self.with_cover, self.with_front = with_cover, with_front
        self.style = style_for(config, printer)
        self.own_pages = OwnPages(config, printer, colour=self.style.colour)
        self.stand_ins = StandIns(config, workers)
        with self.advice():
            check_fit(config, self.style, printer)
        self.ledgers = open_ledgers(config)

    def advice(self) -> AbstractContextManager[None]:
        return with_advice(
            self.stand_ins,
            self.printer,
            with_cover=self.with_cover,
            with_front=self.with_front,
            progress=self.progress,
        )

    def select(self, progress: Progress) -> Selection:
        stand_ins = self.stand_ins
        stand_ins.real = select(self.config, self.ledgers.ledger, stand_ins.workers, progress)
        return stand_ins.real

    def paginate(self, selection: Selection, adapt: Adapter = _as_it_is) -> Pagination:
        config, style, printer = self.config, self.style, self.printer
        return paginate_book(
            config,
            selection,
            style,
            printer,
            self.own_pages,
            with_front=self.with_front,
            adapt=adapt,
        )

    def fronted(self, selection: Selection, pagination: Pagination) -> Pagination:
        """With the front, if there is one, in the place that was kept for it."""
        if not self.with_front:
            return pagination
        from pipeline.book.cover.first_page import fronted  # a plain book starts sooner without
        from pipeline.products.covers.layout import front_for
        from pipeline.products.covers.notes import cover_notes

        with self.advice(), self.config.blaming("page"):
            front = front_for(self.config, selection.listings)
        notes = [*cover_notes(self.config), *front.notes, *pagination.notes]
        return replace(fronted(pagination, front.figure), notes=notes)

    def draft(self, selection: Selection, pagination: Pagination, book: Book) -> Draft:
        draft = Draft(self.config, selection, pagination, book, [], self.ledgers)
        has_cover = bool(self.printer or self.with_front)
        return replace(draft, notes=draft_notes(draft, self.own_pages, has_cover=has_cover))

    def drawn(self) -> Draft:
        """Every stage, with the pages kept."""
        selection, pagination = self._laid_out()
        with self.advice(), self.config.blaming("page"):
            book = draw_book(pagination)
        return self.draft(selection, pagination, book)

    def printed(self, press: Press | None = None) -> tuple[Draft, Printout]:
        """Every stage, on to the PDF."""
        info, workers = info_for(self.config), self.stand_ins.workers
        selection, pagination = self._laid_out()
        with self.advice(), self.config.blaming("page"):
            book, printout = print_book(pagination, info, press, workers, self.progress)
        return self.draft(selection, pagination, book), printout

    def _laid_out(self) -> tuple[Selection, Pagination]:
        selection = self.select(self.progress)
        self.progress("Laying out pages", 0, 1)
        with self.advice():
            pagination = self.paginate(selection)
        return selection, self.fronted(selection, pagination)


def make_draft(
    config: Config,
    printer: Printer | None,
    workers: Workers,
    progress: Progress,
    *,
    with_cover: bool = False,
    with_front: bool = False,
) -> Draft:
    return Drafter(
        config, printer, workers, progress, with_cover=with_cover, with_front=with_front
    ).drawn()


def draft_notes(draft: Draft, own_pages: OwnPages, *, has_cover: bool) -> list[str]:
    config, selection, pagination = draft.config, draft.selection, draft.pagination
    book, style, ledgers = draft.book, draft.style, draft.ledgers
    return [
        *pagination.notes,
        *unprinted_notes(config, book.pages),
        *own_pages.check(pagination),
        *file_notes(config, style, (page.figure for page in book.pages)),
        *design_notes(config, style, selection.listings, book.pages, has_cover=has_cover),
        *grade_notes(config),
        *ladder_notes(config),
        *count_notes(config, selection.sections),
        *course_notes(config, selection),
        *passed_over_notes(config, selection.sections),
        *ledger_notes(config, ledgers, selection),
        *_selection_notes(config, selection),
        *time_notes(config, selection.sections),
    ]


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
    adapt: Adapter = _as_it_is,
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


def ledger_notes(config: Config, ledgers: Ledgers, selection: Selection) -> list[str]:
    if selection.is_published or config.reprint_of:
        source = source_edition(config, ledgers.ledger)
        notes = taken_name_notes(config, ledgers) + withdrawn_notes(ledgers, source)
        notes += annual_notes(config, ledgers, source)
    else:
        notes = lookalike_notes(config, ledgers, selection.numbers_by_key)
    return notes + repeat_notes(config, ledgers)


def _selection_notes(config: Config, selection: Selection) -> list[str]:
    if selection.is_published or config.reprint_of:
        name = config.edition if selection.is_published else config.reprint_of
        return [f"These are the puzzles of the published edition {quoted(name)}."]
    return [
        f"Only the first {each.count} puzzles of {each.supply.path} are used, as 'count' asks."
        for each in config.sections
        if isinstance(each.supply, Import) and each.count
    ]
