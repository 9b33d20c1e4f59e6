"""Futoshiki: a Latin square with signs between its cells."""

from pipeline.puzzles.constraints.boards.play import ConstraintPlay
from pipeline.puzzles.constraints.tutor import ConstraintTutor
from pipeline.puzzles.deferred import deferred_family
from pipeline.puzzles.futoshiki.kinds import KINDS
from pipeline.puzzles.futoshiki.table import constraints_of

FAMILY = deferred_family(KINDS, ConstraintPlay(constraints_of), tutor=ConstraintTutor())
