"""Futoshiki: a Latin square with signs between its cells."""

from pipeline.puzzles.constraints.parts import constraint_family
from pipeline.puzzles.futoshiki.generator import FutoshikiMaker
from pipeline.puzzles.futoshiki.grader import FutoshikiGrader
from pipeline.puzzles.futoshiki.table import NAME, constraints_of

FAMILY = constraint_family(NAME, FutoshikiMaker(), FutoshikiGrader(), constraints_of)
