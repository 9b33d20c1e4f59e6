"""Killer sudoku: a sudoku whose cages have sums."""

from pipeline.puzzles.constraints.family import constraint_family
from pipeline.puzzles.killer.kinds import KINDS
from pipeline.puzzles.killer.table import constraints_of

FAMILY = constraint_family(KINDS, constraints_of)
