"""Captions in lines over and under the grid."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pipeline.book.captions import Captions
from pipeline.book.cards.card import Card
from pipeline.book.cards.pieces import Piece, code_figure, key_figure, largest, pieces_of
from pipeline.book.qr import QUIET, qr_code
from pipeline.book.style import Style
from pipeline.figure import Box, Figure, Group, Item

CLEAR = 6.0  # between a caption and the grid
LEADING = 2.5  # between two lines
GAP = 9.0  # between two captions
KEY_PITCH = 27.0
KEY_BAND = CLEAR + KEY_PITCH * 1.2
ORDER = ("number", "label", "level", "time", "note", "id", "reference")
HEADS = (  # what the first line may hold, best first
    ("number", "label", "level"),
    ("number", "level"),
    ("number",),
)
SOLUTION_HEADS = (
    ("number", "label", "id", "reference"),
    ("number", "label", "reference"),
    *HEADS[::2],
)


class Line(NamedTuple):
    names: tuple[str, ...]
    above: float
    below: float


class Bands(NamedTuple):
    width: float
    aspect: float
    solved: bool
    marks: bool
    head: Line
    foot: Sequence[Line]
    code: float
    has_key: bool
    turned: bool  # the foot's lines run up the grid's right side

    @property
    def top(self) -> float:
        return self.head.above + max(CLEAR, self.head.below + 3) if self.head.names else 0

    @property
    def text_depth(self) -> float:
        lines = sum(line.above + line.below + LEADING for line in self.foot)
        return lines and lines + CLEAR - LEADING

    @property
    def depth(self) -> float:
        """Of all that is under the grid."""
        text = 0 if self.turned else self.text_depth
        return KEY_BAND * self.has_key + max(text, self.code and self.code + max(CLEAR, QUIET))

    @property
    def size(self) -> tuple[float, float]:
        return (
            self.width + self.text_depth * self.turned,
            self.top + self.width * self.aspect + self.depth,
        )

    def draw(self, grid: Figure, captions: Captions, style: Style) -> Card:
        pieces = pieces_of(captions, style, solved=self.solved, marks=self.marks)
        spots = dict(_spread(self.head, pieces, self.width, self.head.above))
        items: list[Item] = [pieces[name].at(*spot) for name, spot in spots.items()]
        items.append(grid.at(0, self.top))
        y = self.top + grid.height
        if captions.key:
            items.append(
                key_figure(captions.key, self.width, captions.key[1], KEY_PITCH, style).at(
                    0, y + CLEAR
                )
            )
            y += KEY_BAND
        code = None
        if symbol := code_figure(captions):
            code = Box(
                self.width - symbol.width, y + max(CLEAR, QUIET), symbol.width, symbol.height
            )
            items.append(symbol.at(code.x, code.y))
        foot: dict[str, tuple[float, float]] = {}
        down = CLEAR
        for line in self.foot:
            foot |= dict(
                _spread(
                    line, pieces, _foot_width(self.width, self.code, self.turned), down + line.above
                )
            )
            down += line.above + line.below + LEADING
        lines = tuple(pieces[name].at(*spot) for name, spot in foot.items())
        items.append(
            Group(self.width, self.top + self.width, lines, turn=-90)
            if self.turned
            else Group(0, y, lines)
        )
        reference = None
        if "reference" in spots:
            reference = pieces["reference"].box(*spots["reference"])
        elif "reference" in foot:
            x, top, across, high = pieces["reference"].box(*foot["reference"])
            upright = Box(self.width + top, self.top + self.width - x - across, high, across)
            reference = upright if self.turned else Box(x, y + top, across, high)
        # Turned captions are as long as the grid is wide, which a low board is not tall.
        height = self.top + max(grid.height + self.depth, self.width * self.turned)
        return Card(Figure(self.size[0], height, tuple(items)), (0, self.top), code, reference)


def plan_bands(
    room: tuple[float, float],
    aspect: float,
    samples: Sequence[Captions],
    style: Style,
    *,
    solved: bool,
    turned: bool = False,
) -> Bands | None:
    """A level's marks are given up only where nothing fits with them."""
    code = max((qr_code(each.address).width for each in samples if each.address), default=0)
    blank = Bands(
        room[0],
        aspect,
        solved,
        True,
        Line((), 0, 0),
        (),
        code,
        any(each.key for each in samples),
        turned,
    )
    plans = []
    for marks in (True, False):
        needs = largest(pieces_of(each, style, solved=solved, marks=marks) for each in samples)
        for head in SOLUTION_HEADS if solved else HEADS:
            if plan := _fitted(blank._replace(marks=marks, head=_line(head, needs)), room, needs):
                plans.append(plan)
    return max(
        plans, key=lambda plan: round(plan.width * (1.06 if plan.marks else 1)), default=None
    )


def _fitted(plan: Bands, room: tuple[float, float], needs: Mapping[str, Piece]) -> Bands | None:
    """A narrower grid may need another line of captions, which narrows it again."""
    rest = [name for name in ORDER if name in needs and name not in plan.head.names]
    for _ in range(len(ORDER) + 1):
        across = _foot_width(plan.width, plan.code, plan.turned)
        if plan.width <= 0 or any(needs[name].width > across for name in rest):
            return None
        plan = plan._replace(foot=_wrapped(rest, needs, across))
        width = min(
            room[0] - plan.text_depth * plan.turned, (room[1] - plan.top - plan.depth) / plan.aspect
        )
        if width >= plan.width:
            return plan if _length(plan.head.names, needs) <= plan.width else None
        plan = plan._replace(width=width)
    return None


def _foot_width(width: float, code: float, turned: bool) -> float:
    return width - code - GAP if code and not turned else width


def _line(names: Sequence[str], needs: Mapping[str, Piece]) -> Line:
    held = tuple(name for name in names if name in needs)
    above = max((needs[name].above for name in held), default=0)
    return Line(held, above, max((needs[name].below for name in held), default=0))


def _length(names: Sequence[str], needs: Mapping[str, Piece]) -> float:
    return sum(needs[name].width + GAP for name in names) - GAP


def _wrapped(names: Sequence[str], needs: Mapping[str, Piece], width: float) -> list[Line]:
    lines: list[list[str]] = []
    for name in names:
        if lines and _length([*lines[-1], name], needs) <= width:
            lines[-1].append(name)
        else:
            lines.append([name])
    return [_line(line, needs) for line in lines]


def _spread(
    line: Line, pieces: Mapping[str, Piece], width: float, y: float
) -> Iterator[tuple[str, tuple[float, float]]]:
    """The first caption keeps left, with any label or note. The rest keep right."""
    names = [name for name in line.names if name in pieces]
    left = [
        name
        for at, name in enumerate(names)
        if name != "level" and (at == 0 or name in ("label", "note"))
    ]
    right = [name for name in names if name not in left]
    for run, x in ((left, 0.0), (right, width - _length(right, pieces))):
        for name in run:
            yield name, (x, y)
            x += pieces[name].width + GAP
