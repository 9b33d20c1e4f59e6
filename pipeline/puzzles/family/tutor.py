"""The part of a family that teaches it in print: its lessons, its drills and its hints."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from pipeline.locales import Words
from pipeline.puzzles.family.grader import Grader
from pipeline.puzzles.model import (
    Board,
    DrawingOptions,
    Mark,
    Marks,
    Puzzle,
    Recipe,
    Solution,
    Step,
    WorkedRule,
)


class Drill(NamedTuple):
    """What a chapter's puzzles practise. In a course, `taught` is all that they may use."""

    technique: str
    taught: tuple[str, ...] = ()


class Hint(NamedTuple):
    step: Step
    board: Board  # just before it
    marks: Marks | None = None  # where the sentence is hard to follow without a diagram


class FullLesson(NamedTuple):
    title: str
    idea: str
    spotting: str
    before: WorkedRule
    after: WorkedRule
    exercise: WorkedRule
    answer: str
    spotting_title: str = ""  # where that is not how to spot it


def position_before(board: Board, steps: Sequence[Step], index: int) -> Board:
    cells = list(board.cells)
    for step in steps[:index]:
        for cell, value in step.places:
            cells[cell] = value
    return board._replace(cells=tuple(cells))


def first_use(board: Board, steps: Iterable[Step], technique: str | None) -> Hint | None:
    """With no technique, the first step. No later step is asked for."""
    earlier: list[Step] = []
    for step in steps:
        if technique in (None, step.technique):
            return Hint(step, position_before(board, earlier, len(earlier)))
        earlier.append(step)
    return None


class Tutor:
    """By default all is taken from the grader's own solve."""

    examples: Collection[str] = ()  # the techniques that have an `example`
    full_lessons: Collection[str] = ()  # and a `full_lesson`

    def example(self, technique: str, words: Words, options: DrawingOptions) -> WorkedRule:
        """A chosen position, in which the step follows from the digits."""
        raise KeyError(technique)

    def full_lesson(self, topic: str, words: Words, options: DrawingOptions) -> FullLesson:
        """On a technique, or on a topic of its `groundwork`."""
        raise KeyError(topic)

    def rests_on(self, step: Step, removed: Mark) -> bool:
        """May a step depend on this earlier elimination from a cell that is still empty?"""
        return removed[0] in (*step.area, *step.evidence, *(cell for cell, _ in step.places))

    def groundwork(self, technique: str) -> tuple[str, ...]:
        """The topics that a course teaches before this technique."""
        return ()

    def terms(self, techniques: Collection[str], words: Words) -> list[str]:
        """Sentences that define the words of these lessons, for where no page has."""
        return []

    def starts_course(self, recipe: Recipe, technique: str) -> bool:
        """Can a course drill this technique, although no level adds it?"""
        return False

    def finishes(
        self, grader: Grader, board: Board, solution: Solution, known: Collection[str]
    ) -> bool:
        return all(name in known for name in grader.grade(board, solution).techniques)

    def is_drill(self, grader: Grader, board: Board, solution: Solution, drill: Drill) -> bool:
        """Does what a course has taught finish it, and only with the chapter's technique?"""
        level = grader.techniques[drill.technique]
        is_needed = grader.needs(board, solution, level, drill.technique)
        return is_needed and self.finishes(grader, board, solution, drill.taught)

    def hint(
        self,
        grader: Grader,
        puzzle: Puzzle,
        drill: Drill | None,
        words: Words,
        options: DrawingOptions,
    ) -> Hint | None:
        """The first use of the drill's technique, or else of the hardest."""
        if puzzle.grade.level is None:
            return None
        _, board, solution, grade = puzzle
        for technique in (drill.technique, grade.hardest) if drill else (grade.hardest,):
            if found := first_use(board, grader.steps(board, solution, words, options), technique):
                return found
        return None
