"""Finds the inks that print nearest to a screen colour, by inverting the model of a press."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from math import hypot

from pipeline.colour import oklab, printed
from pipeline.figure import Cmyk, Rgb

HUE_WEIGHT = 1.5  # against lightness: a colour that no ink reaches should keep its hue
THRIFT = 0.0001  # what a solid ink costs, in squared Oklab distance
BLACK_COST = 0.02  # black dots dull a colour a little, and make a pale one dirty
NEARLY_GREY = 0.012  # but a grey of three inks drifts in hue, so it does take black
MAX_STEPS, SWEEPS = 40, 12
NUDGE, SETTLED = 0.004, 0.002
LATTICE, PICTURE_LIMIT, PICTURE_SETTLED = 9, 2.35, 0.015
LEAST_DOT = 0.03  # a press loses finer ones, or prints them in patches


def nearest_inks(colour: Rgb, limit: float) -> Cmyk:
    """In whole percentages that add up to at most `limit`, each either none or a safe dot."""
    match = _Match(colour, limit)
    inks = match.best(_guess(colour))
    choices = [
        (0.0, LEAST_DOT) if ink < LEAST_DOT else (int(ink * 100 + 0.5) / 100,) for ink in inks
    ]
    if (weakest := min(inks[:3])) < LEAST_DOT:  # as a third ink it would only dull a tint
        choices[inks.index(weakest)] = (0.0,)
    rounded = list(min(product(*choices), key=match.cost))
    for _ in range(round((sum(rounded) - limit) * 100)):
        heaviest = rounded.index(max(rounded[:3]))
        rounded[heaviest] = round(rounded[heaviest] - 0.01, 2)
    cyan, magenta, yellow, black = rounded
    return cyan, magenta, yellow, black


def nearest_black(colour: Rgb) -> float:
    """The grey that the black plate alone prints nearest to it."""
    match = _Match(colour, 1)
    return min((step / 100 for step in range(30)), key=lambda grey: match.cost((0, 0, 0, 1 - grey)))


@cache
def picture_table() -> list[float]:
    """The inks for a lattice of colours, with red changing fastest.

    Black follows one smooth rule here, or a gradient would show where the recipe changes.
    """
    table: list[float] = []
    for blue, green, red in product([step / (LATTICE - 1) for step in range(LATTICE)], repeat=3):
        colour = red, green, blue
        start = [*_guess(colour)[:3], (1 - max(colour)) ** 1.4]
        table += _Match(colour, PICTURE_LIMIT, free=3).best(start, PICTURE_SETTLED)
    return [*table[:-4], 0, 0, 0, 0]  # white is bare paper


def _guess(colour: Rgb) -> list[float]:
    """On the light side: where a screen cannot show the inks, there is no slope to follow."""
    light = max(colour)
    return [*(0.7 * (light - part) / (light or 1) for part in colour), 0.6 * (1 - light)]


class _Match:
    def __init__(self, colour: Rgb, limit: float, free: int = 4) -> None:
        """Only the first `free` inks are changed."""
        self.wanted, self.limit, self.free = oklab(colour), limit, free
        light, *hue = self.wanted
        dirt = 1.2 * THRIFT + BLACK_COST * light**10 if hypot(*hue) > NEARLY_GREY else 0
        self.prices = (THRIFT, THRIFT, THRIFT, THRIFT + dirt)

    def errors(self, inks: Sequence[float]) -> list[float]:
        light, *hue = (a - b for a, b in zip(oklab(printed(inks)), self.wanted, strict=True))
        return [light, *(HUE_WEIGHT * each for each in hue), max(0, sum(inks) - self.limit)]

    def cost(self, inks: Sequence[float]) -> float:
        errors = self.errors(inks)
        return _dot(errors, errors) + _dot(inks, self.prices)

    def best(self, inks: list[float], settled: float = SETTLED) -> list[float]:
        """Gauss-Newton, with shorter steps whenever one makes things worse."""
        cost, reach = self.cost(inks), 0.4
        for _ in range(MAX_STEPS):
            tried = self._step(inks, reach)
            moved = max(abs(a - b) for a, b in zip(tried, inks, strict=True))
            if moved < settled:
                break
            if (own := self.cost(tried)) < cost:
                inks, cost = tried, own
            else:
                reach = moved / 2
        return inks

    def _step(self, inks: list[float], reach: float) -> list[float]:
        """The best inks within reach if the press were linear, found one ink at a time."""
        errors, slopes, found = self.errors(inks), [], list(inks)
        for at in range(self.free):
            nudged = self.errors([ink + NUDGE * (index == at) for index, ink in enumerate(inks)])
            slopes.append([(a - b) / NUDGE for a, b in zip(nudged, errors, strict=True)])
        for _, at in product(range(SWEEPS), range(self.free)):
            slope = slopes[at]
            ideal = found[at] - (_dot(slope, errors) + self.prices[at] / 2) / (
                _dot(slope, slope) + 1e-9
            )
            ink = min(1.0, inks[at] + reach, max(0.0, inks[at] - reach, ideal))
            errors = [a + b * (ink - found[at]) for a, b in zip(errors, slope, strict=True)]
            found[at] = ink
        return found


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))
