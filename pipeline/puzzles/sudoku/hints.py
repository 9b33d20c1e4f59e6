"""The one step that a book prints for a puzzle."""

from collections.abc import Sequence

from pipeline.locales import Words
from pipeline.puzzles.family.tutor import Drill, Hint
from pipeline.puzzles.model import DrawingOptions, Mark, Marks, Puzzle, Solution
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.chain_grader import solve
from pipeline.puzzles.sudoku.chains import Chain
from pipeline.puzzles.sudoku.deduction import Deduction
from pipeline.puzzles.sudoku.drills import usable_before
from pipeline.puzzles.sudoku.positions import Moment, chain_marks, moment_of, next_use, use_after
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.stall import stall
from pipeline.puzzles.sudoku.trial import Trial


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
        return _needed(puzzle, technique, drill)
    for found in solve(board, solution):
        if isinstance(found, Trial) or (isinstance(found, Chain) and found.technique == technique):
            return moment_of(board, solution, found.candidates, found)
    return None


def _needed(puzzle: Puzzle, technique: str, drill: Drill | None) -> Moment | None:
    """Where the reader's other techniques stall. Outside a course, those are the simpler ones if
    that leads to this technique, and else all that the puzzle was chosen to outlast.
    """
    names, level = list(ladder.EVERY_LEVEL), ladder.EVERY_LEVEL[technique]
    below = [name for name in names if ladder.EVERY_LEVEL[name] < level]
    simpler = names[: names.index(technique)]
    for known in [drill.taught] if drill and drill.taught else [simpler, names, below]:
        others = usable_before(technique, known)
        if moment := use_after(puzzle.board, puzzle.solution, others, technique):
            return _fruitful(moment, puzzle.solution, others) if drill else moment
    return None


def _fruitful(first: Moment, solution: Solution, others: list[str]) -> Moment:
    """A pattern's first use may lead nowhere. This is the one after which a cell can be filled,
    so long as it is there to be seen from the first.
    """
    tools, moment = tools_for(first.board), first
    solver, left = tools.solver, tools.solver.position.left
    while isinstance(found := moment.found, Deduction):  # each turn removes a candidate
        tools.strike(found.removes)
        solver.finish(ladder.mask_of(*others))
        if solver.position.left < left:
            is_seen = _grounds(found, moment, tools.table) == _grounds(found, first, tools.table)
            return first._replace(found=found) if is_seen else first
        if not (later := next_use(first.board, solution, found.technique)):
            break
        moment = later
    return first


def _grounds(found: Deduction, moment: Moment, table: Sequence[Sequence[int]]) -> list[Mark]:
    """The candidates of a pattern's cells, and its digits' places in its units."""
    places = moment.pencilled({cell for unit in found.bases for cell in table[unit]})
    return [*moment.pencilled(found.evidence), *(m for m in places if m[1] in found.digits)]
