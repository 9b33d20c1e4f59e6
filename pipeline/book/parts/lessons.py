"""Lessons on techniques, each with a real position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.blocks import beside, stack
from pipeline.book.frame import Frame
from pipeline.book.model import Listing
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.legend import legend
from pipeline.book.parts.panel_pages import Topic, panel_pages, text_size
from pipeline.book.parts.panels import EDGE, heading, panel_of
from pipeline.book.parts.teaching import (
    GAP,
    MIN_COLUMN_EMS,
    centred,
    check_room,
    fitted,
    padded,
    steps_of,
    titled,
    together,
    with_bearings,
)
from pipeline.book.style import Style
from pipeline.figure import Anchor, Box, Figure
from pipeline.puzzles.diagram import diagram, min_diagram_width, position_before
from pipeline.puzzles.model import Marks, WorkedRule
from pipeline.puzzles.registry import family_of

LESSON_WIDTH = 198.0
SMALL_SHARE = 0.85  # of the text's size, for the legend
WORKED_SHARE = 0.38  # of the page's width: the least that a diagram should have


class Lesson(NamedTuple):
    technique: str
    sample: Listing  # a puzzle that uses it
    names_family: bool = False


@dataclass(frozen=True)
class Lessons:
    lessons: Sequence[Lesson]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style = frame.body(), frame.style
        is_worked = style.theme.instructions == "worked"
        if is_worked and (pages := _worked_lessons(self.lessons, body, style)):
            return pages
        intro = style.words.sentences(_intro(self.lessons, style), style.words("book.legend"))
        blocks = [style.text.paragraph(intro, body.width)]
        for lesson in self.lessons:
            blocks += _lesson(lesson, LESSON_WIDTH, body, style)
        return flowed(blocks, body.height, GAP, style.words("book.lessons"))


def opening_lesson(lesson: Lesson, title: str, frame: Frame) -> list[UnnumberedPage]:
    """A chapter's first page."""
    body, style = frame.body(), frame.style
    is_worked = style.theme.instructions == "worked"
    if is_worked and (pages := _worked_opening(lesson, title, body, style)):
        return pages
    blocks = _lesson(lesson, min(body.width * 0.8, body.height * 0.56), body, style, title)
    notes = style.words.sentences(style.words("book.legend"), _intro([lesson], style))
    blocks.append(style.text.paragraph(notes, body.width, max(style.sizes.small, 9)))
    return flowed(blocks, body.height, GAP, title)


def _intro(lessons: Sequence[Lesson], style: Style) -> str:
    boards = (lesson.sample.puzzle.board for lesson in lessons)
    return with_bearings(style.words("book.lessons_intro"), boards, style)


def _worked(lesson: Lesson, body: Box, style: Style) -> tuple[WorkedRule, str]:
    """The technique on the first position that uses it, and the sentence for that position."""
    technique, puzzle, words = lesson.technique, lesson.sample.puzzle, style.words
    options = style.drawing_with(lesson.sample.symbols)
    steps = steps_of(puzzle, style, options)
    index = next(index for index, step in enumerate(steps) if step.technique == technique)
    board, step = position_before(puzzle.board, steps, index), steps[index]
    family = family_of(board)
    name, text = family.technique_name(technique, words), family.lesson(technique, words)
    shown = words.labelled(words("book.in_diagram"), step.text)
    if lesson.names_family:
        name = words.facts(name, family.wording.instructions([board], words, options).title)
    return WorkedRule(name, text, board, fitted(Marks.of(step), board, options, body)), shown


def _with_legend(text: Figure, marks: Sequence[Marks], size: float, style: Style) -> Figure:
    key = legend(marks, text.width - 2 * EDGE, max(style.sizes.small, size * SMALL_SHARE), style)
    x = EDGE if style.theme.display == "poster" else (text.width - key.width) / 2
    return stack([text, Figure(text.width, key.height, (key.at(x, 0),))], size * 0.7)


def _worked_lessons(lessons: Sequence[Lesson], body: Box, style: Style) -> list[UnnumberedPage]:
    size, worked = text_size(body, style), [_worked(lesson, body, style) for lesson in lessons]
    intro = heading("", _intro(lessons, style), body.width, size, style)
    head = _with_legend(intro, [rule.marks for rule, _ in worked], size, style)
    panels = [
        panel_of(rule, number, style.drawing_with(lesson.sample.symbols), style, example)
        for number, (lesson, (rule, example)) in enumerate(zip(lessons, worked, strict=True), 1)
    ]
    title = style.words("book.lessons")
    return panel_pages([Topic(head, panels)], body.width * WORKED_SHARE, title, body, style)


def _worked_opening(lesson: Lesson, title: str, body: Box, style: Style) -> list[UnnumberedPage]:
    size, (rule, example) = text_size(body, style), _worked(lesson, body, style)
    is_named = rule.title == title and not style.theme.openers  # by the page's own heading
    intro = heading("" if is_named else rule.title, rule.text, body.width, size, style)
    small = max(style.sizes.small, size * SMALL_SHARE)
    anchor: Anchor = "start" if style.theme.display == "poster" else "middle"
    note = style.text.paragraph(
        _intro([lesson], style), body.width - 2 * EDGE, small, anchor=anchor
    )
    head = stack([_with_legend(intro, [rule.marks], size, style), note], small * 0.7, centred=True)
    shown = rule._replace(title="", text=example)
    panel = panel_of(shown, 0, style.drawing_with(lesson.sample.symbols), style)
    return panel_pages([Topic(head, [panel])], 0, title, body, style)


def _lesson(lesson: Lesson, width: float, body: Box, style: Style, title: str = "") -> list[Figure]:
    options = style.drawing_with(lesson.sample.symbols)
    (name, text, board, marks, _), example = _worked(lesson, body, style)
    least = min_diagram_width(board, marks, options)
    check_room(least, body)
    width = min(body.width - 4, max(least, width * min(1, board.columns / 7)))
    picture, texts = padded(diagram(board, marks, width, options)), [text, example]
    column = body.width - picture.width - GAP
    if column >= MIN_COLUMN_EMS * style.sizes.body and not title:
        return [beside([picture, titled(name, texts, column, style)], GAP)]
    intro = titled("" if name == title else name, texts[:1], body.width, style)
    return together(
        [intro, centred(picture, body), style.text.paragraph(texts[1], body.width)], body
    )
