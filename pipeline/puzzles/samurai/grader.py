"""The samurai's levels, which are the 9x9 sudoku's from easy to very hard. Frozen."""

from collections.abc import Mapping

from pipeline.puzzles.constraints.grader import ConstraintGrader
from pipeline.puzzles.constraints.ladder import Ladder
from pipeline.puzzles.model import Board, Recipe
from pipeline.puzzles.samurai.kinds import LEVELS
from pipeline.puzzles.samurai.table import constraints_of

LADDER = Ladder(
    {
        2: ("full-house", "hidden-single"),
        3: ("naked-single",),
        4: ("pointing", "claiming", "naked-pair", "hidden-pair"),
        5: ("naked-triple", "hidden-triple", "x-wing", "xy-wing"),
    }
)


class SamuraiGrader(ConstraintGrader):
    levels = LADDER
    constraints_of = staticmethod(constraints_of)
    phrasebooks = ("sudoku",)

    def level_names(self, board: Board) -> Mapping[int, str]:
        return LEVELS

    def drills(self, recipe: Recipe) -> list[str]:
        """A Naked Triple nearly always has a Hidden Triple that does its work."""
        return [name for name in super().drills(recipe) if name != "naked-triple"]
