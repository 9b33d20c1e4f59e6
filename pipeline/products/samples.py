"""Sample puzzles for title pages, rules, lessons and covers."""

from collections.abc import Sequence

from pipeline.book.model import Listing
from pipeline.book.parts.lesson_examples import Lesson
from pipeline.catalog.examples import lookalike, showing, to_teach
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.registry import family_of
from pipeline.symbols import can_take


class Samples:
    """Puzzles to show, which give away none of the book's."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.in_book = {repeat_key(listing.puzzle.board) for listing in listings}

    def like(self, own: Listing, seed: str) -> Listing:
        return Listing(lookalike(own.puzzle, self.in_book, seed), 0, own.symbols)

    def for_rules(self, own: Listing) -> Listing:
        return Listing(to_teach(own.puzzle, self.in_book), 0, own.symbols)

    def lesson(self, technique: str, own: Listing, *, keeps_pages: bool) -> Lesson:
        """The family's own example needs no search, unless the pages go by the released one."""
        family = family_of(own.puzzle.board)
        has_example = technique in family.tutor.examples
        is_sought = keeps_pages or not has_example
        puzzle = showing(technique, own.puzzle, self.in_book) if is_sought else own.puzzle
        size = family.maker.kinds[0].size if has_example else puzzle.board.size
        offered = family.drawing.symbol_sets(size)
        symbols = own.symbols if can_take(own.symbols, offered, size) else offered[0]
        return Lesson(technique, Listing(puzzle, 0, symbols), keeps_pages=keeps_pages)
