"""The position on which a lesson shows its technique."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.parts.teaching import fitted, steps_of
from pipeline.book.style import Style
from pipeline.figure import Box
from pipeline.locales import Words
from pipeline.puzzles.cells import cell_list
from pipeline.puzzles.family.tutor import position_before
from pipeline.puzzles.model import Board, DrawingOptions, Mark, Marks, Step, WorkedRule
from pipeline.puzzles.registry import family_of


class Lesson(NamedTuple):
    technique: str
    sample: Listing  # a puzzle that uses it
    names_family: bool = False
    keeps_pages: bool = False  # as many as the first release took, with the sample's first use
    defines_terms: bool = True


class Example(NamedTuple):
    rule: WorkedRule  # the technique's name and lesson, and the position
    caption: str
    options: DrawingOptions


def example(lesson: Lesson, body: Box, style: Style, *, as_released: bool = False) -> Example:
    technique, words = lesson.technique, style.words
    family = family_of(lesson.sample.puzzle.board)
    options = style.drawing_with(lesson.sample.symbols)
    if technique in family.tutor.examples and not as_released:
        shown = family.tutor.example(technique, words, options)
    else:
        shown = _from_sample(lesson, style, options, as_released=as_released)
    name, board = family.technique_name(technique, words), shown.board
    if lesson.names_family:
        name = words.facts(name, family.wording.instructions([board], words, options).title)
    marks = fitted(shown.marks, board, options, body)
    rule = WorkedRule(name, family.lesson(technique, words), board, marks)
    return Example(rule, words.labelled(words("book.in_diagram"), shown.text), options)


def _from_sample(
    lesson: Lesson, style: Style, options: DrawingOptions, *, as_released: bool
) -> WorkedRule:
    """The use that owes least to earlier eliminations. Its sentence starts with those it does."""
    puzzle = lesson.sample.puzzle
    steps = steps_of(puzzle, style, options)
    uses = [index for index, step in enumerate(steps) if step.technique == lesson.technique]
    owed = {at: [] if as_released else unseen(puzzle.board, steps, at) for at in uses}
    index = min(uses, key=lambda at: len(owed[at]))
    board, step = position_before(puzzle.board, steps, index), steps[index]
    text = style.words.sentences(_ruled_out(board, owed[index], style.words, options), step.text)
    return WorkedRule("", text, board, Marks.of(step))


def unseen(board: Board, steps: Sequence[Step], index: int) -> list[Mark]:
    """The earlier eliminations on which a step rests."""
    tutor = family_of(board).tutor
    filled = {cell for each in steps[:index] for cell, _ in each.places}
    removed = {mark for each in steps[:index] for mark in each.removes if mark[0] not in filled}
    return sorted(mark for mark in removed if tutor.rests_on(steps[index], mark))


def _ruled_out(board: Board, marks: Sequence[Mark], words: Words, options: DrawingOptions) -> str:
    if not marks:
        return ""
    symbols = family_of(board).drawing.symbols(board, options)
    cells: dict[str, list[int]] = {}
    for cell in dict.fromkeys(cell for cell, _ in marks):
        lost = (words.definite(symbols[value - 1]) for at, value in marks if at == cell)
        cells.setdefault(words.joined(lost), []).append(cell)
    losses = (
        words("sudoku.clause.loss", lost=lost, losers=cell_list(board, own, words))
        for lost, own in cells.items()
    )
    return words("book.earlier", losses="; ".join(losses))
