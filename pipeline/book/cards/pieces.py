"""Each caption as the theme draws it, ready to be put in a line or a column."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from pipeline.book.captions import Captions, is_bare
from pipeline.book.labels import labelled_code
from pipeline.book.ornaments import filled, hairline, level_marks, panel
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.figure import (
    CAP_HEIGHT,
    Box,
    Figure,
    Group,
    Item,
    Role,
    Shape,
    Text,
    polyline,
    rectangle,
)

NUMBER_SIZES = {"plain": (14, 11), "quiet": (18, 12), "bold": (24, 13), "badge": (15, 10)}
LEVEL_ROLES: dict[str, Role] = {"plain": "bold", "quiet": "italic", "bold": "bold", "badge": "bold"}
TIME_LINE = 46.0
DESCENDER = 0.24  # of the type size


class Piece(NamedTuple):
    """Drawn from the left end of its baseline."""

    width: float
    above: float
    below: float
    items: tuple[Item, ...]

    def at(self, x: float, y: float) -> Group:
        return Group(x, y, self.items)

    def box(self, x: float, y: float) -> Box:
        return Box(x, y - self.above, self.width, self.above + self.below)


def pieces_of(
    captions: Captions, style: Style, *, solved: bool, marks: bool = True
) -> dict[str, Piece]:
    small = style.sizes.small
    texts = {"note": captions.note, "id": captions.id, "reference": captions.reference}
    pieces = {name: text_piece(text, small, style) for name, text in texts.items() if text}
    if captions.number:
        pieces["number"] = number_piece(captions.number, style, solved=solved)
    if captions.label:
        pieces["label"] = text_piece(captions.label, label_size(style, solved=solved), style)
    if captions.level:
        pieces["level"] = _level(captions.level, captions.rank if marks else (0, 0), style)
    if captions.time:
        pieces["time"] = _time(captions.time, style)
    return pieces


def largest(samples: Iterable[dict[str, Piece]]) -> dict[str, Piece]:
    """The room that each caption may need."""
    most: dict[str, Piece] = {}
    for pieces in samples:
        for name, piece in pieces.items():
            width, above, below = map(max, piece[:3], most.get(name, piece)[:3])
            most[name] = Piece(width, above, below, ())
    return most


def label_size(style: Style, *, solved: bool = False) -> float:
    return max(style.sizes.small, 0 if solved else 10.5 if style.theme.captions == "badge" else 9)


def text_piece(text: str, size: float, style: Style, role: Role = "regular") -> Piece:
    above, below = (0.0, 0.0) if text.isascii() else style.fonts.reach(text, role)
    reach = size * max(CAP_HEIGHT + 0.04, above), size * max(DESCENDER, below)
    return Piece(style.text.width(text, size, role), *reach, (Text(0, 0, text, size, role),))


def number_piece(text: str, style: Style, *, solved: bool, scale: float = 1) -> Piece:
    kind = style.theme.captions
    # A daily's "No. 12" stands under its title, and must not outweigh it.
    is_minor = solved or not (is_bare(text) or kind == "plain")
    size = max(style.sizes.small, NUMBER_SIZES[kind][is_minor] * scale)
    size = style.sizes.small if style.large and scale <= 1 else size  # leaves the grid its room
    piece = text_piece(text, size, style, "heading")
    if kind != "badge":
        return piece._replace(below=0) if is_bare(text) else piece
    height, ink = size * (1.25 if style.large else 1.7), style.palette.second
    width = max(height, piece.width + size * 0.7)
    disc = Box(0, -(height + size * CAP_HEIGHT) / 2, width, height)
    digits = Text(width / 2, 0, text, size, "heading", "middle", readable_on(ink))
    return Piece(
        width, -disc.y, disc.bottom, (filled(rectangle(disc, height / 2), ink, style), digits)
    )


def marks_piece(rank: tuple[int, int], style: Style) -> Piece:
    size = label_size(style) * {"dots": 0.66, "bars": 1.1, "stars": 1.1}[style.theme.levels]
    marks = level_marks(rank, size, style)
    top = size if style.theme.levels == "bars" else (size + label_size(style) * CAP_HEIGHT) / 2
    return Piece(marks.width, top, size - top, (marks.at(0, -top),))


def level_word(level: str, style: Style) -> Piece:
    return text_piece(
        level,
        label_size(style),
        style,
        "bold" if style.large else LEVEL_ROLES[style.theme.captions],
    )


def _level(level: str, rank: tuple[int, int], style: Style) -> Piece:
    word = level_word(level, style)
    return joined([word, marks_piece(rank, style)], 4) if rank[1] else word


def _time(word: str, style: Style) -> Piece:
    role: Role = "italic" if style.theme.captions == "quiet" and not style.large else "regular"
    line = Shape(polyline((0, 1), (TIME_LINE - 1, 1)), hairline(style))
    # Room to write above the line
    return joined(
        [text_piece(word, style.sizes.small, style, role), Piece(TIME_LINE, 11, 2, (line,))], 4
    )


def joined(pieces: Sequence[Piece], gap: float) -> Piece:
    x, items = 0.0, []
    for piece in pieces:
        items.append(piece.at(x, 0))
        x += piece.width + gap
    return Piece(x - gap, max(p.above for p in pieces), max(p.below for p in pieces), tuple(items))


def key_figure(
    key: tuple[str, int], width: float, across: int, pitch: float, style: Style
) -> Figure:
    """The pictures that a grid uses, on a panel."""
    pictures = style.drawing_with(key[0]).pictures[: key[1]]
    rows, pad = ceil(len(pictures) / across), pitch * 0.1
    step = min((width - 2 * pad) / across, pitch * 1.5)
    ground = panel(Box(0, 0, width, rows * pitch + 2 * pad), style)
    items: list[Item] = [ground]
    if style.palette.is_coloured and style.theme.corners == "square":
        # So pale a ground would leave the pictures looking like more of the grid.
        items.append(Shape(ground.outline, hairline(style), ink=style.palette.line))
    for index, picture in enumerate(pictures):
        row, column = divmod(index, across)
        x = width / 2 + (column - (across - 1) / 2) * step
        items.append(picture.at(x, pad + (row + 0.5) * pitch, min(pitch, step) * 0.8))
    return Figure(width, rows * pitch + 2 * pad, tuple(items))


def code_figure(captions: Captions) -> Figure | None:
    return labelled_code(captions.address) if captions.address else None
