"""Sets text in lines and paragraphs."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from pipeline.figure import BLACK, Anchor, Figure, Ink, Role, Text
from pipeline.text.breaking import Breaker, Span
from pipeline.text.characters import (
    LEFT_MARK,
    RIGHT_MARK,
    RIGHT_TO_LEFT,
    composed,
    graphemes,
    runs_leftward,
    visual_order,
)
from pipeline.text.fonts import Fonts
from pipeline.text.opportunities import SPACES, tidied

LEADING = 1.38
ASCENT = 0.98  # of a line's first baseline, leaving room for accents
DESCENT = 0.3
CLEARANCE = 0.06  # between the ink of two lines
ALIGNMENT = {"start": 0, "middle": 0.5, "end": 1}
MAX_REFITS = 4


class Run(NamedTuple):
    """A stretch of a paragraph in one role."""

    text: str
    role: Role = "regular"


@dataclass(frozen=True)
class Typesetter:
    fonts: Fonts
    usual_size: float
    least_size: float

    def width(self, text: str, size: float, role: Role = "regular", tracking: float = 0) -> float:
        return self.fonts.width(text, size, role, tracking)

    def wrap(
        self,
        text: str,
        width: float,
        size: float,
        role: Role = "regular",
        tracking: float = 0,
        *,
        even: bool = False,
    ) -> list[str]:
        """Lines that fit. A word longer than a line is broken, never cut short."""
        text = tidied(composed(text))
        if not text or self.width(text, size, role, tracking) <= width:
            return [text]
        plain = not tracking and self.fonts.is_plain(text, role)
        breaker = self._breaker(text, role, tracking)
        tag, leftward = self.fonts.tag_for(text, role), runs_leftward(text)

        def line(span: Span) -> str:
            """Marked, where alone it would take another font or direction than its paragraph."""
            part = text[slice(*span)]
            return tag + (part if runs_leftward(part) == leftward else _mark(leftward) + part)

        def measure(span: Span) -> float:
            return self.width(line(span), 1, role, tracking)

        if plain:
            return [*map(line, breaker.spans(width / size, even=even, plain=True))]
        return [*map(line, _refitted(breaker, width / size, even, measure))]

    def paragraph(
        self,
        text: str,
        width: float,
        size: float = 0,
        role: Role = "regular",
        anchor: Anchor = "start",
        ink: Ink = BLACK,
        leading: float = LEADING,
        tracking: float = 0,
    ) -> Figure:
        """Right-to-left text starts at the right, except for a bold label of one line."""
        size = size or self.usual_size
        even = anchor == "middle" or role == "heading"
        lines = self.wrap(text, width, size, role, tracking, even=even)
        is_label = len(lines) == 1 and role not in ("regular", "italic")
        if anchor == "start" and not is_label and runs_leftward(text):
            anchor = "end"
        ascent, descent = ASCENT, DESCENT
        if not self.fonts.is_plain(tidied(text), role):
            reaches = [self.fonts.reach(line, role) for line in lines]
            needs = (below + CLEARANCE + above for (_, below), (above, _) in pairwise(reaches))
            leading = max([leading, *needs])
            ascent, descent = max(ascent, reaches[0][0]), max(descent, reaches[-1][1])
        x = width * ALIGNMENT[anchor]
        items = (
            Text(x, size * (ascent + number * leading), line, size, role, anchor, ink, tracking)
            for number, line in enumerate(lines)
        )
        return Figure(width, size * (ascent + (len(lines) - 1) * leading + descent), tuple(items))

    def fitted(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        role: Role = "regular",
        anchor: Anchor = "middle",
        ink: Ink = BLACK,
        tracking: float = 0,
    ) -> Figure:
        """Display type, at the largest size up to `size` that fits without breaking a word."""
        least, longest = self.least_size, self.longest_word(text, role, tracking)
        for points in range(round(size), round(least) - 1, -1):
            size = max(points, least)
            if size > 18 and longest * size > width:
                continue
            leading = 1.12 if size > 18 else 1.3
            figure = self.paragraph(text, width, size, role, anchor, ink, leading, tracking)
            if figure.height <= height:
                return figure
        return self.paragraph(text, width, least, role, anchor, ink, 1.3, tracking)

    def longest_word(self, text: str, role: Role = "regular", tracking: float = 0) -> float:
        """In ems. In a script without spaces, the longest word or phrase."""
        text = tidied(composed(text))
        if not tracking and self.fonts.is_plain(text, role):
            return max(self.width(word, 1, role) for word in text.split(" "))
        return self._breaker(text, role, tracking).longest_word()

    def rich_lines(
        self,
        runs: Iterable[Run],
        width: float,
        size: float = 0,
        anchor: Anchor = "start",
        ink: Ink = BLACK,
        leading: float = LEADING,
    ) -> list[Figure]:
        """A paragraph as one figure a line, to stack with no gaps. A newline ends a line."""
        size = size or self.usual_size
        parts = list(_forced_lines(runs))
        leftward = runs_leftward("".join(text for text, _ in parts))
        share = 1 - ALIGNMENT[anchor] if leftward else ALIGNMENT[anchor]
        lines = [
            line
            for text, roles in parts
            for line in self._rich_wrap(text, roles, width / size, anchor == "middle", leftward)
        ]
        reaches = [self.fonts.reach(*run) for line in lines for run in line]
        above, below = map(max, zip((0.0, 0.0), *reaches, strict=True))
        ascent = max(ASCENT, above)
        height = size * max(leading, ascent + below + CLEARANCE)
        figures = []
        for line in lines:
            *pens, whole = accumulate((self._drawn_width(run) * size for run in line), initial=0.0)
            items = (
                Text((width - whole) * share + pen, size * ascent, text, size, role, ink=ink)
                for pen, (text, role) in zip(pens, line, strict=True)
            )
            figures.append(Figure(width, height, tuple(items)))
        return figures

    def _rich_wrap(
        self, text: str, roles: Sequence[Role], room: float, even: bool, leftward: bool
    ) -> list[list[Run]]:
        tag = self.fonts.tag_for(text, "regular")

        def runs(span: Span) -> list[Run]:
            found = _visual_runs(text[slice(*span)], roles[slice(*span)], leftward)
            return [Run(tag + part, role) for part, role in found]

        advances: list[float] = []
        for role, same in groupby(roles):
            part = text[len(advances) : len(advances) + len(list(same))]
            own = self.fonts.advances(tag + part, role)
            advances += [sum(own[: len(tag) + 1]), *own[len(tag) + 1 :]]
        breaker = Breaker(text, advances, self.fonts.language)
        spans = _refitted(breaker, room, even, lambda span: sum(map(self._drawn_width, runs(span))))
        return [runs(span) for span in spans]

    def _drawn_width(self, run: Run) -> float:
        return self.fonts.line(*run).width

    def _breaker(self, text: str, role: Role, tracking: float) -> Breaker:
        return Breaker(text, self.fonts.advances(text, role, tracking), self.fonts.language)


def _refitted(
    breaker: Breaker, room: float, even: bool, measure: Callable[[Span], float]
) -> list[Span]:
    """A line that is shaped alone may be a little wider than it was in its paragraph."""
    allowed = room
    for _ in range(MAX_REFITS):
        spans = breaker.spans(allowed, even=even)
        widths = [(measure(span), breaker.pens[span[1]] - breaker.pens[span[0]]) for span in spans]
        overfull = [reckoned for real, reckoned in widths if reckoned <= allowed and real > room]
        if not overfull:
            break
        allowed = min(overfull) - 1e-6
    return spans


def _mark(leftward: bool) -> str:
    return RIGHT_MARK if leftward else LEFT_MARK


def _forced_lines(runs: Iterable[Run]) -> Iterator[tuple[str, list[Role]]]:
    """The text between newlines, with single spaces, and each character's role."""
    text = ""
    roles: list[Role] = []
    for run in runs:
        for number, part in enumerate(composed(run.text).split("\n")):
            if number:
                yield text.rstrip(" "), roles[: len(text.rstrip(" "))]
                text, roles = "", []
            spaced = SPACES.sub(" ", part)
            added = spaced.lstrip(" ") if text[-1:] in ("", " ") else spaced
            text += added
            roles += [run.role] * len(added)
    yield text.rstrip(" "), roles[: len(text.rstrip(" "))]


def _visual_runs(text: str, roles: Sequence[Role], leftward: bool) -> list[Run]:
    """From left to right, each of one role and one direction."""
    mixed = leftward or bool(RIGHT_TO_LEFT.search(text))
    units = graphemes(text)
    starts = [0, *accumulate(map(len, units))]
    order = [(at - 1, way) for at, way in visual_order([_mark(leftward), *units]) if at]
    runs = []
    for (role, way), same in groupby(order, lambda each: (roles[starts[each[0]]], each[1])):
        part = "".join(units[at] for at in sorted(at for at, _ in same))
        runs.append(Run(_mark(way) + part if mixed else part, role))
    return runs
