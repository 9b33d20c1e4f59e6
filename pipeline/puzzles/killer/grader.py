"""The killer's levels. Frozen: IDs depend on them."""

from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.killer.table import constraints_of

LADDER = Ladder(
    {
        1: (
            *("full-house", "hidden-single", "naked-single"),
            *("last-cell", "sole-combination", "partners", "combinations"),
        ),
        2: (
            *("innie", "outie", "cage-single", "fitting-combinations", "cage-pointing"),
            *("pointing", "claiming", "naked-pair", "hidden-pair"),
        ),
        3: (
            *("arrangements", "innies", "outies"),
            *("naked-triple", "hidden-triple", "x-wing", "xy-wing"),
        ),
    }
)


class KillerGrader(ConstraintGrader):
    def __init__(self) -> None:
        super().__init__(LADDER, constraints_of)
