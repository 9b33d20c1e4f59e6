"""The sizes and levels that can be generated."""

from pipeline.puzzles.family.maker import usual_first
from pipeline.puzzles.kakuro.table import NAME
from pipeline.puzzles.model import THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import HALF_TURN

SIZES = range(7, 14)
USUAL_SIZE = 10

KINDS = tuple(
    Kind(f"ka{size}", NAME, size, THREE_LEVELS, (HALF_TURN,))
    for size in usual_first(SIZES, USUAL_SIZE)
)
