"""Lessons on techniques, each with a real position."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from pipeline.book.blocks import beside, centred, stack
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Listing
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.legend import legend
from pipeline.book.parts.lesson_examples import Example, Lesson, example
from pipeline.book.parts.panel_pages import Topic, panel_pages, text_size
from pipeline.book.parts.panels import EDGE, heading, panel_of
from pipeline.book.parts.teaching import (
    GAP,
    MIN_COLUMN_EMS,
    check_room,
    on_as_many_pages,
    padded,
    titled,
    together,
    with_bearings,
)
from pipeline.book.style import Style
from pipeline.figure import Anchor, Box, Figure
from pipeline.puzzles.drawing.diagram import diagram, min_diagram_width
from pipeline.puzzles.model import Marks
from pipeline.puzzles.registry import FAMILIES, family_of

LESSON_WIDTH = 198.0
SMALL_SHARE = 0.85  # of the text's size, for the legend
GAP_SHARES = (1, 0.7, 0.4, 1.5, 2.5, 4, 8)  # tried in turn, to keep a number of pages
WORKED_SHARE = 0.38  # of the page's width: the least that a diagram should have


@dataclass(frozen=True)
class Groundwork:
    """A course's lesson on what later techniques rest on."""

    topic: str
    sample: Listing

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        if not (pages := _full_lesson(self.topic, self.sample, "", "", frame)):
            raise misfit("The page is too small for a course's lessons.")
        return pages


@dataclass(frozen=True)
class Lessons:
    lessons: Sequence[Lesson]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style, lessons = frame.body(), frame.style, self.lessons
        if not lessons:
            return []
        is_worked = style.theme.instructions == "worked"
        if is_worked and (pages := _worked_lessons(lessons, body, style)):
            return pages
        title = style.words("book.lessons")
        examples = [example(each, body, style) for each in lessons]

        def blocks(shown: Sequence[Example], terms: str) -> list[Figure]:
            notes = _notes(lessons, shown, terms, body.width, style.sizes.body, style)
            return [notes, *(b for e in shown for b in _compact(e, LESSON_WIDTH, body, style))]

        own = blocks(examples, _terms(lessons, style))
        if not lessons[0].keeps_pages:
            return flowed(own, body.height, GAP, title)
        released = [example(each, body, style, as_released=True) for each in lessons]
        attempts = (
            flowed(each, body.height, GAP * share, title)
            for each in (own, blocks(examples, ""))
            for share in GAP_SHARES
        )
        return on_as_many_pages(flowed(blocks(released, ""), body.height, GAP, title), attempts)


def opening_lesson(lesson: Lesson, title: str, frame: Frame) -> list[UnnumberedPage]:
    """A chapter's first pages: a full lesson if the family has one, else a diagram."""
    attempts = _openings(lesson, title, frame)
    if not lesson.keeps_pages:
        return next(filter(None, attempts))
    body, style = frame.body(), frame.style
    released = _opening(lesson, example(lesson, body, style, as_released=True), "", title, frame)
    return on_as_many_pages(flowed(released, body.height, GAP, title), attempts)


def _openings(lesson: Lesson, title: str, frame: Frame) -> Iterator[list[UnnumberedPage]]:
    """The best first."""
    body, style = frame.body(), frame.style
    terms = _terms([lesson], style)
    if lesson.technique in family_of(lesson.sample.puzzle.board).tutor.full_lessons:
        note = style.words.sentences(_intro([lesson], style), terms) * lesson.defines_terms
        yield _full_lesson(lesson.technique, lesson.sample, note, title, frame)
    if style.theme.instructions == "worked":
        yield _worked_opening(lesson, title, body, style)
    for told in (terms, ""):
        blocks = _opening(lesson, example(lesson, body, style), told, title, frame)
        yield from (flowed(blocks, body.height, GAP * share, title) for share in GAP_SHARES)


def _full_lesson(
    topic: str, sample: Listing, note: str, title: str, frame: Frame
) -> list[UnnumberedPage]:
    from pipeline.book.parts.lesson_page import lesson_pages

    style, options = frame.style, frame.style.drawing_with(sample.symbols)
    lesson = family_of(sample.puzzle.board).tutor.full_lesson(topic, style.words, options)
    return lesson_pages(lesson, note, title or lesson.title, frame.body(), options, style)


