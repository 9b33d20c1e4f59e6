"""One puzzle on its own, at an exact width: for `show`, a newspaper's column and the player."""

from pipeline.book.captions import Captions
from pipeline.book.card import CardPlan, draw_card, plan_card
from pipeline.book.grids import INSET
from pipeline.book.style import Style
from pipeline.config.printers import length_text
from pipeline.errors import refuse
from pipeline.figure import MM, Figure
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.registry import family_of

ANY_HEIGHT = 1e9
MAX_MILLIMETRES = 1200


def single(
    puzzle: Puzzle,
    captions: Captions,
    width: float,
    style: Style,
    *,
    solved: bool,
    margin: float = INSET,
) -> Figure:
    board, family = puzzle.board, family_of(puzzle.board)
    inner, least = width - 2 * margin, family.drawing.min_width(board, style.drawing, solved)
    aspect = family.drawing.aspect(board, solved)

    def planned(room: float) -> CardPlan | None:
        fits = room >= least
        return (
            plan_card((room, ANY_HEIGHT), aspect, [captions], style, solved=solved)
            if fits
            else None
        )

    plan = planned(inner)
    if plan is None:
        wider = (millimetres * MM for millimetres in range(int(width / MM), MAX_MILLIMETRES))
        enough = next((each for each in wider if planned(each - 2 * margin)), width)
        raise refuse(
            f"This puzzle needs a width of at least {length_text(enough)}.", "Make it wider."
        )
    grid = family.drawing.draw(board, inner, style.drawing, puzzle.solution if solved else None)
    card = draw_card(plan, grid, captions, style).figure
    return Figure(width, card.height + 2 * margin, (card.at(margin, margin),))
