"""What a preview is: the measures of every page, and the means to draw any one of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.book.model import Margins
from pipeline.config.plan import Config
from pipeline.errors import Problem
from pipeline.figure import Box, Figure
from pipeline.products.selection import Selection
from pipeline.progress import Progress
from pipeline.render.screen import DPI, for_screen
from pipeline.render.svg import to_svg
from pipeline.text.fonts import Fonts


class Sides(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


NONE = Sides()


class View(NamedTuple):
    """A figure with its fonts, and how much to show around it."""

    figure: Figure
    fonts: Fonts
    bleed: Sides = NONE

    def svg(self, title: str, dpi: float = DPI) -> str:
        figure, bleed = for_screen(self.figure, dpi), self.bleed
        width = bleed.left + figure.width + bleed.right
        height = bleed.top + figure.height + bleed.bottom
        return to_svg(Figure(width, height, (figure.at(bleed.left, bleed.top),)), self.fonts, title)


class Sheet(NamedTuple):
    """A page, which is drawn only when it is asked for."""

    label: str
    size: tuple[float, float]
    draw: Callable[[], Figure]
    margins: Sides = NONE
    bleed: Sides = NONE
    puzzles: int = 0  # that are on it to be solved


class Heading(NamedTuple):
    title: str
    page: int
    section: int | None = None
    grids: int | None = None  # the first page of that section's puzzles


class CoverView(NamedTuple):
    """The cover. Its guides are measured from the corner of its bleed."""

    view: View
    spine: float
    folds: Sequence[float]
    safe: Sequence[Box]
    front: Box


@dataclass
class Preview:
    config: Config
    kind: str  # book, class or daily
    fonts: Fonts
    sheets: Sequence[Sheet]
    outline: Sequence[Heading]
    puzzle_count: int
    notes: list[str]
    late_notes: Callable[[Progress], list[str]] = lambda progress: []  # they need every page drawn
    is_bound: bool = False
    is_provisional: bool = False  # a few puzzles stand in for the rest, or hints are still blank
    selection: Selection | None = None  # of a book
    cover: CoverView | None = None
    cover_problems: list[Problem] = field(default_factory=list)

    def page(self, number: int) -> View:
        sheet = self.sheets[number - 1]
        return View(sheet.draw(), self.fonts, sheet.bleed)

    def first_puzzles(self) -> int:
        """The number of the first page that has a puzzle to solve."""
        return next((number for number, each in enumerate(self.sheets, 1) if each.puzzles), 1)


def drawn_sheet(label: str, figure: Figure, margins: Sides = NONE, puzzles: int = 0) -> Sheet:
    return Sheet(label, (figure.width, figure.height), lambda: figure, margins, puzzles=puzzles)


def sides_of(margins: Margins, page: int) -> Sides:
    left, right = margins.sides(page)
    return Sides(margins.outer, right, margins.outer, left)
