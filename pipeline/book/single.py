"""One puzzle on its own, at an exact width: for `show`, a newspaper's column and the player."""

from pipeline.book.captions import Captions
from pipeline.book.card import draw_card, plan_card
from pipeline.book.grids import INSET
from pipeline.book.style import Style
from pipeline.config.printers import length_text
from pipeline.errors import refuse
from pipeline.figure import Figure
from pipeline.puzzles.model import Puzzle
from pipeline.puzzles.registry import family_of

ANY_HEIGHT = 1e9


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
    inner, least = width - 2 * margin, family.min_width(board, style.look, solved)
    if inner < least:
        cause = f"This puzzle needs a width of at least {length_text(least + 2 * margin)}."
        raise refuse(cause, "Make it wider.")
    plan = plan_card(
        (inner, ANY_HEIGHT), family.aspect(board, solved), [captions], style, solved=solved
    )
    if plan is None:
        raise refuse("The captions do not fit this width.", "Make it wider.")
    grid = family.draw(board, inner, style.look, puzzle.solution if solved else None)
    card = draw_card(plan, grid, captions, style).figure
    return Figure(width, card.height + 2 * margin, (card.at(margin, margin),))
