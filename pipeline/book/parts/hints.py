"""Each puzzle's key step, and how far into the solve it comes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from typing import NamedTuple

from pipeline.book.blocks import beside, space, stack
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Listing, widest_label
from pipeline.book.ornaments import hairline
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.legend import legend
from pipeline.book.parts.numbered import least_width, numbered
from pipeline.book.parts.panels import EDGE, heading, numeral
from pipeline.book.parts.teaching import GAP, MIN_COLUMN_EMS, on_as_many_pages, with_bearings
from pipeline.book.style import Style
from pipeline.errors import quoted
from pipeline.figure import Box, Figure, Shape, polyline
from pipeline.puzzles.family.play import Fill
from pipeline.puzzles.family.tutor import Drill, Tutor
from pipeline.puzzles.model import BLANK, WorkedRule
from pipeline.puzzles.registry import family_of, grader_of
from pipeline.text.typesetter import Run

COLUMN_EMS = 15  # two columns need this much each
DIAGRAM_CELL = 23.0
MIN_DIAGRAM = 185.0  # a narrower column would make its pencil marks hard to read
MIN_EMS_BESIDE = 10
LINE_GAP = 0.55  # between hints, in type sizes
LEAST_TYPE = 8.5
# Shares of the usual type and of the usual gap, tried in turn to keep a number of pages.
SQUEEZES = ((1, 1), (1, 0.6), (0.93, 0.6), (0.86, 0.5), (0.8, 0.3), (1, 1.6), (1, 2.5))


class _Told(NamedTuple):
    listing: Listing
    name: str  # of the technique
    when: str
    sentence: str
    shown: WorkedRule | None = None


@dataclass(frozen=True)
class Hints:
    listings: Sequence[Listing]
    drills: Mapping[int, Drill] = field(default_factory=dict)  # by the puzzle's number
    keeps_pages: bool = False  # as many as the first release took

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style = frame.body(), frame.style
        hints = [
            _told(each, family_of(each.puzzle.board).tutor, self.drills.get(each.number), style)
            for each in self.listings
        ]
        boards = (listing.puzzle.board for listing in self.listings)
        intro = with_bearings(style.words("book.hints_intro"), boards, style)
        if any(each.shown for each in hints):
            intro = style.words.sentences(intro, style.words("book.hint_diagrams"))
        if style.theme.instructions == "worked":
            return _in_columns(hints, intro, body, style)
        if not self.keeps_pages:
            return _in_lines(hints, intro, body, style)
        released = [_told(each, Tutor(), None, style)._replace(when="") for each in self.listings]
        attempts = (
            _in_lines(own, intro, body, style, *squeeze)
            for own in (hints, [each._replace(when="") for each in hints])
            for squeeze in SQUEEZES
        )
        return on_as_many_pages(_in_lines(released, intro, body, style), attempts)


def _told(listing: Listing, tutor: Tutor, drill: Drill | None, style: Style) -> _Told:
    puzzle, words, family = listing.puzzle, style.words, family_of(listing.puzzle.board)
    options = style.drawing_with(listing.symbols)
    if not (hint := tutor.hint(grader_of(puzzle), puzzle, drill, words, options)):
        return _Told(listing, "", "", words("book.no_hint"))
    total, when = puzzle.board.cells.count(BLANK), ""
    if isinstance(family.play, Fill):
        done = total - hint.board.cells.count(BLANK)
        when = words("book.how_far", done=done, total=total) if done else words("book.at_start")
    shown = WorkedRule("", "", hint.board, hint.marks) if hint.marks else None
    name = family.technique_name(hint.step.technique, words)
    return _Told(listing, name, when, hint.step.text, shown)


def _diagram(hint: _Told, room: float, style: Style) -> Figure | None:
    """With none that fits, the sentence still gives every link."""
    options = style.drawing_with(hint.listing.symbols)
    if not hint.shown or (least := least_width(hint.shown, options)) > room:
        return None
    width = min(room, max(least, DIAGRAM_CELL * hint.shown.board.columns))
    return numbered(hint.shown.board, hint.shown.marks, width, options, style)


def _key(hints: Sequence[_Told], width: float, style: Style, *, centred: bool) -> list[Figure]:
    if not (marks := [each.shown.marks for each in hints if each.shown]):
        return []
    size = max(style.sizes.small, style.sizes.body * 0.85)
    return [legend(marks, width - 2 * EDGE, size, style, centred=centred)]


def _in_lines(
    hints: Sequence[_Told], intro: str, body: Box, style: Style, scale: float = 1, gaps: float = 1
) -> list[UnnumberedPage]:
    usual = style.sizes.body
    size = max(min(usual, LEAST_TYPE), style.drawing.min_type, usual * scale)
    head = [
        style.text.paragraph(intro, body.width, size),
        *_key(hints, body.width, style, centred=False),
    ]
    blocks = chain(head, [space(0)], _lines(hints, size, body, style))
    return flowed(blocks, body.height, size * LINE_GAP * gaps, style.words("book.hints"))


def _lines(hints: Sequence[_Told], size: float, body: Box, style: Style) -> Iterator[Figure]:
    words, widest = style.words, widest_label(each.listing for each in hints)
    indent = style.text.width(widest, size, "heading") + size
    for hint in hints:
        number = style.text.paragraph(
            hint.listing.label, indent - size + 0.1, size, "heading", "end"
        )
        sentence = words.labelled(words.facts(hint.name, hint.when), hint.sentence)
        room, picture = body.width - indent, _diagram(hint, body.width, style)
        if picture and room - picture.width - GAP >= MIN_COLUMN_EMS * size:
            text = style.text.paragraph(sentence, room - picture.width - GAP, size)
            yield beside([number, beside([text, picture], GAP)], size - 0.1)
        else:
            text = beside([number, style.text.paragraph(sentence, room, size)], size - 0.1)
            yield from _over(text, picture, body.width, body.height)


def _over(text: Figure, picture: Figure | None, width: float, height: float) -> list[Figure]:
    """As one block, if a page can hold that."""
    if not picture:
        return [text]
    picture = Figure(width, picture.height, (picture.at(width - picture.width, 0),))
    whole = stack([text, picture], GAP / 4)
    return [whole] if whole.height <= height else [text, picture]


def _in_columns(
    hints: Sequence[_Told], intro: str, body: Box, style: Style
) -> list[UnnumberedPage]:
    """Down each column in turn. The last page's columns are evened out."""
    size, title = style.sizes.body, style.words("book.hints")
    gutter, gap = size * 1.8, size * LINE_GAP
    diagrams = (
        least_width(h.shown, style.drawing_with(h.listing.symbols)) for h in hints if h.shown
    )
    least = max([COLUMN_EMS * size, *(max(each, MIN_DIAGRAM) for each in diagrams)])
    across = 2 if body.width - gutter >= 2 * least else 1
    width = (body.width - 2 * EDGE - gutter * (across - 1)) / across
    last, room = widest_label(each.listing for each in hints), body._replace(width=width)
    entries = [block for hint in hints for block in _entry(hint, last, room, style)]
    head = heading("", intro, body.width, size, style)
    is_centred = style.theme.display != "poster"
    head = stack([head, *_key(hints, body.width, style, centred=True)], gap, centred=is_centred)
    pages = flowed([head], body.height, 0, title)
    top = head.height + size * 1.3
    while entries:
        columns = []
        for rest in range(across, 0, -1):
            ends = list(accumulate(entry.height + gap for entry in entries))
            count = sum(top + end - gap <= body.height for end in ends)
            even = 1 + sum(end < ends[-1] / rest for end in ends)
            columns.append(stack(entries[: min(count, even)], gap)._replace(width=width))
            entries = entries[min(count, even) :]
        if not (top or columns[0].items):
            raise misfit(f"The page is too small for the part {quoted(title)}.")
        pages[-1].items += (beside(columns, gutter).at(EDGE, top),)
        pages += [UnnumberedPage(title)] if entries else []
        top = 0
    return pages


def _entry(hint: _Told, last: str, column: Box, style: Style) -> list[Figure]:
    """Over a rule: the puzzle's number, and beside it the technique over the sentence."""
    size, width = style.sizes.body, column.width
    number = numeral(hint.listing.label, size, style, last)
    indent, picture = number.width + size * 0.7, _diagram(hint, width, style)
    is_beside = picture and width - indent - picture.width - size >= MIN_EMS_BESIDE * size
    room = width - indent - (picture.width + size if picture and is_beside else 0)
    label = style.words.facts(hint.name, hint.when)
    title = [Run(hint.name, "bold"), Run(label.removeprefix(hint.name))]
    texts = style.text.rich_lines(title, room, size) if hint.name else []
    words = stack([*texts, style.text.paragraph(hint.sentence, room)])
    words = beside([words, picture], size) if picture and is_beside else words
    height = max(number.height, words.height)
    text = Figure(width, height, (number.at(0, 0), words.at(indent, size * 0.07)))
    *blocks, end = _over(text, None if is_beside else picture, width, column.height - size)
    y = end.height + size * LINE_GAP
    rule = Shape(polyline((0, y), (width, y)), hairline(style), ink=style.palette.line)
    return [*blocks, Figure(width, y + 1, (*end.items, rule))]
