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
from pipeline.ledger.origins import Shelf
from pipeline.printers import Printer
from pipeline.products.design import page_setup, style_for
from pipeline.products.ledger_lookup import open_shelf
from pipeline.products.lookalikes import borrowed_name_notes, lookalike_notes
from pipeline.products.parts import book_parts, chapter_of
from pipeline.products.published import source_edition
from pipeline.products.selection import Selection, select
from pipeline.products.series import repeat_notes, withdrawn_notes
from pipeline.progress import Progress
from pipeline.puzzles.model import PuzzleRequest


@dataclass(frozen=True)
class Draft:
    config: Config
    selection: Selection
    pagination: Pagination
    book: Book
    notes: list[str]
    shelf: Shelf

    @property
    def style(self) -> Style:
        return self.pagination.frame.style


def make_draft(
    config: Config, printer: Printer | None, workers: Workers, progress: Progress
) -> Draft:
    style = style_for(config, printer)
    check_fit(config, style, printer)
    shelf = open_shelf(config)
    selection = select(config, shelf.ledger, workers, progress)
    progress("Laying out pages", 0, 1)
    pagination = paginate_book(config, selection, style, printer)
    notes = [
        *pagination.notes,
        *_ledger_notes(config, shelf, selection),
        *_selection_notes(config, selection),
    ]
    return Draft(config, selection, pagination, draw_book(pagination), notes, shelf)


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


def _ledger_notes(config: Config, shelf: Shelf, selection: Selection) -> list[str]:
    if selection.is_published or config.reprint_of:
        source = source_edition(config, shelf.ledger)
        notes = borrowed_name_notes(config, shelf) + withdrawn_notes(shelf, source)
    else:
        notes = lookalike_notes(config, shelf, selection.numbers_by_key)
    return notes + repeat_notes(config, shelf)


def _selection_notes(config: Config, selection: Selection) -> list[str]:
    if selection.is_published or config.reprint_of:
        name = config.edition if selection.is_published else config.reprint_of
        return [f"These are the puzzles of the published edition {quoted(name)}."]
    return [
        f"Only the first {each.count} puzzles of {each.supply.path} are used, as 'count' asks."
        for each in config.sections
        if isinstance(each.supply, Import) and each.count
    ]
