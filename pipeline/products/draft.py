"""From a config to a laid-out book, in memory: select, paginate, draw."""

from dataclasses import dataclass
from math import ceil

from pipeline.book.drawing import draw_book
from pipeline.book.margins import check_length
from pipeline.book.model import Book
from pipeline.book.pagination import Pagination, paginate
from pipeline.book.parts.puzzles import least_pages
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.sections import Import
from pipeline.errors import quoted
from pipeline.printers import Printer
from pipeline.products.design import page_setup, style_for
from pipeline.products.ledger_lookup import lookalike_notes, open_ledger
from pipeline.products.parts import book_parts, chapter_of
from pipeline.products.selection import Selection, select
from pipeline.progress import Progress
from pipeline.puzzles.model import PuzzleRequest


@dataclass(frozen=True)
class Draft:
    config: Config
    selection: Selection
    pagination: Pagination
    book: Book
    notes: list[str]

    @property
    def style(self) -> Style:
        return self.pagination.frame.style


def make_draft(
    config: Config, printer: Printer | None, workers: Workers, progress: Progress
) -> Draft:
    style = style_for(config, printer)
    check_fit(config, style, printer)
    selection = select(config, open_ledger(config), workers, progress)
    progress("Laying out pages", 0, 1)
    pagination = paginate_book(config, selection, style, printer)
    notes = [*pagination.notes, *lookalike_notes(config), *_selection_notes(config, selection)]
    return Draft(config, selection, pagination, draw_book(pagination), notes)


def paginate_book(
    config: Config, selection: Selection, style: Style, printer: Printer | None
) -> Pagination:
    parts = book_parts(config, selection, for_printer=bool(printer))
    with config.blaming("page"):
        return paginate(parts, page_setup(config, printer), style)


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


def _selection_notes(config: Config, selection: Selection) -> list[str]:
    if selection.is_published:
        return [f"These are the puzzles of the published edition {quoted(config.edition)}."]
    return [
        f"Only the first {each.count} puzzles of {each.supply.path} are used, as 'count' asks."
        for each in config.sections
        if isinstance(each.supply, Import) and each.count
    ]
