"""The words that go with a grid."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.qr import player_address
from pipeline.book.style import CaptionOptions, Style
from pipeline.locales import Words, capital
from pipeline.puzzles.ids import SEED_LENGTH, format_id
from pipeline.puzzles.model import CLASSIC, Board, Grade, Puzzle, Recipe
from pipeline.puzzles.registry import blank_board, family_of, level_name

WIDEST_SEED = "m" * SEED_LENGTH
BARE_NUMBER = re.compile(r"\d+[a-z]?")


class Captions(NamedTuple):
    number: str
    label: str = ""
    level: str = ""
    rank: tuple[int, int] = (0, 0)  # the level, out of how many
    id: str = ""
    note: str = ""
    reference: str = ""
    address: str = ""  # for a QR code
    time: str = ""  # before a line to write it on
    key: tuple[str, int] | None = None  # a set of pictures, and how many of it
    title: str = ""  # the puzzle's own
    prompts: tuple[str, ...] = ()  # the first goes over the grid, with room for any of them

    @property
    def prompt(self) -> str:
        return self.prompts[0] if self.prompts else ""

    @property
    def footer(self) -> list[str]:
        return [text for text in (self.id, self.note, self.reference) if text]


def is_bare(number: str) -> bool:
    """Like 12 or 12b, and unlike a daily's "No. 12"."""
    return bool(BARE_NUMBER.fullmatch(number))


def target_minutes(board: Board, grade: Grade) -> int | None:
    """Only classic 9x9 has ground for a printed time. Longer times are rounded more coarsely."""
    minutes = grade.minutes
    if minutes is None or board.variant != CLASSIC:
        return None
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)


def level_rank(board: Board, grade: Grade, ladders: frozenset[str]) -> tuple[int, int]:
    """The level's place among the board's levels, which need not start at 1, and their number."""
    used = (each for each in family_of(board).graders if each.ladder in {grade.ladder, *ladders})
    levels = sorted({level for grader in used for level in grader.level_names(board)})
    return levels.index(grade.level) + 1 if grade.level else len(levels), len(levels)


def puzzle_captions(listing: Listing, style: Style, solution_page: int = 0) -> Captions:
    puzzle_id, board, _, grade = listing.puzzle
    key = (listing.symbols, board.size) if style.drawing_with(listing.symbols).pictures else None
    return _captions(
        listing.label, puzzle_id, board, grade, listing.note, solution_page, style, key
    )


def solution_captions(listing: Listing, style: Style, puzzle_page: int, label: str) -> Captions:
    puzzle_id = listing.puzzle.id if style.captions.id else ""
    reference = _reference("card.puzzle_on", puzzle_page, style)
    return Captions(listing.label, label, id=puzzle_id, reference=reference)


def planned_captions(
    recipe: Recipe, style: Style, solution_page: int = 0, note: str = ""
) -> Captions:
    """For a puzzle that is not made yet, with the widest ID that it could have."""
    board = blank_board(recipe.kind)
    grade = Grade(recipe.level, None, {}, ladder=family_of(board).grader_for(recipe.level).ladder)
    return _captions("1", format_id(recipe, WIDEST_SEED), board, grade, note, solution_page, style)


def _captions(
    number: str,
    puzzle_id: str,
    board: Board,
    grade: Grade,
    note: str,
    solution_page: int,
    style: Style,
    key: tuple[str, int] | None = None,
) -> Captions:
    words, shown = style.words, style.captions
    if shown.minutes and (minutes := target_minutes(board, grade)):
        note = words.facts(note, words("card.minutes", count=minutes))
    emptied = board._replace(cells=bytes(len(board.cells)))
    label, level, rank, title = _of_sort(emptied, grade.level, grade.ladder, words, shown)
    options = style.drawing_with(style.drawing.symbols)
    return Captions(
        number,
        label,
        level,
        rank,
        puzzle_id if shown.id else "",
        note,
        _reference("card.solution_on", solution_page, style),
        player_address(shown.player, puzzle_id) if shown.player else "",
        words("card.time") if style.theme.time_line else "",
        key,
        title,
        family_of(board).wording.prompts(board, words, options),
    )


@lru_cache(64)
def _of_sort(
    board: Board, level: int | None, ladder: str, words: Words, shown: CaptionOptions
) -> tuple[str, str, tuple[int, int], str]:
    """The label, level, rank and title, none of which depends on what is in the cells."""
    wording, grade = family_of(board).wording, Grade(level, None, {}, ladder=ladder)
    return (
        wording.label(board, words),
        words(f"level.{level_name(board, grade)}") if shown.level else "",
        level_rank(board, grade, shown.ladders) if shown.level else (0, 0),
        wording.own_title(board),
    )


def _reference(phrase: str, page: int, style: Style) -> str:
    return style.words(phrase, page=page) if page and style.captions.references else ""


def kind_title(board: Board, words: Words) -> str:
    return family_of(board).wording.title(board, words)


def level_span(puzzles: Sequence[Puzzle], words: Words) -> str:
    """'Easy', or 'Easy to hard'."""
    order = [key for key in words.phrases if key.startswith("level.")]
    used = {f"level.{level_name(puzzle.board, puzzle.grade)}" for puzzle in puzzles}
    first, *rest = [key for key in order if key in used]
    if not rest:
        return words(first)
    return capital(words("level.range", first=words.inline(first), last=words.inline(rest[-1])))
