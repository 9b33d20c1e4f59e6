"""Samurai sudoku: five grids that overlap."""

from pipeline.puzzles.constraints.boards.play import ConstraintPlay
from pipeline.puzzles.constraints.tutor import ConstraintTutor
from pipeline.puzzles.deferred import deferred_family
from pipeline.puzzles.samurai.kinds import KINDS
from pipeline.puzzles.samurai.table import constraints_of

FAMILY = deferred_family(KINDS, ConstraintPlay(constraints_of), tutor=ConstraintTutor())
