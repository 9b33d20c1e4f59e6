"""What goes into a book, and what comes out."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from pipeline.errors import Keys
from pipeline.figure import Box, Page
from pipeline.puzzles.model import Puzzle


class Listing(NamedTuple):
    """A puzzle as a book presents it."""

    puzzle: Puzzle
    number: int
    symbols: str = "digits"
    note: str = ""  # such as a daily's date
    date: dt.date | None = None
    issue: str = ""  # like 412 or 412b, where an annual prints that in place of the number

    @property
    def label(self) -> str:
        """Its number as printed."""
        return self.issue or str(self.number or "")

    @property
    def printed_number(self) -> tuple[int, str]:
        return split_label(self.issue) if self.issue else (self.number, "")


def split_label(label: str) -> tuple[int, str]:
    """The number and the letter of one such as 12b."""
    digits = label.rstrip(ascii_lowercase)
    return int(digits), label.removeprefix(digits)


def widest_label(listings: Iterable[Listing]) -> str:
    return max((each.label for each in listings), key=lambda label: (len(label), label))


class Chapter(NamedTuple):
    """A run of puzzles under one heading. The keys say where to report a misfit."""

    listings: Sequence[Listing]
    title: str = ""  # by default its kind and level
    per_page: int | None = None
    solutions_per_page: int | None = None
    title_keys: Keys = ()
    layout_keys: Keys = ()


class Imprint(NamedTuple):
    """Whose book it is."""

    title: str
    subtitle: str = ""
    author: str = ""
    publisher: str = ""
    year: int | None = None
    isbn: str | None = None
    volume: int | None = None


class Placement(NamedTuple):
    """Where a grid was put: on which page, the grid alone, and with its captions."""

    page: int
    box: Box
    card: Box
    code: Box | None = None


class Margins(NamedTuple):
    outer: float
    gutter: float

    def sides(self, page: int) -> tuple[float, float]:
        """Left and right. Odd pages are on the right, with the binding to their left."""
        return (self.gutter, self.outer) if page % 2 else (self.outer, self.gutter)


class Pointer(NamedTuple):
    """A line of the contents."""

    title: str
    page: int
    on_page: int
    number_box: Box


class Places(NamedTuple):
    """Where on a page things were put."""

    puzzles: Sequence[Placement] = ()
    solutions: Sequence[Placement] = ()
    pointers: Sequence[Pointer] = ()
    folio: Box | None = None

    @property
    def cards(self) -> list[Placement]:
        return [*self.puzzles, *self.solutions]


class DrawnPage(NamedTuple):
    page: Page
    places: Places


@dataclass(frozen=True)
class Book:
    trim: tuple[float, float]
    margins: Margins
    pages: Sequence[Page]
    places: Sequence[Places]
    notes: Sequence[str] = ()

    @classmethod
    def of(
        cls,
        trim: tuple[float, float],
        margins: Margins,
        drawn: Sequence[DrawnPage],
        notes: Sequence[str] = (),
    ) -> "Book":
        pages, places = [each.page for each in drawn], [each.places for each in drawn]
        return cls(trim, margins, pages, places, notes)

    @property
    def drawn(self) -> list[DrawnPage]:
        return [*map(DrawnPage, self.pages, self.places)]

    @property
    def puzzles(self) -> list[Placement]:
        return [placement for each in self.places for placement in each.puzzles]

    @property
    def solutions(self) -> list[Placement]:
        return [placement for each in self.places for placement in each.solutions]
