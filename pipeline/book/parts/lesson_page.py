"""A whole lesson: the idea, how to spot it, an example before and after, and one to try."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pipeline.book.blocks import beside, centred, stack
from pipeline.book.ornaments import hairline, panel
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.legend import legend
from pipeline.book.parts.numbered import least_width, numbered
from pipeline.book.parts.panels import EDGE
from pipeline.book.parts.teaching import fitted
from pipeline.book.style import Style
from pipeline.figure import WHITE, Box, Figure, Group, Item, Shape, polyline, rectangle
from pipeline.puzzles.family.tutor import FullLesson
from pipeline.puzzles.model import DrawingOptions, WorkedRule

READABLE_CELL = 21.5  # in points: its pencil marks are then 6.5
LARGEST_CELL = 50.0
LEAST_TYPE = 9.0
TYPE_STEP = 0.5
WIDTH_STEP = 4.0
MIN_EMS = 12  # of a column of text
PADDING = 8.0  # of the exercise's panel
MOST_GAPS = 2.5  # what is left of a page widens its gaps to so many

Block = Callable[[float], Figure]  # for a width of diagram


def lesson_pages(
    lesson: FullLesson, note: str, title: str, body: Box, options: DrawingOptions, style: Style
) -> list[UnnumberedPage]:
    """One page where its pencil marks stay readable, else the fewest. None if it cannot be set."""
    room = body.inset(EDGE)
    inner = room._replace(width=room.width - 2 * PADDING)
    parts = {
        name: rule._replace(marks=fitted(rule.marks, rule.board, options, inner))
        for name, rule in lesson._asdict().items()
        if isinstance(rule, WorkedRule)
    }
    lesson = lesson._replace(**parts)  # type: ignore[arg-type]
    name = style.words("book.idea") if lesson.title == title else lesson.title
    setters = [_Setter(lesson, name, note, room, size, options, style) for size in _sizes(style)]
    pages = next(filter(None, (each.one_page() for each in setters)), None)
    pages = pages or min(filter(None, (each.several() for each in setters)), key=len, default=[])
    return [
        UnnumberedPage(title, opens=not index, items=(page().at(EDGE, 0),))
        for index, page in enumerate(pages)
    ]


def _sizes(style: Style) -> list[float]:
    least = max(LEAST_TYPE, style.drawing.min_type, style.sizes.body * 0.75)
    steps = int((style.sizes.body - least) / TYPE_STEP)
    return [style.sizes.body - TYPE_STEP * step for step in range(max(0, steps) + 1)]


@dataclass(frozen=True)
class _Setter:
    """Measures with empty frames for the diagrams, and draws them only for the chosen layout."""

    lesson: FullLesson
    first_heading: str
    note: str
    room: Box
    size: float
    options: DrawingOptions
    style: Style
    draws: bool = False

    @property
    def gap(self) -> float:
        return min(self.size * 1.2, 16)

    @property
    def half(self) -> float:
        return (self.room.width - self.gap * 1.5) / 2

    @property
    def least(self) -> float:
        rules = (self.lesson.before, self.lesson.after, self.lesson.exercise)
        needed = max(least_width(rule, self.options) for rule in rules)
        readable = READABLE_CELL * rules[0].board.columns + self.style.drawing.min_type * 1.5
        return max(needed, min(readable, self.room.width - 2 * PADDING))

    def one_page(self) -> list[Callable[[], Figure]]:
        def blocks(setter: "_Setter") -> list[Block]:
            return [setter.introduction, setter.pair, setter.exercise]

        width = self._widest(blocks(self), self.half) if self.half >= MIN_EMS * self.size else 0
        return [partial(self._page, blocks(replace(self, draws=True)), width)] if width else []

    def several(self) -> list[Callable[[], Figure]]:
        """Each page takes what it can at the least width, and its diagrams then grow."""
        pages: list[list[Block]] = [[]]
        drawn: list[list[Block]] = [[]]
        for block, real in zip(self._blocks(), replace(self, draws=True)._blocks(), strict=True):
            if self._height([*pages[-1], block], self.least) > self.room.height:
                pages.append([])
                drawn.append([])
            pages[-1].append(block)
            drawn[-1].append(real)
        most = min(self.room.width - 2 * PADDING, LARGEST_CELL * self.lesson.before.board.columns)
        widths = [self._widest(page, max(most, self.least)) for page in pages]
        if not all(widths) or not all(pages) or self.least > self.room.width - 2 * PADDING:
            return []
        return [partial(self._page, *each) for each in zip(drawn, widths, strict=True)]

    def _blocks(self) -> Iterator[Block]:
        """A block that is too tall for a page goes in pieces."""
        lesson, width, measuring = self.lesson, self.room.width, replace(self, draws=False)

        def fixed(figure: Figure) -> Block:
            return lambda _: figure

        def is_whole(block: Block) -> bool:
            return block(self.least).height <= self.room.height

        if is_whole(measuring.introduction):
            yield self.introduction
        else:
            yield from map(fixed, [*self._explanations(width), *self._notes()])
        for rule in (lesson.before, lesson.after):
            if is_whole(partial(measuring.example, rule)):
                yield partial(self.example, rule)
            else:
                yield from map(fixed, [self._titled(rule.title, rule.text, width), self._key(rule)])
                yield partial(self._centred, rule)
        if is_whole(measuring.exercise):
            yield self.exercise
        else:
            yield fixed(self._titled(lesson.exercise.title, lesson.exercise.text, width))
            yield partial(self._centred, lesson.exercise)
            yield fixed(self._answer(width))

    def introduction(self, _: float) -> Figure:
        if self.half >= MIN_EMS * self.size:
            texts = [beside(self._explanations(self.half), self.gap * 1.5)]
        else:
            texts = self._explanations(self.room.width)
        return stack([*texts, *self._notes()], self.size * 0.6)

    def pair(self, width: float) -> Figure:
        rules = (self.lesson.before, self.lesson.after)
        columns = [
            stack(
                [
                    self._heading(rule.title, self.half),
                    self._centred(rule, width, self.half),
                    self._text(rule.text, self.half),
                ],
                self.size * 0.4,
            )
            for rule in rules
        ]
        return stack([beside(columns, self.gap * 1.5), self._key(*rules)], self.size * 0.6)

    def example(self, rule: WorkedRule, width: float) -> Figure:
        whole, rest = self.room.width, self.room.width - width - self.gap
        if rest >= MIN_EMS * self.size:
            words = [self._titled(rule.title, rule.text, rest), self._key(rule, width=rest)]
            return beside([self._diagram(rule, width), stack(words, self.size * 0.6)], self.gap)
        parts = [self._heading(rule.title, whole), self._centred(rule, width)]
        return stack([*parts, self._text(rule.text, whole), self._key(rule)], self.size * 0.4)

    def exercise(self, width: float) -> Figure:
        """The answer is upside down at its foot."""
        rule, whole = self.lesson.exercise, self.room.width - 2 * PADDING
        is_beside = (rest := whole - width - self.gap) >= MIN_EMS * self.size
        measure, left = (rest, width + self.gap) if is_beside else (whole, 0)
        words, answer = self._titled(rule.title, rule.text, measure), self._answer(measure)
        x, y = (0, 0) if is_beside else ((whole - width) / 2, words.height + self.size * 0.6)
        above = max(words.height + self.gap, width - answer.height)
        above = above if is_beside else y + width + self.gap
        box = Box(0, 0, self.room.width, above + answer.height + 2 * PADDING)
        mat = Shape(rectangle(Box(x, y, width, width).inset(-3)), fill=WHITE)
        items = (
            mat,
            self._diagram(rule, width).at(x, y),
            words.at(left, 0),
            answer.at(left, above),
        )
        lines = self._writing_lines(Box(left, words.height, measure, above - words.height))
        inner = Group(PADDING, PADDING, (*items, *lines[: len(lines) * is_beside]))
        return Figure(*box[2:], (self._ground(box), inner))

    def _writing_lines(self, box: Box) -> list[Shape]:
        pitch, style = self.size * 2.1, self.style
        ys = (box.y + pitch * line for line in range(1, int(box.height / pitch - 0.5) + 1))
        return [
            Shape(polyline((box.x, y), (box.right, y)), hairline(style), ink=style.palette.line)
            for y in ys
        ]

    def _explanations(self, width: float) -> list[Figure]:
        lesson = self.lesson
        second = lesson.spotting_title or self.style.words("book.spotting")
        return [
            self._titled(self.first_heading, lesson.idea, width),
            self._titled(second, lesson.spotting, width),
        ]

    def _notes(self) -> list[Figure]:
        return [self._text(self.note, self.room.width, self._small)] if self.note else []

    @property
    def _small(self) -> float:
        return max(self.style.sizes.small, self.size * 0.85)

    def _key(self, *rules: WorkedRule, width: float = 0) -> Figure:
        whole = width or self.room.width
        key = legend([rule.marks for rule in rules], whole, self._small, self.style, centred=False)
        is_centred = not width and self.style.theme.display in ("framed", "pictures")
        return Figure(whole, key.height, (key.at((whole - key.width) / 2 * is_centred, 0),))

    def _answer(self, width: float) -> Figure:
        words = self.style.words
        text = self._text(
            words.labelled(words("book.answer"), self.lesson.answer), width, self._small
        )
        return text._replace(items=(Group(width, text.height, text.items, turn=180),))

    def _ground(self, box: Box) -> Item:
        style = self.style
        if style.theme.display != "plain" and style.palette.is_coloured:
            return panel(box, style)
        return Shape(rectangle(box, 8 * (style.theme.corners == "round")), hairline(style))

    def _titled(self, title: str, text: str, width: float) -> Figure:
        return stack([self._heading(title, width), self._text(text, width)], self.size * 0.4)

    def _heading(self, title: str, width: float) -> Figure:
        """Over a rule in the theme's ink."""
        style = self.style
        size = self.size * (1.05 if style.large else 1.25)
        text = style.text.paragraph(title, width, size, "heading", leading=1.15)
        line = max(hairline(style), 1.8 * (style.theme.display in ("poster", "pictures")))
        y = text.height + line / 2 + 1
        rule = Shape(polyline((line / 2, y), (width - line / 2, y)), line, ink=style.palette.line)
        return Figure(width, y + line / 2, (*text.items, rule))

    def _text(self, text: str, width: float, size: float = 0) -> Figure:
        return self.style.text.paragraph(text, width, size or self.size, leading=1.3)

    def _diagram(self, rule: WorkedRule, width: float) -> Figure:
        if not self.draws:
            return Figure(width, width, ())
        return numbered(rule.board, rule.marks, width, self.options, self.style)

    def _centred(self, rule: WorkedRule, width: float, within: float = 0) -> Figure:
        return centred(self._diagram(rule, width), within or self.room.width)

    def _height(self, blocks: Sequence[Block], width: float) -> float:
        return sum(block(width).height for block in blocks) + self.gap * (len(blocks) - 1)

    def _widest(self, blocks: Sequence[Block], most: float) -> float:
        """0 if not even the least fits."""
        if most < self.least or self._height(blocks, self.least) > self.room.height:
            return 0
        low, high = self.least, most
        if self._height(blocks, high) <= self.room.height:
            return high
        while high - low > WIDTH_STEP:
            middle = (low + high) / 2
            fits = self._height(blocks, middle) <= self.room.height
            low, high = (middle, high) if fits else (low, middle)
        return low

    def _page(self, blocks: Sequence[Block], width: float) -> Figure:
        figures = [block(width) for block in blocks]
        spare = self.room.height - sum(figure.height for figure in figures)
        return stack(figures, min(spare / max(1, len(figures) - 1), self.gap * MOST_GAPS))
