"""A daily issue in a newspaper's slot, whose width and height are both exact."""

from collections.abc import Hashable, Iterable
from functools import partial

from pipeline.book.captions import Captions, kind_title
from pipeline.book.column import (
    COMBINED,
    PUZZLE,
    SOLUTION,
    Column,
    Issue,
    heading_of,
    issue_captions,
    least_answer_width,
    solution_heading,
)
from pipeline.book.grids import INSET, why_wide
from pipeline.book.labels import labelled_grid
from pipeline.book.misfit import Misfit, misfit
from pipeline.book.model import Listing
from pipeline.book.parts.rules import brief_rule
from pipeline.book.slot.copy import AnswerCaption, Copy
from pipeline.book.slot.fitting import Contents, Grid
from pipeline.book.style import Style
from pipeline.figure import Figure, size_text
from pipeline.locales import words_in
from pipeline.puzzles.registry import family_of

Pair = tuple[Issue | None, Issue | None]  # a puzzle, and the one whose solution goes with it


def lay_out_slot(
    column: Column, issue: Issue | None, previous: Issue | None, style: Style
) -> dict[str, Figure]:
    """The puzzle, the previous issue's solution, and the two together, each the slot's size."""
    figures = {}
    for part, contents in _Parts(column, style).of(issue, previous).items():
        if not (figure := contents.figure()):
            raise _misfit(part, column, issue, previous, style)
        figures[part] = figure
    return figures | {COMBINED: [*figures.values()][-1]}


def check_slots(column: Column, pairs: Iterable[Pair], style: Style) -> None:
    """Refuses whatever `lay_out_slot` would, and draws nothing."""
    parts, known = _Parts(column, style), set()
    for issue, previous in pairs:
        for part, contents in parts.of(issue, previous).items():
            if contents not in known and not contents.fits():
                raise _misfit(part, column, issue, previous, style)
            known.add(contents)


class _Parts:
    """What each file holds. A puzzle that is in several is prepared once."""

    def __init__(self, column: Column, style: Style) -> None:
        self.column, self.style = column, style
        self.size, self.measure = (column.width, column.height or 0), column.width - 2 * INSET
        self.prepared: dict[Hashable, Contents] = {}

    def of(self, issue: Issue | None, previous: Issue | None) -> dict[str, Contents]:
        parts = {}
        for part, each, prepare in (
            (PUZZLE, issue, self._puzzle),
            (SOLUTION, previous, self._solution),
        ):
            if each:
                key = part, each.puzzle.id, each.puzzle.board.clues, each.date, each.name
                parts[part] = self.prepared[key] = self.prepared.get(key) or prepare(each)
        if issue and previous:
            solution = parts[SOLUTION]
            parts[COMBINED] = parts[PUZZLE]._replace(answer=solution.grid, caption=solution.caption)
        return parts

    def _puzzle(self, issue: Issue) -> Contents:
        style = self.style
        rule = brief_rule(Listing(issue.puzzle, 0, issue.symbols), self.column.rules, style)
        title, captions = heading_of(self.column, issue, style), issue_captions(issue, style)
        if captions.label.casefold() in title.casefold():
            captions = captions._replace(label="")
        copy = Copy(style, title, captions, rule, self.measure)
        return Contents(self.size, copy, _grid(issue, style, solved=False))

    def _solution(self, issue: Issue) -> Contents:
        style = self.style
        caption = AnswerCaption(*solution_heading(issue, style), style.words.date(issue.date))
        captions = Captions("", caption.name, note=caption.date)
        copy = Copy(style, caption.heading, captions, "", self.measure)
        return Contents(self.size, copy, _grid(issue, style, solved=True), caption=caption)


def _grid(issue: Issue, style: Style, *, solved: bool) -> Grid:
    board, options = issue.puzzle.board, style.drawing_with(issue.symbols)
    drawing = family_of(board).drawing
    return Grid(
        least_answer_width(issue, style) if solved else drawing.min_width(board, options, solved),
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
    size = size_text(column.width, column.height or 0)
    why = why_wide(issue.puzzle.board, style) if issue and part == PUZZLE else ""
    return misfit(f"{what[part]} fit legibly in {size}.{why}")
