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


class Claim(NamedTuple):
    text: str
    detail: str


class Showcase(NamedTuple):
    style: Style  # in colour, whatever the pages' ink
    colour: Ink  # the cover's
    title: str
    headline: str
    kinds: str
    badges: Sequence[str]
    claims: Sequence[Claim]
    front: Figure | None
    puzzles: Sequence[Sample]  # the most telling first
    solutions: Sample
    extras: Sequence[Sample]  # rules, hints and the like
