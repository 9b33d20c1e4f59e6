"""A chart with a numbered shape for each puzzle, to colour in or to tick."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, sin

from pipeline.book import headings
from pipeline.book.blocks import stack
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Chapter, widest_label
from pipeline.book.ornaments import hairline, panel
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.emblems import festive_inks, rosette, scalloped, write_in
from pipeline.book.parts.notes import NOTES_PITCH, RULE_GREY
from pipeline.book.prose.strips import Strip, height_of, joined, paged
from pipeline.book.style import Style
from pipeline.figure import (
    MM,
    WHITE,
    Box,
    Figure,
    Ink,
    Item,
    Outline,
    Shape,
    Text,
    baseline,
    circle,
    polyline,
    rectangle,
    star,
)

LEAST_PITCH = {False: 9 * MM, True: 14 * MM}  # by whether it is for colouring in
FEWEST_ACROSS = 3
LOG_WIDTH = 15  # ems, for a number, a box, a date and a time
MOST_AIR = 0.3  # of the pitch, added between rows to fill a page


@dataclass(frozen=True)
class ProgressChart:
    chapters: Sequence[Chapter]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        """On as few pages as can be, and as large as those allow."""
        body, style = frame.body(), frame.style
        chart = _Chart(self.chapters, body.width, body.height, style)
        most = int(body.width / chart.least_pitch)
        if most < FEWEST_ACROSS:
            raise misfit("The page is too narrow for a progress chart.")
        fewest = len(paged(chart.grid(most), body.height))
        tried = (paged(each, body.height) for each in chart.arrangements(most, fewest))
        pages = next(each for each in tried if len(each) <= fewest)
        return [
            UnnumberedPage(style.words("progress.title"), not number, chart.filled(strips).items)
            for number, strips in enumerate(pages)
        ]


class _Chart:
    def __init__(
        self, chapters: Sequence[Chapter], width: float, height: float, style: Style
    ) -> None:
        self.chapters, self.width, self.height, self.style = chapters, width, height, style
        self.count = sum(len(chapter.listings) for chapter in chapters)
        self.to_colour = style.theme.levels == "stars"
        longest = widest_label(each for chapter in chapters for each in chapter.listings)
        self.widest = style.text.width("8" * len(longest), 1, "bold")
        need = self.widest * style.sizes.small * (2.7 if self.to_colour else 1.7)
        self.least_pitch = max(LEAST_PITCH[self.to_colour], need)

    def arrangements(self, most: int, pages: int) -> Iterator[list[Strip]]:
        """The roomiest first, leaning to full rows.

        A grown-up with few puzzles gets lines for the date and the time.
        """
        if not self.to_colour and pages == 1:
            columns = int(self.width / (LOG_WIDTH * self.style.sizes.body))
            yield from map(self.log, range(1, columns + 1))
        counts = [len(chapter.listings) for chapter in self.chapters]
        for across in range(FEWEST_ACROSS, most):
            if self.count / across * self.width / across > self.height * pages:
                continue
            near = range(across, min(most, round(across * 1.25)) + 1)
            yield self.grid(min(near, key=lambda each: sum(-n % each for n in counts) / each))
        yield self.grid(most)

    def filled(self, strips: list[Strip]) -> Figure:
        """Spare height goes between the rows, and what is then left is ruled for notes."""
        spare, style = self.height - height_of(strips), self.style
        air = spare / max(1, len(strips) - 1)
        strips = [
            each._replace(gap=each.gap + min(air, max(each.figure.height * MOST_AIR, each.gap)))
            for each in strips
        ]
        label = style.text.paragraph(
            style.words("book.notes"), self.width, style.sizes.strong, "heading"
        )
        lines = int((self.height - height_of(strips) - label.height - 24) / NOTES_PITCH)
        if lines > 1:
            rules = (self._rule(1, self.width - 1, NOTES_PITCH * (n + 1)) for n in range(lines))
            ruled = Figure(self.width, lines * NOTES_PITCH, tuple(rules))
            strips.append(Strip(stack([label, ruled]), 22))
        return joined(strips, self.width).figure

    def grid(self, across: int) -> list[Strip]:
        strips = [self._lead("progress.colour" if self.to_colour else "progress.tick")]
        for turn, chapter in enumerate(self.chapters):
            numbers = [listing.label for listing in chapter.listings]
            rows = [numbers[at : at + across] for at in range(0, len(numbers), across)]
            strips += self._title(chapter, turn)
            strips += [Strip(self._row(row, self.width / across, turn)) for row in rows]
        if self.to_colour:
            strips[-1:] = [strips[-1]._replace(keep=True), self._finish()]
        return strips

    def log(self, columns: int) -> list[Strip]:
        strips, gap = [self._lead("progress.log")], 1.6 * self.style.sizes.body
        width = (self.width + gap) / columns - gap
        for turn, chapter in enumerate(self.chapters):
            entries = [self._entry(listing.label, width) for listing in chapter.listings]
            rows = ceil(len(entries) / columns)
            strips += self._title(chapter, turn)
            for row in range(rows):
                items = (
                    each.at(at * (width + gap), 0) for at, each in enumerate(entries[row::rows])
                )
                strips.append(Strip(Figure(self.width, entries[0].height, tuple(items))))
        return strips

    def _lead(self, key: str) -> Strip:
        is_centred = self.style.theme.heads in ("centred", "band")
        text = self.style.text.paragraph(
            self.style.words(key), self.width, anchor="middle" if is_centred else "start"
        )
        return Strip(text)

    def _title(self, chapter: Chapter, turn: int) -> list[Strip]:
        style, size = self.style, self.style.sizes.strong
        if len(self.chapters) == 1:
            return [Strip(Figure(self.width, 4, ()), keep=True)]
        side = size * 1.7 * bool(style.motif and self.to_colour)
        left = side * 1.25
        text = style.text.paragraph(
            headings.heading(chapter, style), self.width - left, size, "heading"
        )
        height = max(side, text.height)
        items: list[Item] = [text.at(left, (height - text.height) / 2)]
        if side:
            items.append(style.motif[turn % len(style.motif)].at(side / 2, height / 2, side))
        figure = Figure(self.width, height + 2, tuple(items))
        return [Strip(figure, size * 0.7, keep=True, is_heading=True)]

    def _row(self, numbers: Sequence[str], pitch: float, turn: int) -> Figure:
        style, reach, y = self.style, pitch * 0.44, pitch / 2
        size = max(style.sizes.small, min(pitch * 0.27, pitch * 0.38 / self.widest))
        xs = [pitch * (index + 0.5) for index in range(len(numbers))]
        items: list[Item] = []
        if self.to_colour:
            inks = [style.palette.line, festive_inks(style)[0]]
            ink, weight = inks[turn % 2], max(1.2, min(2.4, pitch / 34))
            items += [
                Shape(circle((a + b) / 2, y, weight * 0.8), fill=ink) for a, b in pairwise(xs)
            ]
        else:
            ink, weight = style.palette.line, max(0.8, hairline(style))
            weight *= 1 + (style.theme.display == "poster")
        for x, number in zip(xs, numbers, strict=True):
            items.append(Shape(self._marker(x, y, reach, turn), weight, WHITE, ink, self.to_colour))
            items.append(Text(x, baseline(y, size), number, size, "bold", "middle"))
        if self.to_colour and self.width - xs[-1] > 2.4 * pitch:
            items += self._trail(xs[-1] + pitch * 0.6, pitch, ink, turn)
        return Figure(self.width, pitch, tuple(items))

    def _trail(self, start: float, pitch: float, ink: Ink, turn: int) -> list[Item]:
        """Dots wander over what a short row leaves free, to a picture or a prize."""
        style, end = self.style, self.width - pitch / 2
        steps = range(int((end - pitch * 0.45 - start) / 9) + 1)
        points = (
            (start + 9 * step, pitch * (0.5 + 0.14 * sin(step * 24 / pitch))) for step in steps
        )
        dots = Shape(sum((circle(x, y, 1.3) for x, y in points), ()), fill=ink)
        if style.motif:
            return [
                dots,
                style.motif[(turn + 5) % len(style.motif)].at(end, pitch / 2, pitch * 0.8),
            ]
        prize = rosette(pitch * 0.9, style)
        return [dots, prize.at(end - prize.width / 2, pitch * 0.05)]

    def _marker(self, x: float, y: float, reach: float, turn: int) -> Outline:
        if self.to_colour:
            return (_wide_star, _flower, _heart, _balloon)[turn % 4](x, y, reach)
        if self.style.theme.display == "framed":
            return circle(x, y, reach * 0.94)
        return rectangle(Box(x, y, 0, 0).inset(-reach * 0.94))

    def _entry(self, number: str, width: float) -> Figure:
        style, size = self.style, self.style.sizes.body
        height, small = size * 2.2, style.sizes.small
        y, left = height - size * 0.5, size * (2.4 + self.widest * 1.15)
        box = self._marker(size * 0.7, y - size * 0.4, size * 0.66, 0)
        items: list[Item] = [
            Shape(box, max(0.9, hairline(style)), ink=style.palette.line),
            Text(size * 1.9, y, number, size * 1.1, "heading"),
        ]
        middle = left + (width - left) * 0.54
        for key, start, end in (("date", left, middle - size * 0.6), ("time", middle, width - 1)):
            label = style.words(f"progress.{key}")
            after = min(start + style.text.width(label, small) + 4, end)
            items += [Text(start, y, label, small), self._rule(after, end, y + 1)]
        return Figure(width, height, tuple(items))

    def _rule(self, start: float, end: float, y: float) -> Shape:
        return Shape(polyline((start, y), (end, y)), hairline(self.style), ink=RULE_GREY)

    def _finish(self) -> Strip:
        """The prize at the end of the trail."""
        style, pad = self.style, 9.0
        prize = rosette(min(78, self.height * 0.12), style)
        left = prize.width + 3 * pad
        room = self.width - left - 2 * pad
        words = style.words("progress.finished", count=self.count)
        text = stack(
            [
                style.text.paragraph(words, room, role="bold"),
                write_in("", room, prize.height * 0.36, style),
            ]
        )
        height = max(prize.height, text.height) + 2 * pad
        items = (
            panel(Box(0, 0, self.width, height), style),
            prize.at(1.5 * pad, (height - prize.height) / 2),
            text.at(left, (height - text.height) / 2 - 2),
        )
        return Strip(Figure(self.width, height, items), pad)


def _wide_star(x: float, y: float, reach: float) -> Outline:
    """Its inner corners are pushed out, to leave room for a number."""
    points = [values for _, values in star(0, 0, reach * 1.04) if values]
    grown = (
        (
            x + across * (1.24 if index % 2 else 1),
            y + down * (1.24 if index % 2 else 1) + reach * 0.04,
        )
        for index, (across, down) in enumerate(points)
    )
    return (*polyline(*grown), ("Z", ()))


def _flower(x: float, y: float, reach: float) -> Outline:
    return scalloped(x, y, reach * 0.98, 7, 0.34)


def _heart(x: float, y: float, reach: float) -> Outline:
    return _mirrored(
        x, y, reach, -0.52, (0.3, -1.14, 1, -0.86, 1, -0.22), (1, 0.3, 0.4, 0.66, 0, 0.98)
    )


def _balloon(x: float, y: float, reach: float) -> Outline:
    body = (0.46, -0.98, 0.8, -0.62, 0.8, -0.16), (0.8, 0.34, 0.42, 0.78, 0.06, 0.84)
    return _mirrored(x, y, reach, -0.98, *body, (0.06, 0.84, 0.15, 1.02, 0.15, 1.02))


def _mirrored(x: float, y: float, reach: float, top: float, *curves: tuple[float, ...]) -> Outline:
    """A shape from the curves down its right side."""
    right = [
        (0.0, top),
        *(pair for each in curves for pair in zip(each[::2], each[1::2], strict=True)),
    ]

    def side(points: Sequence[tuple[float, float]], way: int) -> Outline:
        flat = [v for across, down in points for v in (x + way * across * reach, y + down * reach)]
        bends = (("C", tuple(flat[at : at + 6])) for at in range(2, len(flat), 6))
        return (("M" if way > 0 else "L", tuple(flat[:2])), *bends)

    return (*side(right, 1), *side(right[::-1], -1), ("Z", ()))
