"""Samurai sudoku: five grids that overlap."""

from pipeline.puzzles.constraints.family import constraint_family
from pipeline.puzzles.samurai.kinds import KINDS
from pipeline.puzzles.samurai.table import constraints_of

FAMILY = constraint_family(KINDS, constraints_of)
