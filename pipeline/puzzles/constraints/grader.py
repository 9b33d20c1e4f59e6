"""Grades any board of constraints on its family's ladder."""

from collections.abc import Callable, Iterator

from pipeline.errors import listed, refuse
from pipeline.locales import Words
from pipeline.puzzles.constraints.deduction import deductions, solver_for
from pipeline.puzzles.constraints.explain import Narrator
from pipeline.puzzles.constraints.ladder import TECHNIQUES, Ladder, mask_of
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.family import Grader
from pipeline.puzzles.model import Board, DrawingOptions, Grade, Recipe, Solution, Step

EFFORT_A_LEVEL = 3  # a step counts for this many of the level below


class ConstraintGrader(Grader):
    """A board's level is the lowest whose techniques finish it."""

    phrasebooks: tuple[str, ...] = ("constraints", "sudoku")
    levels: Ladder
    constraints_of: Callable[[Board], Constraints]

    def __init__(self) -> None:
        self.techniques = self.levels.techniques
        self.first_level = min(self.techniques.values())

    def grade(self, board: Board, solution: Solution) -> Grade:
        solver = solver_for(self.constraints_of(board))
        counts = dict(zip(TECHNIQUES, solver.tally(self.levels.masks), strict=True))
        uses = {name: counts[name] for name in self.techniques if counts[name]}
        effort = sum(
            count * EFFORT_A_LEVEL ** (self.techniques[name] - self.first_level)
            for name, count in uses.items()
        )
        if solver.position.left:
            return Grade(None, None, uses, None, float(effort))
        hardest = next(reversed(uses), None)
        level = self.techniques[hardest] if hardest else self.first_level
        return Grade(level, hardest, uses, None, float(effort))

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        constraints = self.constraints_of(board)
        narrator = Narrator(board, constraints, words)
        return map(narrator.step, deductions(constraints, self.levels))

    def drills(self, recipe: Recipe) -> list[str]:
        """The techniques that puzzles of a recipe need often enough to be asked for."""
        return [name for name, level in self.techniques.items() if level == recipe.level]

    def check_drill(self, recipe: Recipe, technique: str) -> None:
        names, added_at = recipe.kind.levels, self.techniques[technique]
        if added_at == self.first_level:
            raise refuse(
                f"No level adds {technique}: it is one of the first techniques.",
                f"Remove 'requires', and use level {names[min(names)]} for practice.",
            )
        if technique not in self.drills(recipe._replace(level=added_at)):
            usable = self.drills(recipe) if recipe.level != self.first_level else []
            raise refuse(
                f"Such puzzles that need {technique} are too rare to find in a usable time.",
                f"Use {listed(usable)}." if usable else "Remove 'requires'.",
            )
        if added_at != recipe.level:
            raise refuse(
                f"{technique} is added at level {names[added_at]}, not at {names[recipe.level]}.",
                f"Use level {names[added_at]}.",
            )

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        others = self.levels.up_to(level) & ~mask_of(technique)
        return not solver_for(self.constraints_of(board)).finish(others)
