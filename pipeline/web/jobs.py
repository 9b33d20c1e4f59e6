"""The server's work, as functions that run in other processes."""

from pipeline.book.captions import kind_title
from pipeline.book.layout import lay_out
from pipeline.book.model import Chapter, Listing
from pipeline.catalog.draw import Taken, draw, fresh_seed
from pipeline.catalog.examples import nearest_kind
from pipeline.catalog.workers import Workers
from pipeline.config.load import load_config
from pipeline.locales import LANGUAGES, words_in
from pipeline.products.design import style_for
from pipeline.puzzles.ids import SEED_LENGTH, format_id, is_imported, parse_id
from pipeline.puzzles.making import puzzle_from_id, repeat_key
from pipeline.puzzles.model import PuzzleRequest, Recipe, Record
from pipeline.puzzles.registry import KINDS, blank_board, find_level, pick
from pipeline.render.pdf import Info, to_pdf
from pipeline.web.data import PlayerPuzzle, puzzle_file


def kinds() -> list[Record]:
    return [
        {
            "code": kind.code,
            "name": {each: kind_title(blank_board(kind), words_in(each)) for each in LANGUAGES},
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


def file_of(wanted: PlayerPuzzle | str, part: str, language: str) -> bytes:
    return puzzle_file(_entry(wanted), part, language)


def sheets(wanted: PlayerPuzzle | str, per_page: int, pages: int, language: str) -> bytes:
    """This puzzle and more of its kind and level, then their solutions, laid out as a book is."""
    entry = _entry(wanted)
    first, kind = entry.puzzle, nearest_kind(entry.puzzle.board)
    level = min(first.grade.level or max(kind.levels), max(kind.levels))
    recipe = (
        Recipe(kind, level, kind.symmetries[0]) if is_imported(first.id) else parse_id(first.id)[0]
    )
    config = load_config(
        {"count": 1, "layout": per_page, "language": language, "page_numbers": True}
    )
    taken = Taken({repeat_key(first.board)})
    taken.counts[recipe] = 1
    puzzles = [
        first,
        *draw(PuzzleRequest(recipe), first.id, per_page * pages - 1, taken, Workers(1)),
    ]
    listings = [Listing(puzzle, number, entry.symbols) for number, puzzle in enumerate(puzzles, 1)]
    style = style_for(config)
    book = lay_out(config, [Chapter(config.sections[0], listings)], style, None)
    return to_pdf(book.pages, style.fonts, Info(first.id, language=language))
