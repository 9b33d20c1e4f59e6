"""How large a key's answers are, and how its rows are set: on few pages, but easy to read."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.style import Style
from pipeline.figure import Point
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.registry import family_of

GAP, COLUMN_GAP, PAD = 8.0, 18.0, 5.0  # between answers; between columns; round a row
NAME_EMS = 8.5  # the width of the names' column
LEAST_WIDTH = 52.0
SCALES = (0, 1, 1.12, 1.25, 1.4, 1.6, 1.9, 2.3)  # of the legible width; 0 is the very least
ASKED_SCALES = (2.8, 3.4, 4.2, 5, 6, 8)  # for a layout that asks for few answers on a page
# What each shortcoming costs, as a factor on the number of pages
SMALL = {0: 20, 1: 1.35, 1.12: 1.15}
NAME_ABOVE, BROKEN_ROW, IN_COLUMNS = 1.2, 1.15, 1.4


class AnswerShape(NamedTuple):
    least: float
    legible: float
    aspect: float
    caption: float  # its width

    def width(self, scale: float) -> float:
        return max(self.least, self.legible * scale)


class KeyType(NamedTuple):
    name: float
    caption: float
    id: float

    @classmethod
    def of(cls, style: Style) -> "KeyType":
        return cls(*(max(style.drawing.min_type, size) for size in (10, 8, 6.5)))


class KeyPlan(NamedTuple):
    columns: int
    width: float  # of a column
    indent: float  # for the names; with none, they stand over the answers
    across: int  # answers on a line
    down: int  # lines that are kept together, under one name
    scale: float
    slots: Sequence[float]  # the width for each place in a row


def answer_shape(listing: Listing, caption: float, style: Style) -> AnswerShape:
    board = listing.puzzle.board
    drawing = family_of(board).drawing
    least = drawing.min_width(board, style.drawing_with(listing.symbols), True)
    plain = drawing.min_width(board, DrawingOptions(), True)
    legible = max(least, LEAST_WIDTH, min(plain * 1.3, plain + 25))
    return AnswerShape(least, legible, drawing.aspect(board, True), caption)


def plan_key(
    rows: Sequence[Sequence[AnswerShape]],
    body: Point,
    sizes: KeyType,
    wanted: int | None,
    *,
    named: bool,
) -> KeyPlan | None:
    """No name has a say in it, so a long one costs only the lines that it needs itself."""
    plans = _plans(rows, body, sizes, wanted, named)
    return min(plans, key=lambda each: each[0], default=(0, None))[1]


def _plans(
    rows: Sequence[Sequence[AnswerShape]],
    body: Point,
    sizes: KeyType,
    wanted: int | None,
    named: bool,
) -> Iterator[tuple[tuple[float, ...], KeyPlan]]:
    count = max(map(len, rows))
    places = [{row[at] for row in rows if at < len(row)} for at in range(count)]
    captions = sizes.caption * 1.3 + sizes.id * 1.3 + 2 + PAD
    acrosses = dict.fromkeys(ceil(count / lines) for lines in range(1, count + 1))
    indents = (sizes.name * NAME_EMS + GAP, 0) if named else (0,)
    for scale in SCALES + ASKED_SCALES * bool(wanted):
        air = GAP * max(0, min(scale, 2) - 1.25)  # larger answers stand further apart
        slots = [max(max(each.width(scale) + air, each.caption) for each in own) for own in places]
        heights = [max(each.width(scale) * each.aspect for each in own) for own in places]
        for columns, indent, across in product((1, 2, 3), indents, acrosses):
            if columns > 1 and not indent:  # they would no longer read as rows
                continue
            width = (body[0] - COLUMN_GAP * (columns - 1)) / columns
            starts = range(0, count, across)
            widest = max(sum(slots[at : at + across]) + GAP * (across - 1) for at in starts)
            lines = [max(heights[at : at + across]) + captions for at in starts]
            name = PAD + sizes.name * 1.5 * (named and not indent)
            down = len(lines) if name + sum(lines) <= body[1] else (body[1] - name) // max(lines)
            down = int(min(down, wanted // across if wanted and wanted < count else down))
            if down < 1 or indent + widest + 2 > width:
                continue
            blocks = ceil(len(lines) / down)
            tall = name + (sum(lines) if blocks == 1 else down * max(lines))
            on_a_page = body[1] // tall * columns
            on_a_page = min(on_a_page, max(1, wanted // count)) if wanted else on_a_page
            pages = ceil(len(rows) * blocks / max(1, on_a_page)) * SMALL.get(scale, 1)
            faults = (
                NAME_ABOVE ** (named and not indent)
                * BROKEN_ROW ** (across < count)
                * IN_COLUMNS ** (columns > 1)
            )
            is_size_first = wanted or not named
            cost = (pages, -scale, faults) if is_size_first else (pages * faults, -scale)
            yield cost, KeyPlan(columns, width, indent, across, down, scale, slots)
