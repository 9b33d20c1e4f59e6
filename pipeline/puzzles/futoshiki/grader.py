"""What each level of futoshiki adds. Frozen: IDs depend on it."""

from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.futoshiki.table import constraints_of
from pipeline.puzzles.model import Recipe

LADDER = Ladder(
    {
        1: ("full-house", "hidden-single", "naked-single", "sign", "sign-chain"),
        2: ("sign-limits", "naked-pair", "sign-fork"),
        3: ("hidden-pair", "naked-triple", "hidden-triple", "x-wing", "xy-wing"),
    }
)
# Below these sizes, under one puzzle in a hundred of its level needs the technique.
DRILLED_FROM = {"hidden-pair": 6, "naked-triple": 7, "hidden-triple": 7}


class FutoshikiGrader(ConstraintGrader):
    levels = LADDER
    constraints_of = staticmethod(constraints_of)
    phrasebooks = ("latin", "constraints", "sudoku")

    def drills(self, recipe: Recipe) -> list[str]:
        size = recipe.kind.size
        return [name for name in super().drills(recipe) if DRILLED_FROM.get(name, 0) <= size]
