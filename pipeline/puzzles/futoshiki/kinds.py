"""The sizes and levels that can be generated."""

from pipeline.puzzles.family.maker import usual_first
from pipeline.puzzles.futoshiki.table import NAME
from pipeline.puzzles.model import THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import NONE

SIZES = range(4, 8)
USUAL_SIZE = 5

KINDS = tuple(
    Kind(f"f{size}", NAME, size, THREE_LEVELS, (NONE,)) for size in usual_first(SIZES, USUAL_SIZE)
)
