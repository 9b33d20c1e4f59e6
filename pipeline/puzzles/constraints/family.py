"""Puts together a family whose boards are tables of constraints."""

from collections.abc import Callable, Sequence

from pipeline.puzzles.constraints.play import ConstraintPlay
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.constraints.tutor import ConstraintTutor
from pipeline.puzzles.deferred import deferred_family
from pipeline.puzzles.family import Family
from pipeline.puzzles.model import Board, Kind


def constraint_family(
    kinds: Sequence[Kind], constraints_of: Callable[[Board], Constraints]
) -> Family:
    return deferred_family(kinds, ConstraintPlay(constraints_of), tutor=ConstraintTutor())
