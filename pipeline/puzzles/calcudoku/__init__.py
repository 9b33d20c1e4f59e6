"""Calcudoku: a Latin square whose cages have arithmetic totals."""

from pipeline.puzzles.calcudoku.kinds import KINDS
from pipeline.puzzles.calcudoku.table import constraints_of
from pipeline.puzzles.constraints.boards.play import ConstraintPlay
from pipeline.puzzles.constraints.tutor import ConstraintTutor
from pipeline.puzzles.deferred import deferred_family

FAMILY = deferred_family(KINDS, ConstraintPlay(constraints_of), tutor=ConstraintTutor())
