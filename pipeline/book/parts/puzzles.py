"""Pages of grids: a chapter's puzzles, and the solutions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pipeline.book import headings
from pipeline.book.captions import (
    Captions,
    kind_title,
    planned_captions,
    puzzle_captions,
    solution_captions,
)
from pipeline.book.frame import Frame
from pipeline.book.grids import (
    SHAPES,
    CardSpec,
    RowPlan,
    Sheet,
    card_spec,
    choose_sheet,
    other_rows,
)
from pipeline.book.misfit import telling
from pipeline.book.model import Chapter, Listing
from pipeline.book.pages import UnnumberedPage, grid_pages
from pipeline.book.parts.lesson_examples import Lesson
from pipeline.book.parts.lessons import opening_lesson
from pipeline.book.parts.notes import notes_under
from pipeline.book.rows import Run, add_rows
from pipeline.errors import concerning, quoted
from pipeline.locales import words_in
from pipeline.puzzles.model import Board, Recipe
from pipeline.puzzles.registry import blank_board, family_of

MOST_PUZZLES, MOST_SOLUTIONS = 4, 6  # on a page, by default


def widest_page_number(puzzles: int) -> int:
    """A book of so many puzzles has none wider, so captions that fit it fit all."""
    return 888 if puzzles < 400 else 88_888


@dataclass(frozen=True)
class Puzzles:
    chapter: Chapter
    widest_page: int
    lesson: Lesson | None = None
    is_opened: bool = False  # by a part before it

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        chapter, heading = self.chapter, headings.heading(self.chapter, frame.style)
        cards = _cards(chapter.listings, frame, self.widest_page, solved=False)
        is_designed = frame.style.theme.display != "plain"
        # A section too short to fill a page has larger grids instead.
        enough = min(n for n in SHAPES if n >= min(len(cards), MOST_PUZZLES))
        most = enough if is_designed and not chapter.per_page else MOST_PUZZLES
        sheet = _sheet(cards, chapter, frame, solved=False, most=most)
        pages = opening_lesson(self.lesson, heading, frame) if self.lesson else []
        pages += grid_pages(chapter.listings, sheet, heading, solved=False)
        if is_designed and frame.style.theme.notes_pages:
            pages[-1].items += notes_under(sheet, len(pages[-1].slots), frame.for_grids)
        pages[0].opens = pages[0].starts_right = not self.is_opened
        pages[0].detail = headings.detail(chapter, frame.style)
        with concerning(*chapter.title_keys):
            frame.head(pages[0], 1)
        return pages


@dataclass(frozen=True)
class Solutions:
    chapters: Sequence[Chapter]
    widest_page: int

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        def flows(chapter: Chapter) -> bool:
            return frame.style.theme.answers == "compact" and not chapter.solutions_per_page

        pages: list[UnnumberedPage] = []
        heading, body = frame.style.words("book.solutions"), frame.for_grids.body()[2:]
        for is_flowing, chapters in groupby(self.chapters, flows):
            if is_flowing:
                add_rows(pages, list(self._runs(chapters, frame)), body, heading)
            else:
                for listings, sheet in self._sheets(chapters, frame):
                    pages += grid_pages(listings, sheet, heading, solved=True)
        pages[0].opens = pages[0].starts_right = True
        return pages

    def _sheet(self, listings: Sequence[Listing], like: Chapter, frame: Frame) -> Sheet:
        cards = _cards(listings, frame, self.widest_page, solved=True)
        return _sheet(cards, like, frame, solved=True)

    def _sheets(
        self, chapters: Iterable[Chapter], frame: Frame
    ) -> Iterator[tuple[list[Listing], Sheet]]:
        """Solutions run on from chapter to chapter, while their number to a page stays the same."""
        planned = ((each, self._sheet(each.listings, each, frame)) for each in chapters)
        for count, group in groupby(planned, lambda pair: len(pair[1].slots)):
            alike, sheets = zip(*group, strict=True)
            listings = [listing for chapter in alike for listing in chapter.listings]
            like = alike[0]._replace(solutions_per_page=count)
            is_same = len(alike) == 1 and frame.style.theme.answers != "compact"
            yield listings, sheets[0] if is_same else self._sheet(listings, like, frame)

    def _runs(self, chapters: Iterable[Chapter], frame: Frame) -> Iterator[Run]:
        """Compact solutions share a size while their number to a row stays the same."""
        planned = ((each, self._sheet(each.listings, each, frame)) for each in chapters)
        for _, group in groupby(planned, lambda pair: RowPlan.of(pair[1]).across):
            alike, sheets = zip(*group, strict=True)
            listings = [listing for chapter in alike for listing in chapter.listings]
            cards = _cards(listings, frame, self.widest_page, solved=True)
            usual = sheets[0] if len(alike) == 1 else _sheet(cards, alike[0], frame, solved=True)
            wide, close = other_rows(cards, usual, frame.for_grids.body()[2:], frame.style)
            # Only a short run may shrink: one page is not worth many smaller ones.
            is_short = len(listings) <= 2 * len(usual.slots)
            yield Run(listings, RowPlan.of(usual), wide, close if is_short else None)


def least_pages(recipe: Recipe, count: int, layout: Chapter, frame: Frame) -> float:
    """For puzzles that are not made yet, and their solutions. Refuses a layout that cannot fit."""
    board, page = blank_board(recipe.kind), widest_page_number(1)
    puzzle = planned_captions(recipe, frame.style, page)
    back = frame.style.words("card.puzzle_on", page=page) if puzzle.reference else ""
    solution = Captions(puzzle.number, frame.solution_label, id=puzzle.id, reference=back)
    # What goes under the cells depends on the puzzle.
    cells_alone = family_of(board).drawing.grid_aspect(board)
    sheets = (
        _sheet([CardSpec(board, cells_alone, captions)], layout, frame, solved=solved)
        for captions, solved in ((puzzle, False), (solution, True))
    )
    return sum(count / len(sheet.slots) for sheet in sheets)


def book_captions(listing: Listing, frame: Frame, other_page: int, *, solved: bool) -> Captions:
    if solved:
        return solution_captions(listing, frame.style, other_page, frame.solution_label)
    return puzzle_captions(listing, frame.style, other_page)


def _which(chapter: Chapter, board: Board) -> str:
    """The error's line may be that of a layout which all sections share."""
    if "sections" not in chapter.title_keys:
        return ""
    return f"This is in the section {quoted(chapter.title or kind_title(board, words_in()))}."


def _cards(listings: Sequence[Listing], frame: Frame, page: int, *, solved: bool) -> list[CardSpec]:
    return [
        card_spec(
            each.puzzle.board,
            book_captions(each, frame, page, solved=solved),
            solved=solved,
            symbols=each.symbols,
        )
        for each in listings
    ]


def _sheet(
    cards: Sequence[CardSpec], chapter: Chapter, frame: Frame, *, solved: bool, most: int = 0
) -> Sheet:
    wanted = chapter.solutions_per_page if solved else chapter.per_page
    most = most or (MOST_SOLUTIONS if solved else MOST_PUZZLES)
    with concerning(*chapter.layout_keys), telling(_which(chapter, cards[0].board)):
        room, classic = frame.for_grids.body()[2:], frame.body()[2:]
        return choose_sheet(
            cards, room, frame.style, solved=solved, wanted=wanted, most=most, classic_body=classic
        )
