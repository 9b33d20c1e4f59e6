"""One puzzle on its own, at an exact width: for `show`, a newspaper's column and the player."""

from pipeline.book.captions import Captions
from pipeline.book.cards import plan_card
from pipeline.book.cards.card import CardPlan
from pipeline.book.cards.titled import plan_titled
from pipeline.book.grids import INSET, CardSpec, card_spec, why_wide
from pipeline.book.labels import labelled_grid
from pipeline.book.misfit import misfit
from pipeline.book.style import Style
from pipeline.figure import MM, Figure, length_text
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.registry import family_of

ANY_HEIGHT = 1e9
ROUNDING = 1e-9
MAX_MILLIMETRES = 1200


def plan_single(
    card: CardSpec, width: float, style: Style, *, solved: bool, margin: float = INSET
) -> CardPlan:
    """Refuses a width that cannot hold the card, and says which can."""
    least = family_of(card.board).drawing.min_width(card.board, style.drawing, solved)

    def planned(outer: float) -> CardPlan | None:
        room = (outer - 2 * margin, ANY_HEIGHT)
        if room[0] < least - ROUNDING:
            return None
        return plan_titled(plan_card, room, card.aspect, [card.captions], style, solved=solved)

    if plan := planned(width):
        return plan
    wider = (millimetres * MM for millimetres in range(int(width / MM), MAX_MILLIMETRES))
    enough = next(filter(planned, wider), width)
    why = "" if solved else why_wide(card.board, style)
    cause = f"This puzzle does not fit in a width of {length_text(width)}.{why}"
    raise misfit(cause, f"It needs at least {length_text(enough)}.")


def single(
    puzzle: Puzzle,
    captions: Captions,
    width: float,
    style: Style,
    *,
    solved: bool,
    margin: float = INSET,
) -> Figure:
    spec = card_spec(puzzle.board, captions, solved=solved)
    plan = plan_single(spec, width, style, solved=solved, margin=margin)
    grid = labelled_grid(puzzle, plan.width, style.drawing, solved=solved)
    card = plan.draw(grid, captions, style).figure
    return Figure(width, card.height + 2 * margin, (card.at(margin, margin),))
