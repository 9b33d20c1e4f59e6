"""The server's work, as functions that run in other processes."""

from typing import NamedTuple

from pipeline.products.player.playlist import Lettering, PlayerPuzzle
from pipeline.products.player.sheets import SheetRequest, practice_sheets
from pipeline.progress import Progress, quietly
from pipeline.puzzles.making import puzzle_from_id
from pipeline.web.data import Audience, puzzle_file


class Unmade(NamedTuple):
    """A puzzle that no book lists."""

    id: str
    symbols: str = "digits"


Wanted = PlayerPuzzle | Unmade


def _entry(wanted: Wanted) -> PlayerPuzzle:
    if isinstance(wanted, Unmade):
        return PlayerPuzzle(puzzle_from_id(wanted.id), wanted.symbols)
    return wanted


def file_of(wanted: Wanted, part: str, audience: Audience) -> bytes:
    return puzzle_file(_entry(wanted), part, audience)


def sheets(
    wanted: Wanted, order: SheetRequest, own: Lettering, progress: Progress = quietly
) -> bytes:
    lettering = own if order.language == own.words.language else None
    return practice_sheets(_entry(wanted), order, lettering, progress)
