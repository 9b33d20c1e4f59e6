"""Kakuro: a crossword of sums."""

from pipeline.puzzles.constraints.parts import constraint_family
from pipeline.puzzles.kakuro.generator import KakuroMaker
from pipeline.puzzles.kakuro.grader import KakuroGrader
from pipeline.puzzles.kakuro.table import NAME, constraints_of

FAMILY = constraint_family(NAME, KakuroMaker(), KakuroGrader(), constraints_of)
