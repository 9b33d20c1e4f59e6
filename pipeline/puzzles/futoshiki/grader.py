"""What each level of futoshiki adds."""

from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.futoshiki.table import constraints_of

LADDER = Ladder(
    {
        1: ("full-house", "hidden-single", "naked-single", "sign", "sign-chain"),
        2: ("sign-limits", "naked-pair", "sign-fork"),
        3: ("hidden-pair", "naked-triple", "hidden-triple", "x-wing", "xy-wing"),
    }
)


class FutoshikiGrader(ConstraintGrader):
    phrasebooks = ("latin", "constraints", "sudoku")

    def __init__(self) -> None:
        super().__init__(LADDER, constraints_of)
