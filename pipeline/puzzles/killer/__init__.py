"""Killer sudoku: a sudoku whose cages have sums."""

from pipeline.puzzles.constraints.boards.play import ConstraintPlay
from pipeline.puzzles.constraints.tutor import ConstraintTutor
from pipeline.puzzles.deferred import deferred_family
from pipeline.puzzles.killer.kinds import KINDS
from pipeline.puzzles.killer.table import constraints_of

FAMILY = deferred_family(KINDS, ConstraintPlay(constraints_of), tutor=ConstraintTutor())
