"""How sudoku is taught in print. Lessons and hints are imported apart, as a book asks."""

from collections.abc import Collection

from pipeline.locales import Words
from pipeline.puzzles.family import Grader
from pipeline.puzzles.family.tutor import Drill, FullLesson, Hint, Tutor
from pipeline.puzzles.model import Board, DrawingOptions, Puzzle, Recipe, Solution, WorkedRule
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.drills import usable_before
from pipeline.puzzles.sudoku.kinds import SPECS
from pipeline.puzzles.sudoku.solver_cache import tools_for

PENCIL_MARKS, LINKS = "pencil-marks", "links"
FIRST_DRILL = "hidden-single"


class SudokuTutor(Tutor):
    # Singles follow from the digits in any easy puzzle, so they are shown on the book's own size.
    examples = tuple(name for name, at in ladder.EVERY_LEVEL.items() if at > ladder.SINGLES_LEVEL)
    full_lessons = (FIRST_DRILL, "naked-single", *examples)

    def example(self, technique: str, words: Words, options: DrawingOptions) -> WorkedRule:
        from pipeline.puzzles.sudoku.lessons import Teacher

        return Teacher(words, options).example(technique)

    def full_lesson(self, topic: str, words: Words, options: DrawingOptions) -> FullLesson:
        from pipeline.puzzles.sudoku.groundwork import links, pencil_marks
        from pipeline.puzzles.sudoku.lessons import Teacher

        teacher = Teacher(words, options)
        if topic in (PENCIL_MARKS, LINKS):
            return pencil_marks(teacher) if topic == PENCIL_MARKS else links(teacher)
        return teacher.lesson(topic)

    def groundwork(self, technique: str) -> tuple[str, ...]:
        if technique in ladder.CHAINS:
            return PENCIL_MARKS, LINKS
        return (PENCIL_MARKS,) if ladder.EVERY_LEVEL[technique] >= ladder.SINGLES_LEVEL else ()

    def terms(self, techniques: Collection[str], words: Words) -> list[str]:
        topics = dict.fromkeys(topic for name in techniques for topic in self.groundwork(name))
        return [words(f"sudoku.lesson.term.{name}") for name in ("sees", *topics)]

    def starts_course(self, recipe: Recipe, technique: str) -> bool:
        is_easy = recipe.level < ladder.SINGLES_LEVEL and not SPECS[recipe.kind.code].by_clues
        return is_easy and technique == FIRST_DRILL

    def finishes(
        self, grader: Grader, board: Board, solution: Solution, known: Collection[str]
    ) -> bool:
        return tools_for(board).solver_for(board, solution).finish(ladder.mask_of(*known))

    def is_drill(self, grader: Grader, board: Board, solution: Solution, drill: Drill) -> bool:
        technique, taught = drill
        if technique == FIRST_DRILL:
            return technique in grader.grade(board, solution).techniques
        others = usable_before(technique, taught)
        if not self.finishes(grader, board, solution, [*others, technique]):
            return False
        return not self.finishes(grader, board, solution, others)

    def hint(
        self,
        grader: Grader,
        puzzle: Puzzle,
        drill: Drill | None,
        words: Words,
        options: DrawingOptions,
    ) -> Hint | None:
        from pipeline.puzzles.sudoku.hints import hint

        has_hint = puzzle.grade.level or grader.always_finishes
        return hint(puzzle, drill, words, options) if has_hint else None
