"""Solving time, from a model fitted to people's times (see benchmarks/fit_minutes.py)."""

from typing import NamedTuple

from pipeline.puzzles.sudoku.kernel.effort import TimeEstimator
from pipeline.puzzles.sudoku.kernel.units import MAX_SIZE

GROUNDED_SIZE = 9  # the only size that the recorded times cover
WALKS = 10
IN_BOX = 1000
TYPICAL_BLANKS = 5


class Sight(NamedTuple):
    """How readily a single is seen, against 1 for a hidden single in a box."""

    in_line: float
    naked: float  # when the cell's fullest unit has the typical number of blanks
    naked_power: float  # how fast that grows as the unit fills


SIGHT = Sight(in_line=0.3, naked=0.07, naked_power=1.5)
SCALE = 0.2793
POWERS = (0.519, 0.054, 0.517)  # of the search, the eliminations and the guesses


def teach(estimator: TimeEstimator, sight: Sight = SIGHT) -> TimeEstimator:
    fullness = (TYPICAL_BLANKS / max(1, blanks) for blanks in range(MAX_SIZE + 1))
    naked = [max(1, round(IN_BOX * sight.naked * each**sight.naked_power)) for each in fullness]
    estimator.weigh(IN_BOX, round(IN_BOX * sight.in_line), naked)
    return estimator


def estimate(estimator: TimeEstimator) -> float:
    """Minutes for the puzzle that the estimator's solver holds."""
    minutes = SCALE
    for measure, power in zip(estimator.walk(WALKS), POWERS, strict=True):
        minutes *= (1 + measure) ** power
    return round(minutes, 9)  # far below any meaning; it hides the last bits, which vary by machine
