"""A kakuro's levels."""

from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.kakuro.table import constraints_of

LADDER = Ladder(
    {
        1: ("last-cell", "naked-single", "sole-combination", "partners", "combinations"),
        2: ("cage-single", "fitting-combinations", "naked-pair"),
        3: ("arrangements", "naked-triple"),
    }
)


class KakuroGrader(ConstraintGrader):
    levels = LADDER
    constraints_of = staticmethod(constraints_of)
    phrasebooks = ("runs", "constraints", "sudoku")
