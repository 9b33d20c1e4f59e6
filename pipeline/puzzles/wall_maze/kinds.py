"""The shapes and sizes that can be generated."""

from pipeline.puzzles.family.maker import usual_first
from pipeline.puzzles.model import CLASSIC, THREE_LEVELS, Kind
from pipeline.puzzles.symmetry import NONE

NAME = "wall-maze"
CODES = {CLASSIC: "mz", "circle": "mzc", "heart": "mzh", "star": "mzs"}
SIZES = range(5, 41)
USUAL_SIZE = 12

KINDS = tuple(
    Kind(f"{code}{size}", NAME, size, THREE_LEVELS, (NONE,), variant)
    for variant, code in CODES.items()
    for size in usual_first(SIZES, USUAL_SIZE)
)
