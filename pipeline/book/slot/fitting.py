"""Chooses a slot's form and sizes: first the largest grid, then the largest answer, then air."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pipeline.book.grids import INSET
from pipeline.book.slot import forms
from pipeline.book.slot.copy import AnswerCaption, Copy, NoRoom
from pipeline.book.slot.forms import Form, Sketch
from pipeline.figure import Figure

ANSWER_SHARE = 0.62  # of the grid's width, at most
ANSWER_WORTH = 0.08  # of a point of the grid's width, between forms
AIRS = (2.0, 1.6, 1.3)
SIDES_A_TITLE = 16  # the slot's shorter side, in the title's type size
PRECISION = 0.25  # points
ROUNDING = 1e-6


def _upright(tail: Callable[[Sketch, float], list[Figure]]) -> dict[Form, float]:
    form = partial(forms.upright, tail=tail)
    return {partial(form, wide=False): 1, partial(form, wide=True): 0.94}


# Each with its worth: a less usual form must give a clearly larger grid. The first wins a tie.
ALONE: dict[Form, float] = _upright(forms.answer_below) | {forms.sidebar: 0.95}
WITH_ANSWER: dict[Form, float] = {
    **_upright(forms.answer_below),
    **_upright(forms.answer_in_corner),
    **_upright(forms.answer_after_rule),
    forms.bannered: 0.97,
    forms.three_columns: 0.95,
    forms.sidebar: 0.95,
}


class Grid(NamedTuple):
    least: float  # its width
    aspect: float
    draw: Callable[[float], Figure]

    def blank(self, width: float) -> Figure:
        return Figure(width, width * self.aspect, ())


class Sizes(NamedTuple):
    grid: float
    answer: float
    air: float = 1


class Contents(NamedTuple):
    """All that one file of an issue shows."""

    size: tuple[float, float]
    copy: Copy
    grid: Grid
    answer: Grid | None = None
    caption: AnswerCaption = AnswerCaption()

    @property
    def room(self) -> tuple[float, float]:
        return self.size[0] - 2 * INSET, self.size[1] - 2 * INSET

    @property
    def least(self) -> Sizes:
        return Sizes(self.grid.least, self.answer.least if self.answer else 0)

    @property
    def forms(self) -> dict[Form, float]:
        return WITH_ANSWER if self.answer else ALONE

    def fits(self) -> bool:
        """Words are set shortest at the slot's whole width, so that is tried first."""
        is_in_room = self.grid.least <= self._most + ROUNDING
        forms = sorted(self.forms, key=self.forms.__getitem__)
        return is_in_room and any(self._holds(form, self.least) for form in forms)

    def figure(self) -> Figure | None:
        """Exactly of its size, with any room that is left shared around it."""
        fitted = {form: sizes for form in self.forms if (sizes := self._largest(form))}
        if not fitted:
            return None
        form = max(
            fitted,
            key=lambda f: round(self.forms[f] * fitted[f].grid + ANSWER_WORTH * fitted[f].answer),
        )
        airy = (fitted[form]._replace(air=air) for air in AIRS)
        sizes = next((each for each in airy if self._holds(form, each)), fitted[form])
        drawn = self.grid.draw(sizes.grid), self.answer and self.answer.draw(sizes.answer)
        block, (width, height) = form(self._sketch(*drawn, sizes.air)), self.size
        return Figure(
            *self.size, (block.at((width - block.width) / 2, (height - block.height) / 2),)
        )

    def _first_fit(self, form: Form) -> Sizes | None:
        """Words that are as wide as the grid may need more of it than its cells do."""
        least, most = self.least, self._most
        widths = (least.grid + (most - least.grid) * share for share in (0, 1, 0.75, 0.5, 0.25))
        tried = (least._replace(grid=width) for width in widths if most >= least.grid - ROUNDING)
        return next((sizes for sizes in tried if self._holds(form, sizes)), None)

    @property
    def _most(self) -> float:
        return min(self.room[0], self.room[1] / self.grid.aspect)

    def _largest(self, form: Form) -> Sizes | None:
        if not (first := self._first_fit(form)):
            return None
        grid = _greatest(
            first.grid, self._most, lambda x: self._holds(form, first._replace(grid=x))
        )
        most = grid * ANSWER_SHARE if self.answer else 0
        return Sizes(
            grid, _greatest(first.answer, most, lambda x: self._holds(form, Sizes(grid, x)))
        )

    def _holds(self, form: Form, sizes: Sizes) -> bool:
        blanks = self.grid.blank(sizes.grid), self.answer and self.answer.blank(sizes.answer)
        try:
            block = form(self._sketch(*blanks, sizes.air))
        except NoRoom:
            return False
        return block.width <= self.room[0] + ROUNDING and block.height <= self.room[1] + ROUNDING

    def _sketch(self, grid: Figure, answer: Figure | None, air: float) -> Sketch:
        title_size = min(self.size) / SIDES_A_TITLE
        return Sketch(self.copy, self.room, grid, answer, self.caption, title_size, air)


def _greatest(low: float, high: float, holds: Callable[[float], bool]) -> float:
    """`low` is known to hold."""
    if high > low and holds(high):
        return high
    while high - low > PRECISION:
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low
