"""Killer sudoku: a sudoku whose cages have sums."""

from pipeline.puzzles.constraints.parts import constraint_family
from pipeline.puzzles.killer.generator import KillerMaker
from pipeline.puzzles.killer.grader import KillerGrader
from pipeline.puzzles.killer.table import NAME, constraints_of

FAMILY = constraint_family(NAME, KillerMaker(), KillerGrader(), constraints_of)
