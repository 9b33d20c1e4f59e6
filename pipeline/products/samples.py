"""Sample puzzles for title pages, rules, lessons and covers."""

from collections.abc import Sequence

from pipeline.book.model import Listing
from pipeline.book.parts.lessons import Lesson
from pipeline.catalog.examples import lookalike, showing, to_teach
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.registry import family_of
from pipeline.symbols import can_take


class Samples:
    """Puzzles to show, which give away none of the book's."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.in_book = {repeat_key(listing.puzzle.board) for listing in listings}

    def like(self, own: Listing, seed: str = "") -> Listing:
        return Listing(lookalike(own.puzzle, self.in_book, seed), 0, own.symbols)

    def for_rules(self, own: Listing) -> Listing:
        return Listing(to_teach(own.puzzle, self.in_book), 0, own.symbols)

    def lesson(self, technique: str, own: Listing) -> Lesson:
        puzzle = showing(technique, own.puzzle, self.in_book)
        offered = family_of(puzzle.board).drawing.symbol_sets(puzzle.board.size)
        symbols = own.symbols if can_take(own.symbols, offered, puzzle.board.size) else offered[0]
        return Lesson(technique, Listing(puzzle, 0, symbols))
