"""The sizes and levels that can be generated."""

from pipeline.puzzles.killer.table import NAME
from pipeline.puzzles.model import THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import HALF_TURN

KINDS = tuple(Kind(f"k{size}", NAME, size, THREE_LEVELS, (HALF_TURN,)) for size in (9, 6))
