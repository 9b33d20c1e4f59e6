"""What leads into a row of puzzles: their sections' titles, and their rules in brief."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pipeline.book.ornaments import hairline, panel
from pipeline.book.parts.rules import brief_size
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Item, Shape, polyline

PAD = 5.0  # round a rule, on its panel
CLEAR = 6.0  # under a title or a rule


class Lead(NamedTuple):
    title: str = ""
    rule: str = ""


class Span(NamedTuple):
    """A column of the page."""

    x: float
    width: float

    def meets(self, other: "Span") -> bool:
        return self.x < other.x + other.width and other.x < self.x + self.width


class LeadSetter:
    """Each title and rule is set once, over the first run of puzzles that it is for."""

    def __init__(self, style: Style) -> None:
        self.style = style
        self._set: dict[tuple[bool, str, float], Figure] = {}

    def row(self, leads: Sequence[Lead], start: int, spans: Sequence[Span]) -> Figure:
        """For the puzzles from `start` on. Its rules all have panels of one height."""
        titles, rules = zip(*leads, strict=True)
        heads = [
            (span, self._text(text, span.width, is_title=True))
            for text, at, span in _runs(titles, start, spans)
            if not (at and titles[at - 1] == text)
        ]
        texts = [
            (span, self._text(text, span.width - 4 * PAD, is_title=False))
            for text, at, span in _runs(rules, start, spans)
            if text not in rules[:at]
        ]
        titled = max((figure.height + CLEAR for _, figure in heads), default=0)
        ruled = max((figure.height + 2 * PAD + CLEAR for _, figure in texts), default=0)
        is_stacked = any(one.meets(other) for one, _ in heads for other, _ in texts)
        height = titled + ruled if is_stacked else max(titled, ruled)
        foot = (titled if is_stacked else height) - CLEAR
        items: list[Item] = [figure.at(span.x, foot - figure.height) for span, figure in heads]
        for span, figure in texts:
            box = Box(span.x, height - ruled, span.width, ruled - CLEAR)
            items.append(panel(box, self.style))
            items.append(figure.at(span.x + 2 * PAD, box.centre[1] - figure.height / 2))
        return Figure(0, height, tuple(items))

    def _text(self, text: str, width: float, *, is_title: bool) -> Figure:
        key, style = (is_title, text, width), self.style
        if key not in self._set:
            width = max(width, 2 * style.sizes.strong)
            self._set[key] = (
                _title(text, width, style)
                if is_title
                else style.text.paragraph(text, width, brief_size(style), leading=1.2)
            )
        return self._set[key]


def _runs(
    texts: Sequence[str], start: int, spans: Sequence[Span]
) -> Iterator[tuple[str, int, Span]]:
    """Each text in the row, the first puzzle that has it, and the columns that it covers."""
    for text, run in groupby(range(len(spans)), lambda column: texts[start + column]):
        columns = list(run)
        first, last = spans[columns[0]], spans[columns[-1]]
        if text:
            yield text, start + columns[0], Span(first.x, last.x + last.width - first.x)


def _title(text: str, width: float, style: Style) -> Figure:
    """A line runs on from a short title, to show how far its section reaches."""
    size = max(style.sizes.small, 13)
    title = style.text.paragraph(text, width, size, "heading", leading=1.15)
    end = style.text.width(text, size, "heading") + size / 2
    if end + size > width:
        return title
    y = title.height * 0.55
    line = polyline((end, y), (width - 1, y))
    return title._replace(
        items=(*title.items, Shape(line, hairline(style), ink=style.palette.line))
    )
