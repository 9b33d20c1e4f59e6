"""Solving time, from a model fitted to people's times (see benchmarks/fit_minutes.py)."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.puzzles.sudoku.kernel.effort import TimeEstimator
from pipeline.puzzles.sudoku.kernel.units import MAX_SIZE
from pipeline.puzzles.sudoku.ladder import SIX_LEVELS

GROUNDED_SIZE = 9  # the only size that the recorded times cover
WALKS = 10
IN_BOX = 1000
TYPICAL_BLANKS = 5


class Visibility(NamedTuple):
    """How readily a single is seen, against 1 for a hidden single in a box."""

    in_line: float
    naked: float  # when the cell's fullest unit has the typical number of blanks
    naked_power: float  # how fast that grows as the unit fills


VISIBILITY = Visibility(in_line=0.3, naked=0.07, naked_power=1.5)
SCALE = 0.2793
POWERS = (0.519, 0.054, 0.517)  # of the search, the eliminations and the guesses

# Not fitted, but stated: the records say almost nothing of puzzles above level 4.
LEVEL_MINUTES = {5: 4, 6: 8, 7: 8, 8: 12}  # to search for that level's techniques
CHAIN_MINUTES, LINK_MINUTES = 1.0, 0.2  # for each chain, and each of its links
TRIAL_MINUTES = 30  # where no chain finishes it


def weighted(estimator: TimeEstimator, visibility: Visibility = VISIBILITY) -> TimeEstimator:
    fullness = (TYPICAL_BLANKS / max(1, blanks) for blanks in range(MAX_SIZE + 1))
    naked = [
        max(1, round(IN_BOX * visibility.naked * each**visibility.naked_power)) for each in fullness
    ]
    estimator.weigh(IN_BOX, round(IN_BOX * visibility.in_line), naked)
    return estimator


def estimate(estimator: TimeEstimator) -> float:
    """Minutes for the puzzle that the estimator's solver holds."""
    minutes = SCALE
    for measure, power in zip(estimator.walk(WALKS), POWERS, strict=True):
        minutes *= (1 + measure) ** power
    return round(minutes, 9)  # far below any meaning; it hides the last bits, which vary by machine


def with_patterns(fitted: float, level: int | None) -> float:
    """The same for a whole level, so that it leaves the order within the level as it is."""
    return round(fitted + LEVEL_MINUTES.get(level or max(SIX_LEVELS), 0), 9)


def with_chains(fitted: float, links: Sequence[int], level: int | None) -> float:
    """`links` counts those of each chain."""
    search = LEVEL_MINUTES[level] if level else TRIAL_MINUTES
    return round(fitted + search + CHAIN_MINUTES * len(links) + LINK_MINUTES * sum(links), 9)
