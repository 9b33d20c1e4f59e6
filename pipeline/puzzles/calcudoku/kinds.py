"""The sizes and levels that can be generated."""

from pipeline.puzzles.calcudoku.table import ADDITION, NAME
from pipeline.puzzles.family.maker import usual_first
from pipeline.puzzles.model import CLASSIC, THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import HALF_TURN

SIZES = range(4, 10)
USUAL_SIZE = 6


def _levels(size: int, variant: str) -> dict[int, str]:
    """Only about sixty 4x4 boards of sums are normal, and as few are hard."""
    return {1: THREE_LEVELS[1]} if (size, variant) == (4, ADDITION) else THREE_LEVELS


KINDS = tuple(
    Kind(f"{prefix}{size}", NAME, size, _levels(size, variant), (HALF_TURN,), variant)
    for prefix, variant in (("c", CLASSIC), ("ca", ADDITION))
    for size in usual_first(SIZES, USUAL_SIZE)
)
