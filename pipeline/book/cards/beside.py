"""Captions in a column beside the grid, which leaves the grid all of the card's height."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pipeline.book.captions import Captions
from pipeline.book.cards.card import Card
from pipeline.book.cards.pieces import (
    Piece,
    code_figure,
    key_figure,
    label_size,
    level_word,
    marks_piece,
    number_piece,
    pieces_of,
    text_piece,
)
from pipeline.book.ornaments import hairline
from pipeline.book.style import LARGE_PRINT, Style
from pipeline.figure import Box, Figure, Item, Shape, circle

GUTTER, WIDE_GUTTER = 10.0, 20.0
KEY_WIDTH, MOST_WIDTH = 74.0, 132.0
NUMBER_SCALE = 1.5
FACE = 13.0  # the radius of the face to colour in


class Beside(NamedTuple):
    width: float
    aspect: float
    solved: bool
    gutter: float
    column: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width + self.gutter + self.column, self.width * self.aspect

    def draw(self, grid: Figure, captions: Captions, style: Style) -> Card:
        x, height = self.width + self.gutter, self.size[1]
        upper, lower = _column(captions, self.column, style, solved=self.solved)
        spare = height - _height([*upper.values(), *lower.values()])
        if captions.key:
            upper["key"] = _key(captions.key, self.column, spare, style)
            spare -= _height([upper["key"]])
        if style.theme.captions == "badge" and not self.solved:
            done = _done(style)
            if done.width <= self.column and _height([done]) + 6 <= spare:
                lower = {"done": done} | lower
        items: list[Item] = [grid.at(0, 0)]
        boxes = {}
        bottom = max(grid.height, min(height, _height([*upper.values(), *lower.values()])))
        for pieces, y in ((upper, 0.0), (lower, bottom - _height(list(lower.values())))):
            for name, piece in pieces.items():
                items.append(piece.at(x, y + piece.above))
                boxes[name] = piece.box(x, y + piece.above)
                y += piece.above + piece.below
        symbol = code_figure(captions)
        code = symbol and Box(x, boxes["code"].bottom - symbol.height, symbol.width, symbol.height)
        return Card(
            Figure(self.size[0], bottom, tuple(items)), (0, 0), code, boxes.get("reference")
        )


def plan_beside(
    room: tuple[float, float],
    aspect: float,
    samples: Sequence[Captions],
    style: Style,
    *,
    solved: bool,
) -> Beside | None:
    """The grid leaves room for a column in large print, which then costs it nothing."""
    has_key = any(each.key for each in samples)
    large = replace(
        style, drawing=style.drawing._replace(min_type=max(style.drawing.min_type, LARGE_PRINT))
    )
    own = _least_width(samples, style, solved)
    words = (
        style.text.longest_word(each.label) * label_size(style) for each in samples if each.label
    )
    least = max(
        [KEY_WIDTH * has_key, *words, own if has_key else _least_width(samples, large, solved)]
    )
    width = min(room[0] - GUTTER - least, room[1] / aspect)
    if not least or width <= 0:
        return None
    gutter = min(WIDE_GUTTER, room[0] - width - least)
    wants_more = style.theme.captions != "plain" or has_key or any(each.label for each in samples)
    column = max(least, min(MOST_WIDTH, room[0] - width - gutter)) if wants_more else own
    for each in samples:
        upper, lower = _column(each, column, style, solved=solved)
        if _height([*upper.values(), *lower.values()]) + KEY_WIDTH * has_key > width * aspect:
            return None
    return Beside(width, aspect, solved, gutter, column)


def _least_width(samples: Sequence[Captions], style: Style, solved: bool) -> float:
    """Of the captions that cannot be broken."""
    columns = (_column(each._replace(label=""), 0, style, solved=solved) for each in samples)
    return max(
        (piece.width for upper, lower in columns for piece in (upper | lower).values()), default=0
    )


def _height(pieces: Sequence[Piece]) -> float:
    return sum(piece.above + piece.below for piece in pieces)


def _spaced(piece: Piece, above: float = 0, below: float = 0) -> Piece:
    return piece._replace(above=piece.above + above, below=piece.below + below)


def _column(
    captions: Captions, width: float, style: Style, *, solved: bool
) -> tuple[dict[str, Piece], dict[str, Piece]]:
    """What hangs from the top, and what stands at the foot."""
    upper = {}
    if captions.number:
        scale = 1 if solved else NUMBER_SCALE
        upper["number"] = _spaced(
            number_piece(captions.number, style, solved=solved, scale=scale), below=8
        )
    if captions.level:
        upper["level"] = _spaced(level_word(captions.level, style), below=3)
        upper["marks"] = _spaced(marks_piece(captions.rank, style), below=7)
    if captions.label:
        label = style.text.paragraph(
            captions.label, width, label_size(style, solved=solved), leading=1.2
        )
        upper["label"] = Piece(width, 0, label.height + 4, label.items)
    pieces = pieces_of(captions._replace(number="", level="", label=""), style, solved=solved)
    lower: dict[str, Piece] = {
        name: _spaced(pieces[name], 3, 6 * (name == "time"))
        for name in ("time", "note", "id", "reference")
        if name in pieces
    }
    if symbol := code_figure(captions):
        lower["code"] = Piece(symbol.width, symbol.height + 7, 0, (symbol.at(0, -symbol.height),))
    return upper, lower


def _key(key: tuple[str, int], width: float, spare: float, style: Style) -> Piece:
    across = 2 if key[1] <= 6 else 3
    rows = -(-key[1] // across)
    pitch = min(width / (across + 0.2), (spare - 10) / (rows + 0.2))
    figure = key_figure(key, width, across, pitch, style)
    return Piece(width, 4, figure.height + 6, figure.items)


def _done(style: Style) -> Piece:
    """A face to colour in."""
    words = text_piece(style.words("card.done"), max(style.sizes.small, 12), style, "bold")
    x, y, line = words.width + 8 + FACE, -4.0, max(1.1, hairline(style))
    smile = (("M", (x - 6.5, y + 2.5)), ("C", (x - 4, y + 8.5, x + 4, y + 8.5, x + 6.5, y + 2.5)))
    eyes = (*circle(x - 4.3, y - 3.6, 1.5), *circle(x + 4.3, y - 3.6, 1.5))
    face = (Shape(circle(x, y, FACE), line), Shape(smile, line, soft=True), Shape(eyes, fill=0.0))
    return Piece(x + FACE + 1, FACE - y + 1, FACE + y + 8, (*words.items, *face))
