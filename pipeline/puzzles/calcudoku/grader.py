"""What each level of calcudoku adds. Frozen: IDs depend on it."""

from pipeline.puzzles.calcudoku.table import ADDITION, constraints_of
from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.model import CLASSIC, Recipe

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
NEVER = 100
# What about one puzzle in a hundred of its level needs, or more, with the size that it starts at.
_OF_NORMAL = {"fitting-combinations": 4, "cage-single": 4, "naked-pair": 5, "hidden-pair": 5}
DRILLS = {
    CLASSIC: _OF_NORMAL | {"cage-pointing": 4, "arrangements": 4, "innies": 4, "x-wing": 4},
    ADDITION: _OF_NORMAL | {"outies": 5, "innies": 6, "x-wing": 6},
}


class CalcudokuGrader(ConstraintGrader):
    levels = LADDER
    constraints_of = staticmethod(constraints_of)
    phrasebooks = ("latin", "constraints", "sudoku")

    def drills(self, recipe: Recipe) -> list[str]:
        kind = recipe.kind
        offered = super().drills(recipe) if recipe.level in kind.levels else []
        return [name for name in offered if DRILLS[kind.variant].get(name, NEVER) <= kind.size]
