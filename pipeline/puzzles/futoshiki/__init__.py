"""Futoshiki: a Latin square with signs between its cells."""

from pipeline.puzzles.constraints.family import constraint_family
from pipeline.puzzles.futoshiki.kinds import KINDS
from pipeline.puzzles.futoshiki.table import constraints_of

FAMILY = constraint_family(KINDS, constraints_of)
