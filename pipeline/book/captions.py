"""The words that go with a grid."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.qr import player_address
from pipeline.book.style import Style
from pipeline.locales import Words
from pipeline.puzzles.model import CLASSIC, Board, Puzzle
from pipeline.puzzles.registry import family_of, grader_of, level_name


class Captions(NamedTuple):
    number: str
    label: str = ""
    level: str = ""
    rank: tuple[int, int] = (0, 0)  # the level, out of how many
    id: str = ""
    note: str = ""
    reference: str = ""
    address: str = ""  # for a QR code

    @property
    def footer(self) -> list[str]:
        return [text for text in (self.id, self.note, self.reference) if text]


def level_words(puzzle: Puzzle, words: Words) -> str:
    return words(f"level.{level_name(puzzle.board, puzzle.grade)}")


def target_minutes(puzzle: Puzzle) -> int | None:
    """Only classic 9x9 has ground for a printed time. Longer times are rounded more coarsely."""
    minutes = puzzle.grade.minutes
    if minutes is None or puzzle.board.variant != CLASSIC:
        return None
    return max(1, round(minutes)) if minutes < 15 else 5 * round(minutes / 5)


def puzzle_captions(listing: Listing, style: Style, solution_page: int = 0) -> Captions:
    puzzle, words = listing.puzzle, style.words
    family = family_of(puzzle.board)
    levels = len(grader_of(puzzle).level_names(puzzle.board))
    minutes = target_minutes(puzzle) if style.captions.minutes else None
    notes = [listing.note, words("card.minutes", count=minutes) if minutes else ""]
    return Captions(
        str(listing.number or ""),
        family.wording.label(puzzle.board, words),
        level_words(puzzle, words) if style.captions.level else "",
        (puzzle.grade.level or levels, levels) if style.captions.level else (0, 0),
        puzzle.id if style.captions.id else "",
        " · ".join(filter(None, notes)),
        words("card.solution_on", page=solution_page) if solution_page else "",
        player_address(style.captions.player, puzzle.id) if style.captions.player else "",
    )


def solution_captions(
    listing: Listing, style: Style, puzzle_page: int = 0, label: str = ""
) -> Captions:
    return Captions(
        str(listing.number or ""),
        label,
        id=listing.puzzle.id if style.captions.id else "",
        reference=style.words("card.puzzle_on", page=puzzle_page) if puzzle_page else "",
    )


def kind_title(board: Board, words: Words) -> str:
    return family_of(board).wording.title(board, words)


def level_span(puzzles: Sequence[Puzzle], words: Words) -> str:
    """'Easy', or 'Easy to Hard'."""
    order = [key for key in words.phrases if key.startswith("level.")]
    used = {f"level.{level_name(puzzle.board, puzzle.grade)}" for puzzle in puzzles}
    first, *rest = [words(key) for key in order if key in used]
    return words("level.range", first=first, last=rest[-1].lower()) if rest else first
