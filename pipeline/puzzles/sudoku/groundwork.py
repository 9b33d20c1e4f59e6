"""The lessons that come before techniques: pencil marks, and links between them."""

from statistics import median_low

from pipeline.puzzles.family.tutor import FullLesson
from pipeline.puzzles.model import Link, Marks, WorkedRule
from pipeline.puzzles.sudoku.lessons import TO_TRY, WORKED, Teacher
from pipeline.puzzles.sudoku.positions import Moment
from pipeline.puzzles.sudoku.showcases import showcase
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.variants import unit_name

MARKS_TO_WRITE = (2, 3, 4)  # in each cell of the exercise
MIDDLE = 40

Places = dict[tuple[int, ...], int]  # a digit's cells in a unit, and the first such unit


def pencil_marks(teacher: Teacher) -> FullLesson:
    (shown, _), (problem, _) = (showcase("w-wing", index) for index in (WORKED, TO_TRY))
    board, words = shown.board, teacher.words
    cell = min(_cells_with(shown, 3), key=lambda each: abs(each - MIDDLE))
    peers = sorted(tools_for(board).peers[cell])
    text = teacher.say(
        "pencil-marks.one",
        cell=teacher.cells(board, cell),
        seen=teacher.digits(board, sorted({board.cells[peer] for peer in peers} - {0})),
        left=teacher.digits(board, shown.candidates[cell]),
    )
    every = Marks(notes=shown.pencilled([cell]), pencilled=shown.pencilled())
    asked = sorted(median_low(_cells_with(problem, count)) for count in MARKS_TO_WRITE)
    answers = (
        teacher.say(
            "pencil-marks.answer",
            cell=teacher.cells(board, each),
            left=teacher.digits(board, problem.candidates[each]),
        )
        for each in asked
    )
    question = teacher.say("pencil-marks.try", cells=teacher.cells(board, *asked))
    return FullLesson(
        teacher.say("pencil-marks.title"),
        teacher.say("pencil-marks.idea"),
        teacher.say("pencil-marks.use"),
        WorkedRule(words("book.before"), text, board, Marks((*peers, cell), ringed=(cell,))),
        WorkedRule(words("book.after"), teacher.say("pencil-marks.all"), board, every),
        WorkedRule(words("book.to_try"), question, problem.board, Marks(tuple(asked))),
        words.sentences(*answers),
        words("book.using"),
    )


def links(teacher: Teacher) -> FullLesson:
    (shown, _), (problem, _) = (showcase("skyscraper", index) for index in (WORKED, TO_TRY))
    board, words, digit = shown.board, teacher.words, shown.found.removes[0][1]
    places = _places(shown, digit)

    def pictured(sort: str, cells: tuple[int, ...]) -> WorkedRule:
        unit, ends = places[cells], ((cells[0], digit), (cells[-1], digit))
        text = teacher.say(
            f"links.{sort}",
            unit=unit_name(board, unit, words),
            digit=teacher.digits(board, [digit]),
            one=teacher.cells(board, cells[0]),
            other=teacher.cells(board, cells[-1]),
        )
        marks = Marks(
            tuple(tools_for(board).table[unit]),
            notes=ends,
            pencilled=tuple(mark for mark in shown.pencilled() if mark[1] == digit),
            links=(Link(*ends, strong=sort == "strong"),),
        )
        told = words.sentences(text, teacher.say("some_marks"))
        return WorkedRule(words(f"legend.{sort}"), told, board, marks)

    # The digit with the fewest strong links, so long as it has several.
    pairs = {
        own: sorted(cells for cells in _places(problem, own) if len(cells) == 2)
        for own in range(1, board.size + 1)
    }
    asked = min((own for own in pairs if len(pairs[own]) > 2), key=lambda own: len(pairs[own]))
    question = teacher.say("links.try", digit=teacher.digits(board, [asked]))
    found = (" – ".join(teacher.cells(board, cell) for cell in pair) for pair in pairs[asked])
    return FullLesson(
        teacher.say("links.title"),
        teacher.say("links.idea"),
        teacher.say("links.use"),
        pictured("strong", max((cells for cells in places if len(cells) == 2), key=_span)),
        pictured("weak", max((cells for cells in places if len(cells) > 2), key=_span)),
        WorkedRule(
            words("book.to_try"), question, problem.board, Marks(pencilled=problem.pencilled())
        ),
        "; ".join(found),
        words("book.using"),
    )


def _cells_with(moment: Moment, count: int) -> list[int]:
    return [cell for cell, own in enumerate(moment.candidates) if len(own) == count]


def _places(moment: Moment, digit: int) -> Places:
    places: Places = {}
    for unit, cells in enumerate(tools_for(moment.board).table):
        places.setdefault(tuple(c for c in sorted(cells) if digit in moment.candidates[c]), unit)
    return places


def _span(cells: tuple[int, ...]) -> int:
    return cells[-1] - cells[0]
