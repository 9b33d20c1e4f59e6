"""What each level of calcudoku adds."""

from pipeline.puzzles.calcudoku.table import constraints_of
from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder

LADDER = Ladder(
    {
        1: (
            *("full-house", "hidden-single", "naked-single"),
            *("last-cell", "sole-combination", "combinations", "partners"),
        ),
        2: ("fitting-combinations", "cage-single", "naked-pair", "hidden-pair"),
        3: (
            *("cage-pointing", "arrangements", "innie", "outie", "innies", "outies"),
            *("naked-triple", "hidden-triple", "x-wing"),
        ),
    }
)


class CalcudokuGrader(ConstraintGrader):
    phrasebooks = ("latin", "constraints", "sudoku")

    def __init__(self) -> None:
        super().__init__(LADDER, constraints_of)
