"""The server's work, as functions that run in other processes."""

from pipeline.book.captions import kind_title
from pipeline.catalog.draw import fresh_seed
from pipeline.locales import find_language
from pipeline.products.playlist import Lettering, PlayerPuzzle
from pipeline.products.sheets import practice_sheets
from pipeline.puzzles.ids import SEED_LENGTH, format_id
from pipeline.puzzles.making import puzzle_from_id
from pipeline.puzzles.model import Recipe, Record
from pipeline.puzzles.registry import KINDS, blank_board, find_level, pick
from pipeline.web.data import Offer, puzzle_file


def kinds(offer: Offer) -> list[Record]:
    return [
        {
            "code": kind.code,
            "name": {
                each: kind_title(blank_board(kind), words) for each, words in offer.words.items()
            },
            "levels": list(kind.levels.values()),
        }
        for kind in KINDS.values()
    ]


def new_id(code: str, level: str) -> str:
    kind = KINDS[pick(code, list(KINDS), "a kind of puzzle")]
    return format_id(
        Recipe(kind, find_level(kind, level), kind.symmetries[0]), fresh_seed()[:SEED_LENGTH]
    )


def _entry(wanted: PlayerPuzzle | str) -> PlayerPuzzle:
    return wanted if isinstance(wanted, PlayerPuzzle) else PlayerPuzzle(puzzle_from_id(wanted))


def file_of(wanted: PlayerPuzzle | str, part: str, offer: Offer) -> bytes:
    return puzzle_file(_entry(wanted), part, offer)


def sheets(
    wanted: PlayerPuzzle | str, per_page: int, pages: int, language: str, own: Lettering
) -> bytes:
    entry, language = _entry(wanted), find_language(language)
    lettering = own if language == own.words.language else None
    return practice_sheets(entry.puzzle, entry.symbols, per_page, pages, language, lettering)
