"""The words around a slot's grids, set to any measure."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from pipeline.book.blocks import stack
from pipeline.book.captions import Captions
from pipeline.book.cards.pieces import (
    Piece,
    code_figure,
    key_figure,
    label_size,
    level_word,
    number_piece,
    pieces_of,
    text_piece,
)
from pipeline.book.parts.rules import brief_size
from pipeline.book.qr import QUIET
from pipeline.book.style import Style
from pipeline.figure import Anchor, Figure, Item, Role

GAP = 8.0  # between two captions on a line
LEADING = 2.5  # between two lines of them
LEAST_TITLE, MOST_TITLE = 12.0, 40.0
TITLE_SHRINK = 0.8  # before it takes a second line
OWN_TITLE, ANSWER_HEADING = 11.0, 9.5
KEY_PITCH, LEAST_KEY_PITCH = 27.0, 18.0
LEAST_EMS = 9  # a narrower column cannot be read


class NoRoom(Exception):
    """An arrangement has left some words or a grid too little room."""


class AnswerCaption(NamedTuple):
    heading: str = ""
    name: str = ""
    date: str = ""


class Copy:
    """Many sizes are tried, so whatever does not depend on the measure is worked out once."""

    def __init__(
        self, style: Style, title: str, captions: Captions, rule: str, widest: float
    ) -> None:
        self.style, self.title, self.captions, self.rule = style, title, captions, rule
        self.widest = widest  # the slot's own measure, in which alone a word may be broken
        self.least_measure = LEAST_EMS * style.sizes.small
        self.code, self.pieces = code_figure(captions), pieces_of(captions, style, solved=False)
        self.head, self.foot = cache(self._head), cache(self._foot)

    def _head(self, measure: float, title_size: float) -> Figure:
        """The title, number and level, on one line where they fit, and the puzzle's own words."""
        style, captions = self.style, self.captions
        own = [number_piece(captions.number, style, solved=True)] if captions.number else []
        if captions.label:
            own.append(self._text(captions.label, measure, label_size(style)))
        level = self.pieces.get("level")
        if level and level.width > measure:  # without its marks
            level = level_word(captions.level, style)
        own += [level] if level else []
        titles = self._titles(measure, title_size) if self.title else []
        shared = (each for each in titles if _length([each, *own]) <= measure)
        if title := next(shared, None):
            lines = [_line([title, *own], measure, level)]
        else:
            lines = [_line([each], measure) for each in titles[:1]] + _lines(own, measure, level)
        small = style.sizes.small
        if captions.title:
            lines.append(self._paragraph(captions.title, measure, max(small, OWN_TITLE), "heading"))
        if captions.prompt:
            lines.append(self._paragraph(captions.prompt, measure, small + 0.5, "regular"))
        return stack(lines, LEADING)

    def _foot(self, measure: float) -> list[Figure]:
        """The key to the pictures, the rule, and the small print."""
        parts = self._key(measure), self._rule(measure), self._small_print(measure)
        return [part for part in parts if part and part.height]

    def answer_caption(self, caption: AnswerCaption, measure: float, anchor: Anchor) -> Figure:
        small = self.style.sizes.small
        size, joined = max(small, ANSWER_HEADING), self.style.words.facts(*caption[:2])
        is_one_line = self.style.text.width(joined, size, "heading") <= measure
        texts = [joined] if is_one_line else filter(None, caption[:2])
        lines = [self._paragraph(text, measure, size, "heading", anchor) for text in texts]
        return stack([*lines, self._paragraph(caption.date, measure, small, "regular", anchor)])

    def _titles(self, measure: float, wanted: float) -> list[Piece]:
        """The sizes that it may have on one line, from the largest, or else its several lines."""
        least = max(self.style.sizes.small, LEAST_TITLE)
        most = int(max(least, min(MOST_TITLE, wanted)))
        least = max(least, round(most * TITLE_SHRINK))
        ems = self.style.text.width(self.title, 1, "heading")
        if sizes := [size for size in range(most, int(least) - 1, -1) if size * ems <= measure]:
            return [text_piece(self.title, size, self.style, "heading") for size in sizes]
        word = self.style.text.longest_word(self.title, "heading")
        size = max(self.style.sizes.small, LEAST_TITLE, min(least, measure // word))
        return [self._text(self.title, measure, size, "heading")]

    def _key(self, measure: float) -> Figure | None:
        if not (key := self.captions.key):
            return None
        rows = -(-key[1] // max(1, int(measure / LEAST_KEY_PITCH) - 1))
        across = -(-key[1] // rows)
        pitch = min(KEY_PITCH, measure / (across + 0.2))
        return key_figure(key, measure, across, pitch, self.style)

    def _rule(self, measure: float) -> Figure | None:
        if not self.rule:
            return None
        if measure < self.least_measure:
            raise NoRoom
        return self.style.text.paragraph(self.rule, measure, brief_size(self.style), leading=1.25)

    def _small_print(self, measure: float) -> Figure:
        """Any QR code stands to the right of it, or in a narrow column under it."""
        code, pieces = self.code, self.pieces

        def lines(room: float) -> Figure:
            note, size = self.captions.note, self.style.sizes.small
            own = [self._text(note, room, size)] if note else []
            own += [pieces[name] for name in ("time", "id") if name in pieces]
            return stack(_lines(own, room, pieces.get("id")), LEADING)

        if not code:
            return lines(measure)
        if code.width > measure:
            raise NoRoom
        try:
            text = lines(measure - code.width - max(GAP, QUIET))
            x, y = measure - code.width, QUIET
        except NoRoom:
            text = lines(measure)
            x, y = 0, text.height + QUIET
        items = text.at(0, QUIET if x else 0), code.at(x, y)
        return Figure(measure, max(y + code.height, QUIET + text.height) + QUIET / 2, items)

    def _text(self, text: str, measure: float, size: float, role: Role = "regular") -> Piece:
        piece = text_piece(text, size, self.style, role)
        if piece.width <= measure:
            return piece
        lines = self._paragraph(text, measure, size, role)
        return Piece(measure, 0, lines.height, lines.items)

    def _paragraph(
        self, text: str, measure: float, size: float, role: Role, anchor: Anchor = "start"
    ) -> Figure:
        may_break = measure >= max(self.widest, self.least_measure)
        if not may_break and self.style.text.longest_word(text, role) * size > measure:
            raise NoRoom
        return self.style.text.paragraph(text, measure, size, role, anchor, leading=1.2)


def _length(pieces: Iterable[Piece]) -> float:
    return sum(piece.width + GAP for piece in pieces) - GAP


def _lines(pieces: Sequence[Piece], measure: float, right: Piece | None) -> list[Figure]:
    lines: list[list[Piece]] = []
    for piece in pieces:
        if lines and _length([*lines[-1], piece]) <= measure:
            lines[-1].append(piece)
        else:
            lines.append([piece])
    return [_line(line, measure, right) for line in lines]


def _line(pieces: Sequence[Piece], measure: float, right: Piece | None = None) -> Figure:
    """`right` keeps to the right, unless it is alone."""
    if _length(pieces) > measure + 1e-6:
        raise NoRoom
    above, x = max(piece.above for piece in pieces), 0.0
    items: list[Item] = []
    for piece in pieces:
        items.append(piece.at(measure - piece.width if x and piece is right else x, above))
        x += piece.width + GAP
    return Figure(measure, above + max(piece.below for piece in pieces), tuple(items))
