"""Lays out a whole book: which pages there are, their numbers, and what is on each."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pipeline.book import headings, matter, teaching
from pipeline.book.captions import (
    Captions,
    puzzle_captions,
    solution_captions,
)
from pipeline.book.grids import Sheet, choose_sheet
from pipeline.book.leaves import Frame, UnnumberedPage, grid_leaves, place_card
from pipeline.book.margins import check_length, margins_for, raised_notes
from pipeline.book.model import Book, Chapter, Listing, Pointer
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.config.printers import Printer
from pipeline.figure import Box, Figure, Link, Page
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import PuzzleRequest

MOST_PUZZLES, MOST_SOLUTIONS = 4, 6  # on a page, by default
MAX_PASSES = 8


def lay_out(
    config: Config, chapters: Sequence[Chapter], style: Style, printer: Printer | None
) -> Book:
    """A printer's gutter depends on the page count, which depends on the gutter; so it settles."""
    pages = 0
    for _ in range(MAX_PASSES):
        layout = Layout(config, chapters, style, printer, pages)
        leaves = layout.leaves()
        pages = max(pages, len(leaves))
        if printer:
            check_length(config, printer, pages)
        if margins_for(config, printer, pages) == layout.frame.margins:
            break
    book = layout.finish(leaves)
    if printer:
        book.notes += raised_notes(config, printer, book.margins, pages)
    return book


