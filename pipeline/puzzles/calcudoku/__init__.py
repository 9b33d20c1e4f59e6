"""Calcudoku: a Latin square whose cages have arithmetic totals."""

from pipeline.puzzles.calcudoku.kinds import KINDS
from pipeline.puzzles.calcudoku.table import constraints_of
from pipeline.puzzles.constraints.family import constraint_family

FAMILY = constraint_family(KINDS, constraints_of)
