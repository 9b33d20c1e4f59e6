"""The sizes and levels that can be generated."""

from pipeline.puzzles.family.maker import usual_first
from pipeline.puzzles.model import THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import NONE
from pipeline.puzzles.word_search.model import NAME, SIZES

USUAL_SIZE = 15

KINDS = tuple(
    Kind(f"ws{size}", NAME, size, THREE_LEVELS, (NONE,)) for size in usual_first(SIZES, USUAL_SIZE)
)
