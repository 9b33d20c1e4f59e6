"""The words that go with a grid."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.qr import player_address
from pipeline.book.style import Style
from pipeline.locales import Words, capital
from pipeline.puzzles.ids import SEED_LENGTH, format_id
from pipeline.puzzles.model import CLASSIC, Board, Grade, Puzzle, Recipe
from pipeline.puzzles.registry import blank_board, family_of, level_name

WIDEST_SEED = "m" * SEED_LENGTH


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
    return bool(re.fullmatch(r"\d+[a-z]?", number))


def target_minutes(board: Board, grade: Grade) -> int | None:
    """Only classic 9x9 has ground for a printed time. Longer times are rounded more coarsely."""
    minutes = grade.minutes
    if minutes is None or board.variant != CLASSIC:
        return None
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)


def level_rank(board: Board, grade: Grade, style: Style) -> tuple[int, int]:
    """The level's place among the board's levels, which need not start at 1, and their number."""
    used = (
        g for g in family_of(board).graders if g.ladder in {grade.ladder, *style.captions.ladders}
    )
    levels = sorted({level for grader in used for level in grader.level_names(board)})
    return levels.index(grade.level) + 1 if grade.level else len(levels), len(levels)


def puzzle_captions(listing: Listing, style: Style, solution_page: int = 0) -> Captions:
    puzzle = listing.puzzle
    captions = _captions(puzzle.id, puzzle.board, puzzle.grade, listing.note, style)
    if style.drawing_with(listing.symbols).pictures:
        captions = captions._replace(key=(listing.symbols, puzzle.board.size))
    return _numbered(captions, listing.label, "card.solution_on", solution_page, style)


def solution_captions(
    listing: Listing, style: Style, puzzle_page: int = 0, label: str = ""
) -> Captions:
    captions = Captions("", label, id=listing.puzzle.id if style.captions.id else "")
    return _numbered(captions, listing.label, "card.puzzle_on", puzzle_page, style)


def planned_captions(
    recipe: Recipe, style: Style, solution_page: int = 0, note: str = ""
) -> Captions:
    """For a puzzle that is not made yet, with the widest ID that it could have."""
    board = blank_board(recipe.kind)
    grade = Grade(recipe.level, None, {}, ladder=family_of(board).grader_for(recipe.level).ladder)
    captions = _captions(format_id(recipe, WIDEST_SEED), board, grade, note, style)
    return _numbered(captions, "1", "card.solution_on", solution_page, style)


def _captions(puzzle_id: str, board: Board, grade: Grade, note: str, style: Style) -> Captions:
    family, words, shown = family_of(board), style.words, style.captions
    minutes = target_minutes(board, grade) if shown.minutes else None
    notes = [note, words("card.minutes", count=minutes) if minutes else ""]
    return Captions(
        "",
        family.wording.label(board, words),
        words(f"level.{level_name(board, grade)}") if shown.level else "",
        level_rank(board, grade, style) if shown.level else (0, 0),
        puzzle_id if shown.id else "",
        words.facts(*notes),
        address=player_address(shown.player, puzzle_id) if shown.player else "",
        time=words("card.time") if style.theme.time_line else "",
        title=family.wording.own_title(board),
        prompts=family.wording.prompts(board, words, style.drawing_with(style.drawing.symbols)),
    )


def _numbered(captions: Captions, number: str, phrase: str, page: int, style: Style) -> Captions:
    reference = style.words(phrase, page=page) if page and style.captions.references else ""
    return captions._replace(number=number, reference=reference)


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
