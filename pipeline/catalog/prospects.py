"""Decides when a search for solving times is not worth going on with.

It goes by the puzzles drawn so far and never by a clock, so every machine stops at the same one.
"""

from math import ceil, floor, log
from statistics import NormalDist, fmean, quantiles

from pipeline.errors import InputError, refuse
from pipeline.puzzles.model import PuzzleRequest
from pipeline.puzzles.registry import FAMILIES, sort_name

# The ends of any search. Lowering either would take puzzles from configs that have them.
MAX_MISFITS_IN_A_ROW = 30_000
MAX_MISFITS_AT_FIRST = 400  # that are as asked but for their minutes

ROUND_MILLISECONDS = 16_000  # of nominal work, between one look at the chances and the next
LEAST_CHANCE = 0.05
OPTIMISM = 2  # every rate is taken to be this many times its estimate
LEVEL_WEIGHT = 4  # the level's mean counts as so many puzzles that have the technique
MAX_SAMPLE = 5_000
ENOUGH_FOR_ADVICE = 20


class Prospects:
    """Within a level, the logarithms of solving times are close to normal."""

    def __init__(self, request: PuzzleRequest, span: tuple[float, float]) -> None:
        self.request, self.span = request, span
        cost = FAMILIES[request.recipe.kind.family].maker.milliseconds(request.recipe)
        self.round = ceil(ROUND_MILLISECONDS / cost)  # in puzzles
        self.tried = self.suited = 0
        self.level_times: list[float] = []
        self.suited_times: list[float] = []

    def note(self, minutes: float, suited: bool) -> None:
        """`suited` is whether the puzzle is as asked, its minutes aside."""
        self.tried += 1
        self.suited += suited
        for times in (self.level_times, self.suited_times)[: 1 + suited]:
            if len(times) < MAX_SAMPLE:
                times.append(minutes)

    def chance(self, found: int, needed: int) -> float:
        """Of finding all that are needed before the search comes to one of its ends."""
        suited, timely = min(1, (self.suited + 1) / self.tried), self._share_in_time()
        if found:
            rate = max(suited * timely, OPTIMISM * found / self.tried)
            return _ever(rate, MAX_MISFITS_IN_A_ROW) ** max(0, needed - found)
        left = min(MAX_MISFITS_AT_FIRST - self.suited, suited * (MAX_MISFITS_IN_A_ROW - self.tried))
        return _ever(timely, left + 1) * _ever(suited * timely, MAX_MISFITS_IN_A_ROW) ** (
            needed - 1
        )

    def _share_in_time(self) -> float:
        """Puzzles that need a rare technique are few, and slower, so they only move the mean."""
        level = NormalDist.from_samples(map(_log, self.level_times))
        mean = fmean([*map(_log, self.suited_times), *[level.mean] * LEVEL_WEIGHT])
        times = NormalDist(mean, level.stdev or 1e-9)
        return OPTIMISM * (times.cdf(_log(self.span[1])) - times.cdf(_log(self.span[0])))

    def usual(self) -> str:
        """A setting that half of such puzzles meet, or more."""
        enough = len(self.suited_times) >= ENOUGH_FOR_ADVICE
        low, _, high = quantiles(self.suited_times if enough else self.level_times)
        return f"'minutes: {floor(low)}-{floor(high) + 1}'"

    def refusal(self, found: int, needed: int) -> InputError:
        what, times = sort_name(self.request.recipe), self.level_times
        if self.request.requires:
            what += f" that needs {self.request.requires}"
        took = "took {:g} to {:g} minutes in {:,} tries".format(*self.span, self.tried)
        cause = f"No {what} {took}."
        if found:
            cause = f"Only {found:,} of the {needed:,} puzzles needed ({what}) {took}."
        return refuse(
            f"{cause} The level's puzzles took {min(times):.1f} to {max(times):.1f}.",
            f"Use {self.usual()}, or remove 'minutes'.",
        )


def _ever(rate: float, tries: float) -> float:
    return 1 - float((1 - min(1, rate)) ** max(1, tries))


def _log(minutes: float) -> float:
    return log(max(minutes, 1e-9))
