"""Lessons on techniques, each with a real position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.blocks import beside
from pipeline.book.frame import Frame
from pipeline.book.model import Listing
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.teaching import (
    GAP,
    MIN_COLUMN_EMS,
    centred,
    check_room,
    padded,
    steps_of,
    titled,
    together,
)
from pipeline.book.style import Style
from pipeline.figure import Box, Figure
from pipeline.puzzles.diagram import diagram, min_diagram_width, position_before
from pipeline.puzzles.registry import family_of

LESSON_WIDTH = 198.0


class Lesson(NamedTuple):
    technique: str
    sample: Listing  # a puzzle that uses it


@dataclass(frozen=True)
class Lessons:
    lessons: Sequence[Lesson]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style = frame.body(), frame.style
        intro = f"{style.words('book.lessons_intro')} {style.words('book.legend')}"
        blocks = [style.text.paragraph(intro, body.width)]
        for lesson in self.lessons:
            blocks += _lesson(lesson, LESSON_WIDTH, body, style)
        return flowed(blocks, body.height, GAP, style.words("book.lessons"))


def opening_lesson(lesson: Lesson, heading: str, frame: Frame) -> list[UnnumberedPage]:
    """A chapter's first page."""
    body, style = frame.body(), frame.style
    blocks = _lesson(lesson, min(body.width * 0.8, body.height * 0.56), body, style, heading)
    notes = f"{style.words('book.legend')} {style.words('book.lessons_intro')}"
    blocks.append(style.text.paragraph(notes, body.width, max(style.sizes.small, 9)))
    return flowed(blocks, body.height, GAP, heading)


def _lesson(
    lesson: Lesson, width: float, body: Box, style: Style, heading: str = ""
) -> list[Figure]:
    technique, puzzle, words = lesson.technique, lesson.sample.puzzle, style.words
    options = style.drawing_with(lesson.sample.symbols)
    steps = steps_of(puzzle, style, options)
    index = next(index for index, step in enumerate(steps) if step.technique == technique)
    board, step = position_before(puzzle.board, steps, index), steps[index]
    least = max(
        min_diagram_width(board, step, options),
        family_of(board).drawing.min_width(board, options, solved=False),
    )
    check_room(least, body)
    width = min(body.width - 4, max(least, width * min(1, board.columns / 7)))
    picture = padded(diagram(board, step, width, options))
    texts = [
        words(f"{board.family}.lesson.{technique}"),
        f"{words('book.in_diagram')}: {step.text}",
    ]
    name = words(f"{board.family}.technique.{technique}")
    column = body.width - picture.width - GAP
    if column >= MIN_COLUMN_EMS * style.sizes.body and not heading:
        return [beside([picture, titled(name, texts, column, style)], GAP)]
    intro = titled("" if name == heading else name, texts[:1], body.width, style)
    return together(
        [intro, centred(picture, body), style.text.paragraph(texts[1], body.width)], body
    )