def _opening(lesson: Lesson, shown: Example, terms: str, title: str, frame: Frame) -> list[Figure]:
    body, style = frame.body(), frame.style
    blocks = _compact(shown, min(body.width * 0.8, body.height * 0.56), body, style, title)
    size = max(style.sizes.small, 9)
    return [*blocks, _notes([lesson], [shown], terms, body.width, size, style, is_under=True)]


def _intro(lessons: Sequence[Lesson], style: Style) -> str:
    boards = (lesson.sample.puzzle.board for lesson in lessons)
    return with_bearings(style.words("book.lessons_intro"), boards, style)


def _terms(lessons: Sequence[Lesson], style: Style) -> str:
    techniques: dict[str, list[str]] = {}
    for lesson in lessons:
        techniques.setdefault(lesson.sample.puzzle.board.family, []).append(lesson.technique)
    terms = (FAMILIES[name].tutor.terms(own, style.words) for name, own in techniques.items())
    return style.words.sentences(*dict.fromkeys(chain.from_iterable(terms)))


def _notes(
    lessons: Sequence[Lesson],
    shown: Sequence[Example],
    terms: str,
    width: float,
    size: float,
    style: Style,
    *,
    is_under: bool = False,
) -> Figure:
    """How to read the diagrams, in words. Chains need a key too."""
    parts = [_intro(lessons, style), style.words("book.legend")]
    text = style.words.sentences(*(reversed(parts) if is_under else parts), terms)
    chains = [each.rule.marks for each in shown if each.rule.marks.links]
    key = [legend(chains, width, size, style, centred=False)] if chains else []
    return stack([style.text.paragraph(text, width, size), *key], size * 0.5)


def _with_legend(text: Figure, marks: Sequence[Marks], size: float, style: Style) -> Figure:
    key = legend(marks, text.width - 2 * EDGE, max(style.sizes.small, size * SMALL_SHARE), style)
    x = EDGE if style.theme.display == "poster" else (text.width - key.width) / 2
    return stack([text, Figure(text.width, key.height, (key.at(x, 0),))], size * 0.7)


def _worked_lessons(lessons: Sequence[Lesson], body: Box, style: Style) -> list[UnnumberedPage]:
    size, worked = text_size(body, style), [example(lesson, body, style) for lesson in lessons]
    text = style.words.sentences(_intro(lessons, style), _terms(lessons, style))
    intro = heading("", text, body.width, size, style)
    head = _with_legend(intro, [each.rule.marks for each in worked], size, style)
    panels = [
        panel_of(rule, number, options, style, caption)
        for number, (rule, caption, options) in enumerate(worked, 1)
    ]
    title = style.words("book.lessons")
    return panel_pages([Topic(head, panels)], body.width * WORKED_SHARE, title, body, style)


def _worked_opening(lesson: Lesson, title: str, body: Box, style: Style) -> list[UnnumberedPage]:
    size, (rule, caption, options) = text_size(body, style), example(lesson, body, style)
    is_named = rule.title == title and not style.theme.openers  # by the page's own heading
    intro = heading("" if is_named else rule.title, rule.text, body.width, size, style)
    small = max(style.sizes.small, size * SMALL_SHARE)
    anchor: Anchor = "start" if style.theme.display == "poster" else "middle"
    told = style.words.sentences(_intro([lesson], style), _terms([lesson], style))
    note = style.text.paragraph(told, body.width - 2 * EDGE, small, anchor=anchor)
    head = stack([_with_legend(intro, [rule.marks], size, style), note], small * 0.7, centred=True)
    shown = rule._replace(title="", text=caption)
    panel = panel_of(shown, 0, options, style)
    return panel_pages([Topic(head, [panel])], 0, title, body, style)


def _compact(
    shown: Example, width: float, body: Box, style: Style, title: str = ""
) -> list[Figure]:
    (name, text, board, marks, _), caption, options = shown
    least = min_diagram_width(board, marks, options)
    check_room(least, body)
    width = min(body.width - 4, max(least, width * min(1, board.columns / 7)))
    picture, texts = padded(diagram(board, marks, width, options)), [text, caption]
    column = body.width - picture.width - GAP
    if column >= MIN_COLUMN_EMS * style.sizes.body and not title:
        return [beside([picture, titled(name, texts, column, style)], GAP)]
    intro = titled("" if name == title else name, texts[:1], body.width, style)
    return together(
        [intro, centred(picture, body.width), style.text.paragraph(texts[1], body.width)], body
    )
