"""Samurai sudoku: five grids that overlap."""

from pipeline.puzzles.constraints.parts import constraint_family
from pipeline.puzzles.samurai.generator import SamuraiMaker
from pipeline.puzzles.samurai.grader import SamuraiGrader
from pipeline.puzzles.samurai.table import NAME, constraints_of

FAMILY = constraint_family(NAME, SamuraiMaker(), SamuraiGrader(), constraints_of)
