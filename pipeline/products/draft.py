"""From a config to a book, in memory: select, paginate, draw and print."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from pipeline.book.drawing import draw_book
from pipeline.book.model import Book
from pipeline.book.pagination import Pagination
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.sections import Import
from pipeline.errors import quoted
from pipeline.ledger.origins import Ledgers
from pipeline.printers import Printer
from pipeline.products.course import course_notes
from pipeline.products.dailies.annuals import annual_notes
from pipeline.products.design import info_for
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
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.own.pages import OwnPages
from pipeline.products.own.pictures import file_notes, passed_over_notes
from pipeline.products.paging import Adapter, check_fit, paginate_book, unadapted, with_advice
from pipeline.products.phrases import unprinted_notes
from pipeline.products.printing import Printout, print_book
from pipeline.products.selection import Selection, select
from pipeline.products.styling import style_for
from pipeline.progress import Progress
from pipeline.render.press import Press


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

    def paginate(self, selection: Selection, adapt: Adapter = unadapted) -> Pagination:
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
