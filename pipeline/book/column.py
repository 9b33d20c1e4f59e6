"""A daily issue, at the exact width of a newspaper's column."""

import datetime as dt
from dataclasses import replace
from typing import NamedTuple

from pipeline.book.blocks import stack
from pipeline.book.captions import Captions, kind_title, planned_captions, puzzle_captions
from pipeline.book.grids import INSET, card_spec
from pipeline.book.model import Listing
from pipeline.book.parts.rules import brief_rules
from pipeline.book.single import plan_single, single
from pipeline.book.style import Style
from pipeline.figure import Figure
from pipeline.locales import capital
from pipeline.puzzles.model import Puzzle, Recipe
from pipeline.puzzles.registry import blank_board, family_of, level_name

SOLUTION_SHARE = 0.6  # of the column, under the day's puzzle
LEAST_ANSWER_TYPE = 7
PARTS = PUZZLE, SOLUTION, COMBINED = "puzzle", "previous-solution", "combined"


class Issue(NamedTuple):
    number: int
    date: dt.date
    puzzle: Puzzle
    symbols: str = "digits"
    name: str = ""  # among its day's puzzles
    title: str = ""  # by default the column's


class Column(NamedTuple):
    width: float
    title: str = ""
    rules: bool | None = None  # by default, of unfamiliar puzzles only
    height: float | None = None  # makes it a slot


def check_column(
    recipe: Recipe, number: int, day: dt.date, width: float, style: Style, symbols: str
) -> None:
    """Refuse a column that no puzzle of this recipe could be set in."""
    captions = planned_captions(recipe, style, note=style.words.date(day, "short"))
    captions = captions._replace(number=style.words("daily.number", number=number))
    style = replace(style, drawing=style.drawing_with(symbols))
    if style.drawing.pictures:
        captions = captions._replace(key=(symbols, recipe.kind.size))
    card = card_spec(blank_board(recipe.kind), captions, solved=False)
    plan_single(card, width, style, solved=False)
    plan_single(card_spec(card.board, Captions(""), solved=True), width, style, solved=True)


def lay_out_issue(
    column: Column, issue: Issue | None, previous: Issue | None, style: Style
) -> dict[str, Figure]:
    """The puzzle, the previous issue's solution, and the two together."""
    if issue is None:
        alone = _solution(previous, column.width, style) if previous else None
        return {SOLUTION: alone, COMBINED: alone} if alone else {}
    title, width = heading_of(column, issue, style), column.width
    listing, captions = Listing(issue.puzzle, 0, issue.symbols), issue_captions(issue, style)
    puzzle = single(issue.puzzle, captions, width, _with_symbols(style, issue), solved=False)
    if title:
        heading = style.text.fitted(
            title,
            width - 2 * INSET,
            style.sizes.heading * 2,
            style.sizes.heading * 0.9,
            "heading",
            "start",
        )
        puzzle = stack([Figure(width, heading.height, (heading.at(INSET, 0),)), puzzle], 1)
    if rule := brief_rules([listing], column.rules, width - 2 * INSET, style):
        puzzle = stack([puzzle, rule], 2, centred=True)
    if previous is None:
        return {PUZZLE: puzzle, COMBINED: puzzle}
    least = least_answer_width(previous, style)
    small = _solution(previous, min(width, max(width * SOLUTION_SHARE, least + 2 * INSET)), style)
    return {
        PUZZLE: puzzle,
        SOLUTION: _solution(previous, width, style),
        COMBINED: stack([puzzle, small], style.sizes.body, centred=True),
    }


def least_answer_width(issue: Issue, style: Style) -> float:
    board, options = issue.puzzle.board, style.drawing_with(issue.symbols)
    legible = options._replace(min_type=max(LEAST_ANSWER_TYPE, options.min_type))
    return family_of(board).drawing.min_width(board, legible, solved=True)


def parts_of(issue: Issue | None, previous: Issue | None) -> list[str]:
    return [part for part, has in zip(PARTS, (issue, previous, True), strict=True) if has]


def issue_captions(issue: Issue, style: Style) -> Captions:
    listing = Listing(issue.puzzle, 0, issue.symbols, note=style.words.date(issue.date, "short"))
    number = style.words("daily.number", number=issue.number)
    return puzzle_captions(listing, style)._replace(number=number)


def heading_of(column: Column, issue: Issue, style: Style) -> str:
    """A reader must find on a puzzle whatever the heading of its solution calls it."""
    if issue.title or not issue.name:
        return issue.title or column.title
    name, captions = _called(issue, style), issue_captions(issue, style)
    is_printed = name in (captions.level, captions.label, column.title)
    return column.title if is_printed else style.words.facts(column.title, name)


def solution_heading(issue: Issue, style: Style) -> tuple[str, str]:
    """Which issue's it is, and which of that issue's puzzles."""
    return style.words("daily.previous", number=issue.number), issue.title or _called(issue, style)


def _called(issue: Issue, style: Style) -> str:
    """Its name in print. One that is just its level or its kind is in the paper's language."""
    board = issue.puzzle.board
    if issue.name == level_name(board, issue.puzzle.grade):
        return style.words(f"level.{issue.name}")
    if issue.name in (board.family, board.variant):
        return family_of(board).wording.label(board, style.words) or kind_title(board, style.words)
    return capital(issue.name.replace("-", " "))


def _solution(issue: Issue, width: float, style: Style) -> Figure:
    words, inner = style.words, width - 2 * INSET
    heading = style.text.paragraph(
        words.facts(*solution_heading(issue, style)),
        inner,
        max(style.sizes.small, 9.5),
        "heading",
        "middle",
    )
    date = style.text.paragraph(words.date(issue.date), inner, style.sizes.small, anchor="middle")
    grid = single(issue.puzzle, Captions(""), width, _with_symbols(style, issue), solved=True)
    return stack([stack([heading, date]), grid], 2, centred=True)


def _with_symbols(style: Style, issue: Issue) -> Style:
    return replace(style, drawing=style.drawing_with(issue.symbols))
