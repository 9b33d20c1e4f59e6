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
# Puzzles that use the rarest techniques, for their lessons.
SHOWCASES = {
    "naked-pair": "k9-2-eg62",
    "hidden-pair": "k9-2-eg47",
    "naked-triple": "k9-3-eg65",
    "hidden-triple": "k9-3-eg8",
    "x-wing": "k6-3-eg179",
    "xy-wing": "k6-3-eg26",
}


class KillerGrader(ConstraintGrader):
    levels = LADDER
    constraints_of = staticmethod(constraints_of)
    showcases = SHOWCASES

    def drills(self, recipe: Recipe) -> list[str]:
        return [name for name in super().drills(recipe) if name in DRILLS[recipe.kind.size]]
