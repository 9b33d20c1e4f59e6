"""What a lesson on a board of constraints must define, and which eliminations it must list."""

from collections.abc import Collection

from pipeline.locales import Words
from pipeline.puzzles.family.tutor import Tutor
from pipeline.puzzles.model import Mark, Step

BY_DIGITS_ALONE = ("full-house", "last-cell", "sole-combination", "combinations", "innie", "outie")
BY_PLACES = ("hidden-single", "pointing", "claiming", "hidden-pair", "hidden-triple", "x-wing")
BY_OWN_CANDIDATES = ("naked-pair", "naked-triple", "xy-wing", "innies", "outies")


class ConstraintTutor(Tutor):
    def terms(self, techniques: Collection[str], words: Words) -> list[str]:
        speaks_of_seeing = "hidden-single" in techniques or "xy-wing" in techniques
        return [words("sudoku.lesson.term.sees")] * speaks_of_seeing

    def rests_on(self, step: Step, removed: Mark) -> bool:
        cell, digit = removed
        if step.technique in BY_DIGITS_ALONE:
            return False
        if step.technique == "naked-single":
            return cell == step.places[0][0]
        if step.technique in BY_PLACES:
            return cell in step.area and any(digit == own for _, own in step.notes + step.places)
        if step.technique in BY_OWN_CANDIDATES:
            return cell in step.evidence
        return super().rests_on(step, removed)
