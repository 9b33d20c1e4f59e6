"""The killer's levels. Frozen: IDs depend on them."""

from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.killer.table import constraints_of
from pipeline.puzzles.model import Recipe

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
# What at least one puzzle in a hundred of its level needs, by size.
DRILLS = {
    9: (
        *("innie", "outie", "fitting-combinations", "pointing", "claiming", "cage-pointing"),
        *("arrangements", "innies", "outies", "naked-triple"),
    ),
    6: ("innie", "outie", "cage-pointing", "hidden-pair", "arrangements", "innies", "outies"),
}


class KillerGrader(ConstraintGrader):
    def __init__(self) -> None:
        super().__init__(LADDER, constraints_of)

    def drills(self, recipe: Recipe) -> list[str]:
        return [name for name in super().drills(recipe) if name in DRILLS[recipe.kind.size]]
