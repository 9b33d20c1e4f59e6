"""The sizes and levels that can be generated."""

from pipeline.puzzles.model import Kind
from pipeline.puzzles.samurai.table import NAME, SIZE
from pipeline.puzzles.symmetry import HALF_TURN

LEVELS = {2: "easy", 3: "normal", 4: "hard", 5: "very-hard"}
KINDS = (Kind(f"s{SIZE}", NAME, SIZE, LEVELS, (HALF_TURN,)),)
