"""Practice sheets that start from one puzzle."""

from dataclasses import replace
from typing import NamedTuple

from pipeline.book.drawing import draw_book
from pipeline.book.model import Listing
from pipeline.book.pagination import Pagination, paginate
from pipeline.book.parts import Part
from pipeline.book.parts.puzzles import Puzzles, Solutions, widest_page_number
from pipeline.book.parts.with_rules import PuzzlesWithRules
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.examples import nearest_kind
from pipeline.catalog.workers import Workers
from pipeline.config.load import load_config
from pipeline.products.design import page_setup
from pipeline.products.parts import chapter_of
from pipeline.products.player.playlist import Lettering, PlayerPuzzle
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.ids import is_imported
from pipeline.puzzles.making import recipe_of, repeat_key
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Recipe
from pipeline.render.pdf import Info, to_pdf


class SheetRequest(NamedTuple):
    per_page: int
    pages: int
    language: str
    solutions: bool = True


def practice_sheets(
    first: PlayerPuzzle,
    request: SheetRequest,
    lettering: Lettering | None = None,
    progress: Progress = quietly,
) -> bytes:
    """This puzzle and more of its kind and level, laid out as a book is."""
    config = load_config(
        {"count": 1, "layout": request.per_page, "language": request.language, "page_numbers": True}
    )
    puzzle, count = first.puzzle, request.per_page * request.pages
    recipe, style = _recipe_like(puzzle), style_for(config)
    if lettering:
        gallery = replace(style.gallery, ornaments=lettering.motif)
        style = replace(style, words=lettering.words, fonts=lettering.fonts, gallery=gallery)

    def laid_out(listings: list[Listing]) -> Pagination:
        chapter = chapter_of(config, config.sections[0], listings)
        widest, solved = widest_page_number(count), listings[first.held :]
        parts: list[Part] = [PuzzlesWithRules(Puzzles(chapter, widest))]
        if request.solutions and solved:
            parts.append(Solutions([chapter._replace(listings=solved)], widest))
        return paginate(parts, page_setup(config), style)

    listings = [Listing(puzzle, 1, first.symbols)]
    laid_out(listings)  # refuses a page that cannot hold them, before they take their time
    taken = Taken({repeat_key(puzzle.board)})
    taken.counts[recipe] = 1
    progress("Making puzzles", 1, count)
    for each in draw(PuzzleRequest(recipe), puzzle.id, count - 1, taken, Workers(1)):
        listings.append(Listing(each, len(listings) + 1, first.symbols))
        progress("Making puzzles", len(listings), count)
    pages = draw_book(laid_out(listings)).pages
    return to_pdf(pages, style.fonts, Info(puzzle.id, language=request.language))


def _recipe_like(puzzle: Puzzle) -> Recipe:
    if not is_imported(puzzle.id):
        return recipe_of(puzzle)
    kind = nearest_kind(puzzle.board)
    top = max(kind.levels)
    return Recipe(kind, min(puzzle.grade.level or top, top), kind.symmetries[0])
