"""The ways to arrange a slot. Each takes the sizes of its grids, and gives a block of some size."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pipeline.book.blocks import beside, stack
from pipeline.book.ornaments import hairline
from pipeline.book.slot.copy import AnswerCaption, Copy, NoRoom
from pipeline.figure import Figure, Shape, polyline

GAP = 5.0  # between a grid and its words
GUTTER = 10.0  # between columns
TITLE_GROWTH = 0.4
MIDDLE_COLUMN = 1.6  # times the least measure: less would look squeezed between two grids
WIDEST_COLUMN = 30  # in ems of small type, unless the grid is wider


class Sketch(NamedTuple):
    """What a form arranges. While sizes are tried, the grids are empty figures."""

    copy: Copy
    room: tuple[float, float]
    grid: Figure
    answer: Figure | None
    caption: AnswerCaption
    title_size: float
    air: float = 1  # scales the gaps, and a little the title

    def head(self, measure: float) -> Figure:
        return self.copy.head(measure, self.title_size * (1 + (self.air - 1) * TITLE_GROWTH))

    @property
    def gap(self) -> float:
        return GAP * self.air

    @property
    def gutter(self) -> float:
        return GUTTER * self.air


Form = Callable[[Sketch], Figure]


def upright(sketch: Sketch, *, tail: Callable[[Sketch, float], list[Figure]], wide: bool) -> Figure:
    """The head, the grid and then the rest. The words are as wide as the grid, or as the slot."""
    if sketch.answer and sketch.grid.height + sketch.answer.height > sketch.room[1]:
        raise NoRoom  # known before any word is set
    measure = sketch.room[0] if wide else sketch.grid.width
    rest = tail(sketch, measure) if sketch.answer else sketch.copy.foot(measure)
    return stack([sketch.head(measure), sketch.grid, *rest], sketch.gap, centred=True)


def answer_below(sketch: Sketch, measure: float) -> list[Figure]:
    line = Figure(measure, sketch.gap, (_hairline(sketch, measure, sketch.gap / 2),))
    caption = sketch.copy.answer_caption(sketch.caption, measure, "middle")
    return [*sketch.copy.foot(measure), line, stack([caption, _answer(sketch)], 3, centred=True)]


def answer_in_corner(sketch: Sketch, measure: float) -> list[Figure]:
    """With all the small print to its left."""
    answer = _answer(sketch)
    column = _column(sketch, measure - answer.width - sketch.gutter)
    caption = sketch.copy.answer_caption(sketch.caption, column, "end")
    words = _spread(sketch, sketch.copy.foot(column), [caption], answer.height)
    return [_lowered(_on_one_base([words, answer], sketch.gutter), sketch.gap / 2)]


def answer_after_rule(sketch: Sketch, measure: float) -> list[Figure]:
    """The rule keeps the whole measure, and only the answer's caption is to its left."""
    answer = _answer(sketch)
    column = _column(sketch, measure - answer.width - sketch.gutter)
    caption = sketch.copy.answer_caption(sketch.caption, column, "end")
    return [*sketch.copy.foot(measure), _on_one_base([caption, answer], sketch.gutter)]


def bannered(sketch: Sketch) -> Figure:
    """The two grids side by side, between the head and the small print."""
    column = _answer_column(sketch, sketch.room[0] - sketch.grid.width - sketch.gutter)
    grids = _on_one_base([sketch.grid, column], sketch.gutter)
    copy, measure = sketch.copy, grids.width
    return stack([sketch.head(measure), grids, *copy.foot(measure)], sketch.gap)


def sidebar(sketch: Sketch) -> Figure:
    """The grid has the whole height, and everything else is in a column to its right."""
    column = _column(sketch, sketch.room[0] - sketch.grid.width - sketch.gutter, capped=True)
    if sketch.answer and sketch.answer.width > column:
        raise NoRoom
    lower = []
    if sketch.answer:
        lower = [
            stack([sketch.copy.answer_caption(sketch.caption, column, "start"), sketch.answer], 3)
        ]
    return beside([sketch.grid, _words(sketch, column, lower)], sketch.gutter)


def three_columns(sketch: Sketch) -> Figure:
    """The grid, its words, and the answer."""
    answer = _answer_column(sketch, max(_answer(sketch).width, sketch.copy.least_measure))
    spare = sketch.room[0] - sketch.grid.width - answer.width - 2 * sketch.gutter
    if spare < MIDDLE_COLUMN * sketch.copy.least_measure:
        raise NoRoom
    words = _words(sketch, _column(sketch, spare, capped=True), [])
    return _on_one_base([beside([sketch.grid, words], sketch.gutter), answer], sketch.gutter)


def _answer(sketch: Sketch) -> Figure:
    assert sketch.answer, "this form is for a slot with two grids"
    return sketch.answer


def _answer_column(sketch: Sketch, room: float) -> Figure:
    if (answer := _answer(sketch)).width > room:
        raise NoRoom
    width = max(answer.width, min(room, sketch.copy.least_measure))
    return stack([sketch.copy.answer_caption(sketch.caption, width, "start"), answer], 3)


def _column(sketch: Sketch, width: float, *, capped: bool = False) -> float:
    if width <= 0:
        raise NoRoom
    widest = max(sketch.grid.width, WIDEST_COLUMN * sketch.copy.style.sizes.small)
    return min(width, widest) if capped else width


def _words(sketch: Sketch, column: float, lower: Sequence[Figure]) -> Figure:
    """A column beside the grid, which ends level with it. With no answer, small print ends it."""
    upper = [sketch.head(column), *sketch.copy.foot(column)]
    if not lower and sketch.copy.captions.number:
        lower = [upper.pop()]
    return _spread(sketch, upper, lower, sketch.grid.height)


def _spread(
    sketch: Sketch, upper: Sequence[Figure], lower: Sequence[Figure], height: float
) -> Figure:
    """Some hang from the top and some stand at the foot of a column that is at least so high."""
    top, foot = stack(upper, sketch.gap), stack(lower, sketch.gap)
    least = 1.5 * sketch.gap if upper and lower else 0
    return stack([top, foot], max(least, height - top.height - foot.height))


def _on_one_base(figures: Sequence[Figure], gap: float) -> Figure:
    height = max(each.height for each in figures)
    return beside([_lowered(each, height - each.height) for each in figures], gap)


def _lowered(figure: Figure, by: float) -> Figure:
    return Figure(figure.width, figure.height + by, (figure.at(0, by),))


def _hairline(sketch: Sketch, measure: float, y: float) -> Shape:
    return Shape(polyline((0, y), (measure, y)), hairline(sketch.copy.style))
