"""What goes into a book, and what comes out."""

import datetime as dt
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.config.plan import Section
from pipeline.figure import Box, Page
from pipeline.puzzles.model import Puzzle


class Listing(NamedTuple):
    """A puzzle as a book presents it."""

    puzzle: Puzzle
    number: int
    symbols: str = "digits"
    note: str = ""  # an annual's date, or in a teacher's key the pupil
    date: dt.date | None = None


class Chapter(NamedTuple):
    section: Section
    listings: list[Listing]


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


@dataclass
class Book:
    trim: tuple[float, float]
    margins: Margins
    pages: list[Page] = field(default_factory=list)
    puzzles: list[Placement] = field(default_factory=list)
    solutions: list[Placement] = field(default_factory=list)
    contents: list[Pointer] = field(default_factory=list)
    folios: dict[int, Box] = field(default_factory=dict)
    solution_label: str = ""  # beside each solution, where no running head says what it is
    notes: list[str] = field(default_factory=list)
