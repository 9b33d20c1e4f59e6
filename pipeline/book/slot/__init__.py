"""A daily issue in a newspaper's slot, whose width and height are both exact."""

from functools import cache, partial

from pipeline.book.captions import Captions, kind_title
from pipeline.book.column import (
    COMBINED,
    LEAST_ANSWER_TYPE,
    PUZZLE,
    SOLUTION,
    Column,
    Issue,
    heading_of,
    issue_captions,
    solution_heading,
)
from pipeline.book.grids import INSET, why_wide
from pipeline.book.labels import labelled_grid
from pipeline.book.misfit import Misfit, misfit
from pipeline.book.model import Listing
from pipeline.book.parts.rules import brief_rules
from pipeline.book.slot.copy import AnswerCaption, Copy
from pipeline.book.slot.fitting import Contents, Grid
from pipeline.book.style import Style
from pipeline.figure import Figure, length_text
from pipeline.locales import words_in
from pipeline.puzzles.registry import family_of

SIDES_A_TITLE = 16  # the slot's shorter side, in the title's type size
SOLUTION_TITLE = 0.8  # of a puzzle's


def lay_out_slot(
    column: Column, issue: Issue | None, previous: Issue | None, style: Style
) -> dict[str, Figure]:
    """The puzzle, the previous issue's solution, and the two together, each the slot's size."""
    figures = {}
    for part, contents in _contents(column, issue, previous, style).items():
        if not (figure := contents.figure()):
            raise _misfit(part, column, issue, previous, style)
        figures[part] = figure
    return figures | {COMBINED: [*figures.values()][-1]}


def check_slot(column: Column, issue: Issue | None, previous: Issue | None, style: Style) -> None:
    """Refuses just what `lay_out_slot` would, and draws nothing."""
    for part, contents in _contents(column, issue, previous, style).items():
        if not contents.fits():
            raise _misfit(part, column, issue, previous, style)


def _contents(
    column: Column, issue: Issue | None, previous: Issue | None, style: Style
) -> dict[str, Contents]:
    size = column.width, column.height or 0
    title_size, widest, parts = min(size) / SIDES_A_TITLE, column.width - 2 * INSET, {}
    if issue:
        listings = [Listing(issue.puzzle, 0, issue.symbols)]
        rule = cache(lambda measure: brief_rules(listings, column.rules, measure, style))
        title, captions = heading_of(column, issue, style), issue_captions(issue, style)
        if captions.label.casefold() in title.casefold():
            captions = captions._replace(label="")
        copy = Copy(style, title, captions, rule, title_size, widest)
        parts[PUZZLE] = Contents(size, copy, _grid(issue, style, solved=False))
    if previous:
        caption = AnswerCaption(*solution_heading(previous, style), style.words.date(previous.date))
        dated, title_size = (
            Captions("", caption.name, note=caption.date),
            title_size * SOLUTION_TITLE,
        )
        copy = Copy(style, caption.heading, dated, lambda _: None, title_size, widest)
        parts[SOLUTION] = Contents(size, copy, answer := _grid(previous, style, solved=True))
        if issue:
            parts[COMBINED] = parts[PUZZLE]._replace(answer=answer, caption=caption)
    return parts


def _grid(issue: Issue, style: Style, *, solved: bool) -> Grid:
    board, options = issue.puzzle.board, style.drawing_with(issue.symbols)
    drawing, least_type = family_of(board).drawing, LEAST_ANSWER_TYPE if solved else 0
    legible = options._replace(min_type=max(least_type, options.min_type))
    return Grid(
        drawing.min_width(board, legible, solved),
        drawing.aspect(board, solved),
        partial(labelled_grid, issue.puzzle, options=options, solved=solved),
    )


def _misfit(
    part: str, column: Column, issue: Issue | None, previous: Issue | None, style: Style
) -> Misfit:
    def described(each: Issue) -> str:
        name = each.name and f" '{each.name}'"
        return f"{each.date:%A}'s puzzle{name} ({kind_title(each.puzzle.board, words_in())})"

    today, before = (each and described(each) for each in (issue, previous))
    what = {
        PUZZLE: f"{today} does not",
        SOLUTION: f"The solution to {before} does not",
        COMBINED: f"{today} and the solution to {before} do not both",
    }
    size = " by ".join(length_text(side or 0) for side in (column.width, column.height))
    why = why_wide(issue.puzzle.board, style) if issue and part == PUZZLE else ""
    return misfit(f"{what[part]} fit legibly in {size}.{why}")
