"""The sizes and levels that can be generated."""

from pipeline.puzzles.model import THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import NONE

NAME = "maze"
KINDS = tuple(Kind(f"m{size}", NAME, size, THREE_LEVELS, (NONE,)) for size in (7, 5, 9, 11))
