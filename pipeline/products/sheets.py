"""Practice sheets that start from one puzzle."""

from dataclasses import replace

from pipeline.book.drawing import draw_book
from pipeline.book.model import Listing
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.examples import nearest_kind
from pipeline.catalog.workers import Workers
from pipeline.config.load import load_config
from pipeline.products.draft import paginate_book
from pipeline.products.playlist import Lettering
from pipeline.products.selection import Selection
from pipeline.products.styling import style_for
from pipeline.puzzles.ids import is_imported, parse_id
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Recipe
from pipeline.render.pdf import Info, to_pdf


def practice_sheets(
    first: Puzzle,
    symbols: str,
    per_page: int,
    pages: int,
    language: str,
    lettering: Lettering | None = None,
) -> bytes:
    """This puzzle and more of its kind and level, then their solutions, laid out as a book is."""
    config = load_config(
        {"count": 1, "layout": per_page, "language": language, "page_numbers": True}
    )
    recipe, style = _recipe_like(first), style_for(config)
    if lettering:
        style = replace(style, words=lettering.words, fonts=lettering.fonts)
    taken = Taken({repeat_key(first.board)})
    taken.counts[recipe] = 1
    more = draw(PuzzleRequest(recipe), first.id, per_page * pages - 1, taken, Workers(1))
    listings = [Listing(each, number, symbols) for number, each in enumerate([first, *more], 1)]
    book = draw_book(paginate_book(config, Selection([listings]), style, None))
    return to_pdf(book.pages, style.fonts, Info(first.id, language=language))


def _recipe_like(puzzle: Puzzle) -> Recipe:
    if not is_imported(puzzle.id):
        return parse_id(puzzle.id)[0]
    kind = nearest_kind(puzzle.board)
    top = max(kind.levels)
    return Recipe(kind, min(puzzle.grade.level or top, top), kind.symmetries[0])
