"""The one step that a book prints for a puzzle."""

from pipeline.locales import Words
from pipeline.puzzles.model import DrawingOptions, Marks, Puzzle
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.chain_grader import solve
from pipeline.puzzles.sudoku.chains import Chain
from pipeline.puzzles.sudoku.drills import usable_before
from pipeline.puzzles.sudoku.positions import Moment, chain_marks, moment_of, use_after
from pipeline.puzzles.sudoku.stall import stall
from pipeline.puzzles.sudoku.trial import Trial
from pipeline.puzzles.tutor import Drill, Hint


def hint(puzzle: Puzzle, drill: Drill | None, words: Words, options: DrawingOptions) -> Hint | None:
    if not (moment := _key_moment(puzzle, drill)):
        return None
    step, marks = moment.step(words, options), None
    if isinstance(moment.found, Chain):
        marks = chain_marks(moment, step)
    elif isinstance(moment.found, Trial):
        forced = moment.found.forced
        marks = Marks(step.area, notes=forced, struck=step.removes, pencilled=moment.pencilled())
    return Hint(step, moment.board, marks)


def _key_moment(puzzle: Puzzle, drill: Drill | None) -> Moment | None:
    _, board, solution, grade = puzzle
    technique = drill.technique if drill else grade.hardest if grade.level else ladder.TRIAL
    if technique is None:
        return None
    if ladder.TECHNIQUE_LEVELS.get(technique, ladder.MASTER) <= ladder.SINGLES_LEVEL:
        return stall(board, solution)
    if drill or technique in ladder.TECHNIQUES:
        return _needed(puzzle, technique, drill.taught if drill else ())
    for found in solve(board, solution):
        if isinstance(found, Trial) or (isinstance(found, Chain) and found.technique == technique):
            return moment_of(board, solution, found.candidates, found)
    return None


def _needed(puzzle: Puzzle, technique: str, taught: tuple[str, ...]) -> Moment | None:
    """Where the reader's other techniques stall. Outside a course, those are the simpler ones if
    that leads to this technique, and else all that the puzzle was chosen to outlast.
    """
    names, level = list(ladder.EVERY_LEVEL), ladder.EVERY_LEVEL[technique]
    below = [name for name in names if ladder.EVERY_LEVEL[name] < level]
    for known in [taught] if taught else [names[: names.index(technique)], names, below]:
        others = usable_before(technique, known)
        if moment := use_after(puzzle.board, puzzle.solution, others, technique):
            return moment
    return None
