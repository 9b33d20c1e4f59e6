"""Kakuro: a crossword of sums."""

from pipeline.puzzles.constraints.family import constraint_family
from pipeline.puzzles.kakuro.kinds import KINDS
from pipeline.puzzles.kakuro.table import constraints_of

FAMILY = constraint_family(KINDS, constraints_of)
