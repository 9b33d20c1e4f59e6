"""The classic card: captions over and under the grid.

Its measures decide how many go on a classic page, so existing books depend on them.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.book.captions import Captions
from pipeline.book.cards.card import Card
from pipeline.book.labels import labelled_code
from pipeline.book.qr import QUIET, qr_code
from pipeline.book.style import Style
from pipeline.figure import (
    BLACK,
    CAP_HEIGHT,
    Box,
    Figure,
    Group,
    Item,
    Shape,
    Text,
    circle,
    star,
)
from pipeline.locales import words_in

CLEAR = 7.0  # between a caption and the grid's edge, and between captions


class Plain(NamedTuple):
    width: float
    figure_height: float
    number_size: float
    head: float
    foot: float
    stacked: bool = False  # the footer's captions take a line each
    pips: bool = True

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.head + self.figure_height + self.foot

    def draw(self, grid: Figure, captions: Captions, style: Style) -> Card:
        return _draw(self, grid, captions, style)


def plan_plain(
    room: tuple[float, float],
    aspect: float,
    samples: Sequence[Captions],
    style: Style,
    *,
    solved: bool,
) -> Plain | None:
    """The widest card that fits the room and holds each sample's captions."""
    number_size = max(style.sizes.small, 11) if solved else style.sizes.strong
    head = number_size * 0.8 + CLEAR if any(s.number or s.label or s.level for s in samples) else 0
    code = max((qr_code(s.address).width for s in samples if s.address), default=0)
    for stacked in (True,) if code else (False, True):
        lines = max(len(s.footer) if stacked else min(1, len(s.footer)) for s in samples)
        foot = max(
            CLEAR + _line_pitch(style) * lines - style.sizes.small * 0.25 if lines else 0,
            code and code + CLEAR,
        )
        width = min(room[0], (room[1] - head - foot) / aspect)
        for pips in (True, False):
            plan = Plain(width, width * aspect, number_size, head, foot, stacked, pips)
            if width > 0 and all(_holds(plan, sample, style, code) for sample in samples):
                return plan
    return None


def _line_pitch(style: Style) -> float:
    return style.sizes.small * 1.3


def _pip_pitch(style: Style) -> float:
    return style.sizes.small * (1.35 if style.theme.levels == "stars" else 0.82)


def _pips_width(plan: Plain, captions: Captions, style: Style) -> float:
    return (
        captions.rank[1] * _pip_pitch(style) + style.sizes.small * 0.4
        if plan.pips and captions.rank[1]
        else 0
    )


def _label_size(style: Style) -> float:
    return max(style.sizes.small, 9)


def _as_measured(level: str, style: Style) -> str:
    """A level's other name must not move a puzzle. The gap beside it takes up the difference."""
    own = words_in(style.words.language)
    return own("level.normal") if level == own("level.medium") else level


def _holds(plan: Plain, captions: Captions, style: Style, code: float) -> bool:
    head = [
        style.text.width(captions.number, plan.number_size, "heading"),
        style.text.width(captions.label, _label_size(style)),
        style.text.width(_as_measured(captions.level, style), _label_size(style), "bold")
        + _pips_width(plan, captions, style),
    ]
    foot = [style.text.width(text, style.sizes.small) for text in captions.footer]
    if plan.stacked:
        foot = [max(foot, default=0), code]
    gap = style.sizes.small * 1.2
    return all(
        sum(width + gap for width in line if width) - gap <= plan.width for line in (head, foot)
    )


def _draw(plan: Plain, grid: Figure, captions: Captions, style: Style) -> Card:
    items: list[Item] = [*_header(plan, captions, style), grid.at(0, plan.head)]
    top, code, reference = plan.head + grid.height + CLEAR, None, None
    if captions.address:
        symbol = labelled_code(captions.address)
        code = Box(
            plan.width - symbol.width, top + max(0, QUIET - CLEAR), symbol.width, symbol.height
        )
        items.append(symbol.at(code.x, code.y))
    texts, size, fonts = captions.footer, style.sizes.small, style.fonts
    widths = [fonts.width(text, size) for text in texts]
    spare = (plan.width - sum(widths)) / max(1, len(texts) - 1)
    x, y = 0.0, top + size * CAP_HEIGHT
    for text, width in zip(texts, widths, strict=True):
        items.append(Text(x, y, text, size))
        if text == captions.reference:
            reference = Box(x, y - size, width, size * 1.3)
        x, y = (x, y + _line_pitch(style)) if plan.stacked else (x + width + spare, y)
    figure = Figure(plan.width, plan.head + grid.height + plan.foot, tuple(items))
    return Card(figure, (0, plan.head), code, reference)


def _header(plan: Plain, captions: Captions, style: Style) -> list[Item]:
    y, size, left, items = plan.head - CLEAR, _label_size(style), 0.0, list[Item]()
    if captions.number:
        items.append(Text(0, y, captions.number, plan.number_size, "heading"))
    if captions.label:
        if captions.number:
            left = style.text.width(captions.number, plan.number_size, "heading")
            left += style.sizes.small * 1.2
        items.append(Text(left, y, captions.label, size))
    pips = _pips_width(plan, captions, style)
    if captions.level:
        items.append(Text(plan.width - pips, y, captions.level, size, "bold", "end"))
    if pips:
        line, is_starred = max(0.6, style.drawing.min_line), style.theme.levels == "stars"
        marks = _pips(captions.rank, _pip_pitch(style), line, is_starred)
        items.append(Group(plan.width, y - size * CAP_HEIGHT / 2, marks, shared=True))
    return items


@lru_cache(64)
def _pips(rank: tuple[int, int], pitch: float, line: float, is_starred: bool) -> tuple[Item, ...]:
    """They end at the origin."""
    level, levels = rank
    mark, radius = (star, pitch * 0.43) if is_starred else (circle, pitch * 0.31)
    centres = (-radius - (levels - 1 - index) * pitch for index in range(levels))
    return tuple(
        Shape(mark(x, 0, radius), line, BLACK if index < level else None, soft=True)
        for index, x in enumerate(centres)
    )
