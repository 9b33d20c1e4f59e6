"""A book on one paper: whole, and as its puzzles and its solutions apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.cover import Cover
from pipeline.book.cover.first_page import FirstPage, fronted
from pipeline.book.drawing import draw_book
from pipeline.book.frame import Frame
from pipeline.book.model import Book
from pipeline.book.pages import UnnumberedPage
from pipeline.book.pagination import Pagination, paginate
from pipeline.book.parts import Part
from pipeline.book.parts.contents import Contents
from pipeline.book.parts.hints import Hints
from pipeline.book.parts.puzzles import Solutions
from pipeline.config.plan import Config
from pipeline.ledger.origins import Ledgers
from pipeline.products.bundle.fronts import on_sheet, own_front, solutions_front
from pipeline.products.bundle.papers import Paper, on_paper
from pipeline.products.bundle.terms import read_terms, terms_pages
from pipeline.products.design import page_setup
from pipeline.products.draft import Draft, draft_notes
from pipeline.products.own.pages import OwnPages
from pipeline.products.paging import check_fit, check_heads, with_ladders
from pipeline.products.parts import book_parts
from pipeline.products.selection import Selection
from pipeline.products.styling import style_for

SPOILERS = (Hints, Solutions)


class Volume(NamedTuple):
    """One PDF. Each is paginated alone, so it can refer only to pages that it has."""

    pagination: Pagination
    book: Book


@dataclass(frozen=True)
class _SetOnce:
    """A part's pages, for each volume that has them."""

    own: list[UnnumberedPage]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        return self.own


class Printable:
    """What can be read and checked before the puzzles take their time."""

    def __init__(self, original: Config, paper: Paper) -> None:
        self.original, self.paper = original, paper
        self.config = config = on_paper(original, paper)
        self.style = style_for(config)
        self.own_pages = OwnPages(config, None, colour=self.style.colour)
        self.terms = read_terms(config, self.style)
        self.terms_pages = terms_pages(config, self.terms, self.style)
        check_fit(config, self.style, None)

    def try_out(self, selection: Selection) -> None:
        """Raises if it does not fit."""
        check_heads(self._paginations(selection)[0])
        self._fronts(selection)

    def lay_out(self, selection: Selection) -> "LaidOut":
        with self.config.blaming("page"):
            paginations, fronts = self._paginations(selection), self._fronts(selection)
            for index, front in enumerate(fronts):
                sheet = on_sheet(front.figure, self.paper.size)
                paginations[index] = fronted(paginations[index], sheet)
            books = [draw_book(each) for each in paginations]
        books[0] = Book.of(books[0].trim, books[0].margins, books[0].drawn + self.terms_pages.drawn)
        whole, puzzles, solutions = map(Volume, paginations, books)
        return LaidOut(self, selection, whole, puzzles, solutions, fronts[0] if fronts else None)

    def _paginations(self, selection: Selection) -> list[Pagination]:
        config, setup = self.config, page_setup(self.config)
        style = with_ladders(self.style, selection)
        frame, whole = setup.frame(style), list[Part]()
        apart: dict[bool, list[Part]] = {False: [], True: []}
        for part in book_parts(config, selection, self.own_pages, for_printer=False):
            whole.append(part if isinstance(part, Contents) else _SetOnce(part.pages(frame)))
            apart[isinstance(part, SPOILERS)].append(whole[-1])
        first = [FirstPage(has_reverse=False)] * bool(config.settings.title)
        return [paginate([*first, *parts], setup, style) for parts in (whole, *apart.values())]

    def _fronts(self, selection: Selection) -> Sequence[Cover]:
        if not self.config.settings.title:
            return ()
        front = own_front(self.config, self.original, selection.listings)
        return front, front, solutions_front(self.config, selection.listings)


class LaidOut(NamedTuple):
    printable: Printable
    selection: Selection
    whole: Volume
    puzzles: Volume
    solutions: Volume
    front: Cover | None

    @property
    def volumes(self) -> dict[str, Volume]:
        return {"whole": self.whole, "puzzles": self.puzzles, "solutions": self.solutions}

    @property
    def terms(self) -> Book:
        return self.printable.terms_pages

    def draft(self, ledgers: Ledgers) -> Draft:
        printable = self.printable
        draft = Draft(printable.config, self.selection, *self.whole, [], ledgers)
        draft.notes.extend(self.front.notes if self.front else ())
        draft.notes.extend(map(str, printable.terms.notes))
        draft.notes.extend(draft_notes(draft, printable.own_pages, has_cover=True))
        return draft