class Layout:
    def __init__(
        self,
        config: Config,
        chapters: Sequence[Chapter],
        style: Style,
        printer: Printer | None,
        pages: int = 0,
    ) -> None:
        self.config, self.chapters, self.style, self.printer = config, chapters, style, printer
        self.settings = settings = config.settings
        self.listings = [listing for chapter in chapters for listing in chapter.listings]
        self.padding = 0
        heads = self._wants(settings.running_heads)
        parts = (settings.rules, settings.contents, settings.hints, settings.title)
        headed = heads or any(parts) or any(c.section.title or c.section.lesson for c in chapters)
        self.frame = Frame(
            printer.trim if printer else settings.page.size,
            margins_for(config, printer, pages),
            style,
            settings.title,
            headed,
            heads,
            self._wants(settings.page_numbers),
            bound=bool(printer or settings.page.gutter),
        )
        self.body = self.frame.body()
        # Pages are never numbered wider than this, so captions that fit it fit all.
        self.widest_page = 888 if len(self.listings) < 400 else 88_888
        self.solution_label = "" if heads else style.words("card.solution")

    def _wants(self, switch: bool | None) -> bool:
        return bool(self.settings.title) if switch is None else switch

    def leaves(self) -> list[UnnumberedPage]:
        settings, style, body = self.settings, self.style, self.body
        in_book = {repeat_key(listing.puzzle.board) for listing in self.listings}
        front: list[UnnumberedPage] = []
        parts: list[tuple[list[UnnumberedPage], str]] = []
        with self.config.blaming("title"):
            if settings.title and self._wants(settings.title_page):
                front.append(
                    matter.title_page(settings, self.listings, self.frame.live(), style, in_book)
                )
            if settings.copyright_page or (
                settings.copyright_page is None and self.printer and front
            ):
                front.append(matter.copyright_page(settings, self.frame.live(), style))
        with self.config.blaming("page"):
            if self._wants(settings.rules):
                parts.append((teaching.rules_pages(self.listings, body, style, in_book), ""))
            parts += [
                (self._chapter(chapter, in_book), headings.detail(chapter, style))
                for chapter in self.chapters
            ]
            if settings.hints:
                parts.append((teaching.lesson_pages(self.listings, body, style, in_book), ""))
                parts.append((teaching.hint_pages(self.listings, body, style), ""))
            parts.append((self._solutions(), ""))
        return self._bound(front, parts)

    def _bound(
        self, front: list[UnnumberedPage], parts: list[tuple[list[UnnumberedPage], str]]
    ) -> list[UnnumberedPage]:
        """Put the parts in order, with the contents and what a printer needs between and after."""
        several = bool(self.settings.title) and len(self.chapters) > 1
        listed = several if self.settings.contents is None else self.settings.contents
        rows = [(part[0].heading, detail, 0) for part, detail in parts]
        listing = matter.contents(rows, self.body, self.style) if listed else []
        leaves, notes = [*front, *listing], matter.notes_page(self.body, self.style)
        for index, (part, detail) in enumerate(parts):
            starts_section = any(leaf.slots for leaf in part)
            if self.printer and starts_section and len(leaves) % 2:
                leaves.append(notes)
            rows[index] = (part[0].heading, detail, len(leaves) + 1)
            leaves += part
        if listing:
            leaves[len(front) : len(front) + len(listing)] = matter.contents(
                rows, self.body, self.style
            )
        if self.printer:
            blank = [UnnumberedPage(bare=True)] * self.printer.last_page_blank
            self.padding = self.printer.padded(len(leaves)) - len(leaves) - len(blank)
            leaves += [notes] * self.padding + blank
        return leaves

    def _chapter(self, chapter: Chapter, in_book: set[int]) -> list[UnnumberedPage]:
        section, heading = chapter.section, headings.heading(chapter, self.style)
        leaves = grid_leaves(chapter.listings, self.puzzle_sheet(chapter), heading, solved=False)
        if section.lesson and isinstance(section.supply, PuzzleRequest) and section.supply.requires:
            first = chapter.listings[0]
            leaves[:0] = teaching.chapter_lesson(
                section.supply.requires, first, heading, self.body, self.style, in_book
            )
        leaves[0].opens = True
        with self.config.blaming(*section.keys, "title"):
            self.frame.head(leaves[0], 1)
        return leaves

    def puzzle_sheet(self, chapter: Chapter) -> Sheet:
        captions = partial(self._captions, other_page=self.widest_page, solved=False)
        with self.config.blaming(*self._layout_keys(chapter)):
            wanted = chapter.section.per_page
            return choose_sheet(
                chapter.listings,
                captions,
                self.body[2:],
                self.style,
                solved=False,
                wanted=wanted,
                most=MOST_PUZZLES,
            )

    def solution_sheet(self, chapters: Sequence[Chapter], count: int | None = None) -> Sheet:
        captions = partial(self._captions, other_page=self.widest_page, solved=True)
        listings = [listing for chapter in chapters for listing in chapter.listings]
        with self.config.blaming(*self._layout_keys(chapters[0])):
            wanted = count or chapters[0].section.solutions_per_page
            return choose_sheet(
                listings,
                captions,
                self.body[2:],
                self.style,
                solved=True,
                wanted=wanted,
                most=MOST_SOLUTIONS,
            )

    def _solutions(self) -> list[UnnumberedPage]:
        """Solutions run on from section to section, while their number to a page stays the same."""
        leaves: list[UnnumberedPage] = []
        for count, run in groupby(
            self.chapters, lambda each: len(self.solution_sheet([each]).slots)
        ):
            chapters = list(run)
            listings = [listing for chapter in chapters for listing in chapter.listings]
            sheet = self.solution_sheet(chapters, count)
            leaves += grid_leaves(listings, sheet, self.style.words("book.solutions"), solved=True)
        leaves[0].opens = True
        return leaves

    def _layout_keys(self, chapter: Chapter) -> tuple[str | int, ...]:
        own = (*chapter.section.keys, "layout")
        return next((keys for keys in (own, ("layout",)) if keys in self.config.source.lines), own)

    def finish(self, leaves: list[UnnumberedPage]) -> Book:
        """Draw each leaf, now that every page number is known."""
        book = Book(self.frame.trim, self.frame.margins, solution_label=self.solution_label)
        column = matter.page_column(self.style)
        page_of = {
            (leaf.solved, slot.listing.number): page
            for page, leaf in enumerate(leaves, 1)
            for slot in leaf.slots
        }
        for page, leaf in enumerate(leaves, 1):
            body = self.frame.live(page) if leaf.bare else self.frame.body(page)
            items = [*self.frame.head(leaf, page), Figure(0, 0, leaf.items).at(body.x, body.y)]
            links = []
            for slot in leaf.slots:
                other = page_of[not leaf.solved, slot.listing.number]
                captions = self._captions(slot.listing, other, leaf.solved)
                item, spot, own_links = place_card(
                    slot, body, page, captions, self.style, solved=leaf.solved, leads_to=other
                )
                items.append(item)
                links += own_links
                (book.solutions if leaf.solved else book.puzzles).append(spot)
            for title, target, box in leaf.pointers:
                links.append(Link(box.moved(body.x, body.y), target))
                row = links[-1].box
                number_box = Box(row.right - column, row.y, column, row.height)
                book.contents.append(Pointer(title, target, page, number_box))
            foot, folio = ([], None) if leaf.bare else self.frame.foot(leaf, page)
            if folio:
                book.folios[page] = folio
            figure = Figure(*self.frame.trim, (*items, *foot))
            book.pages.append(Page(figure, tuple(links), leaf.heading if leaf.opens else ""))
        if self.printer and self.padding > self.printer.multiple(len(leaves)):
            book.notes.append(
                f"{self.padding} pages for notes were added to reach {len(leaves)}"
                f" pages for {self.printer.name}."
            )
        return book

    def _captions(self, listing: Listing, other_page: int, solved: bool) -> Captions:
        if solved:
            return solution_captions(listing, self.style, other_page, self.solution_label)
        return puzzle_captions(listing, self.style, other_page)
