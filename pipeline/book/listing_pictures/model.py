"""What goes into the listing pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.style import Style
from pipeline.figure import Figure, Ink

SIDE = 1000.0
TOP, BOTTOM = 125.0, 875.0  # of a 4:3 crop


class Sample(NamedTuple):
    page: Figure
    label: str
    reach: float = 1  # how far across it the grids go, as a share of its width


class Claim(NamedTuple):
    text: str
    detail: str


class Showcase(NamedTuple):
    style: Style  # in colour, whatever the pages' ink
    colour: Ink  # the cover's
    title: str
    headline: str
    kinds: str
    badges: Sequence[str]  # the first gives way to the count, where the heading lacks that
    claims: Sequence[Claim]  # the count first
    front: Figure | None
    puzzles: Sequence[Sample]  # the best to show first
    solutions: Sample
    puzzle_card: Figure  # the first of those puzzles, close up
    solution_card: Figure  # and its solution
    extras: Sequence[Sample]  # rules, hints and the like
