"""How many grids go on a page, and where."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.captions import WIDEST_SEED, Captions
from pipeline.book.card import CardPlan, plan_card
from pipeline.book.misfit import misfit
from pipeline.book.style import Style
from pipeline.errors import listed
from pipeline.figure import Point
from pipeline.puzzles.ids import is_imported
from pipeline.puzzles.model import Board, DrawingOptions
from pipeline.puzzles.registry import family_of

ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4)}
GAP_ACROSS = 26.0
GAP_DOWN = 1.75  # in the captions' type size
INSET = 1.6  # half the heaviest line, which straddles a grid's edge
ROOM_TO_WRITE = 1.85  # a default layout leaves this much more than the least width
ROOM_TO_READ = 1.3
MAX_WIDTH_A_CELL = 92.0


class Sheet(NamedTuple):
    """A page's slots, in reading order. A short last page uses the same ones."""

    plan: CardPlan
    slots: list[Point]


class CardSpec(NamedTuple):
    """What a card has to hold. Only the board's shape counts."""

    board: Board
    aspect: float
    captions: Captions


def card_spec(board: Board, captions: Captions, *, solved: bool) -> CardSpec:
    return CardSpec(board, family_of(board).drawing.aspect(board, solved), captions)


def choose_sheet(
    cards: Sequence[CardSpec],
    body: tuple[float, float],
    style: Style,
    *,
    solved: bool,
    wanted: int | None,
    most: int,
) -> Sheet:
    """The wanted number to a page, or by default the most, up to `most`, that suit the boards."""
    boards = {(b.family, b.size, len(b.cells), len(b.clues)): b for b, _, _ in cards}.values()

    def least_width(options: DrawingOptions) -> float:
        return max(family_of(b).drawing.min_width(b, options, solved) for b in boards)

    least = least_width(style.drawing)
    to_write = least_width(DrawingOptions()) * ROOM_TO_WRITE
    roomy = least if solved else max(to_write, least * ROOM_TO_READ)
    aspect = max(1, *(card.aspect for card in cards))
    widest = MAX_WIDTH_A_CELL * max(board.columns for board in boards)
    samples = _samples([card.captions for card in cards])

    def sheet(count: int) -> Sheet | None:
        shapes = dict.fromkeys([ARRANGEMENTS[count], ARRANGEMENTS[count][::-1]])
        choices = (
            _arrange(shape, body, aspect, widest, samples, style, solved) for shape in shapes
        )
        best = max(filter(None, choices), key=lambda choice: choice.plan.width, default=None)
        return best if best and best.plan.width >= least else None

    if wanted and (found := sheet(wanted)):
        return found
    fitting = {n: found for n in ARRANGEMENTS if n <= (wanted or most) and (found := sheet(n))}
    if fitting and not wanted:
        return fitting[
            max((n for n in fitting if fitting[n].plan.width >= roomy), default=min(fitting))
        ]
    what = "solutions" if solved else "puzzles"
    where = " in large print" if style.large else ""
    if not fitting:
        raise misfit(f"Not even one of these {what} fits on the page{where}.")
    cause = f"{wanted} of these {what} do not fit on a page{where}."
    raise misfit(cause, f"There is room for {listed(fitting)}.")


def _samples(captions: list[Captions]) -> list[Captions]:
    """The widest captions there could be, so that the layout never depends on a seed's luck."""

    def widened(each: Captions) -> Captions:
        parts = each.id.split("-")
        if len(parts) > 2:
            parts[2] = WIDEST_SEED
        wide_id = "w" * len(each.id) if is_imported(each.id) else "-".join(parts)
        number = "8" * len(each.number) if each.number.isdigit() else each.number
        return each._replace(id=wide_id, number=number, address="w" * len(each.address))

    return list(dict.fromkeys(map(widened, captions)))


def _arrange(
    shape: tuple[int, int],
    body: tuple[float, float],
    aspect: float,
    widest: float,
    samples: list[Captions],
    style: Style,
    solved: bool,
) -> Sheet | None:
    (columns, rows), gap_down = shape, GAP_DOWN * style.sizes.small
    width, height = body[0] - 2 * INSET, body[1] - 2 * INSET
    room = ((width - GAP_ACROSS * (columns - 1)) / columns, (height - gap_down * (rows - 1)) / rows)
    plan = plan_card((min(room[0], widest), room[1]), aspect, samples, style, solved=solved)
    if plan is None:
        return None
    lefts = _spread(width, plan.width, columns, GAP_ACROSS)
    tops = _spread(height, plan.height, rows, gap_down)
    return Sheet(plan, [(INSET + left, INSET + top) for top in tops for left in lefts])


def _spread(total: float, size: float, count: int, gap: float) -> list[float]:
    """Share the spare room out evenly, before, between and after."""
    spare = (total - count * size - (count - 1) * gap) / (count + 1)
    return [spare + index * (size + gap + spare) for index in range(count)]
