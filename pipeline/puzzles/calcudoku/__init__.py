"""Calcudoku: a Latin square whose cages have arithmetic totals."""

from pipeline.puzzles.calcudoku.generator import CalcudokuMaker
from pipeline.puzzles.calcudoku.grader import CalcudokuGrader
from pipeline.puzzles.calcudoku.table import NAME, constraints_of
from pipeline.puzzles.constraints.parts import constraint_family

FAMILY = constraint_family(NAME, CalcudokuMaker(), CalcudokuGrader(), constraints_of)
