"""One puzzle as text, JSON or a picture, and its solve in sentences."""

from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline.errors import InputError
from pipeline.figure import MM, Page
from pipeline.files import to_json
from pipeline.formats.writing import puzzle_text
from pipeline.guard import whole_number
from pipeline.locales import find_language, words_in
from pipeline.puzzles import records
from pipeline.puzzles.checks import checked_puzzle
from pipeline.puzzles.model import DrawingOptions, Puzzle, Record, Step
from pipeline.puzzles.registry import family_of, grader_of, pick
from pipeline.symbols import PICTURES, SETS, is_pictures

if TYPE_CHECKING:
    from pipeline.book.style import Style

FORMATS = ("text", "json", "svg", "png", "pdf")
INKS = ("colour", "black")
PIXELS = 1800
MIN_PIXELS, MAX_PIXELS = 100, 10_000
WIDTH = 120 * MM
MARGIN = 4 * MM

Choice = str | list[str]  # of symbols, as a config's


def to_record(puzzle: Puzzle) -> Record:
    """The puzzle as JSON holds it."""
    return records.to_record(checked_puzzle(puzzle))


def explain(puzzle: Puzzle, language: str = "en", symbols: Choice = "digits") -> list[Step]:
    """The solve, simplest step first, as far as the techniques reach."""
    puzzle, words = checked_puzzle(puzzle), words_in(find_language(language))
    if len(_symbol_sets(puzzle)) == 1 and symbols in ("letters", "shapes", *SETS):
        symbols = "digits"  # as in a config, a choice of symbols passes over a maze
    return grader_of(puzzle).explain(
        puzzle.board, puzzle.solution, words, _options(puzzle, symbols)
    )


def render_puzzle(
    puzzle: Puzzle,
    format: str = "text",
    *,
    solution: bool = False,
    pixels: int = PIXELS,
    language: str = "en",
    symbols: Choice = "digits",
    ink: str = "colour",
) -> bytes:
    """The bytes of a file in one of text, json, svg, png and pdf."""
    puzzle, format = checked_puzzle(puzzle), pick(format, FORMATS, "a format")
    if format == "json":
        return f"{to_json(records.to_record(puzzle))}\n".encode()
    if format == "text":
        return puzzle_text(puzzle, solved=solution).encode()
    pixels = checked_pixels(pixels)
    colour = pick(ink, INKS, "an ink") == INKS[0]
    language, options = find_language(language), _options(puzzle, symbols, colour=colour)
    style = replace(_plain_style(language, options), colour=colour)
    return picture(puzzle, format, style, bool(solution), pixels)


def checked_pixels(pixels: int) -> int:
    return whole_number(pixels, MAX_PIXELS, "A PNG cannot be {} pixels wide.", MIN_PIXELS)


def _symbol_sets(puzzle: Puzzle) -> tuple[str, ...]:
    return family_of(puzzle.board).drawing.symbol_sets(puzzle.board.size)


def _options(puzzle: Puzzle, symbols: Choice, *, colour: bool = True) -> DrawingOptions:
    offered = _symbol_sets(puzzle)
    if symbols in offered and symbols != PICTURES:
        return DrawingOptions(symbols=str(symbols))
    from pipeline.config.picture_choice import check_offered, parse_symbols
    from pipeline.pictures.checks import problems_of
    from pipeline.pictures.gallery import Gallery

    chosen, gallery = parse_symbols(symbols), Gallery(colour=colour)
    check_offered(chosen, offered, puzzle.board.size, "a board of this kind and size")
    if is_pictures(chosen) and (problems := sorted(problems_of(chosen, gallery))):
        raise InputError(*(problem for _, problem in problems))
    return DrawingOptions(symbols=chosen, pictures=gallery.pictures(chosen))


def _plain_style(language: str, options: DrawingOptions) -> "Style":
    from pipeline.book.style import Style
    from pipeline.text.fonts import Fonts, default_fonts

    fonts = default_fonts() if language == "en" else Fonts(language=language)
    return Style(words_in(language), fonts, options)


def picture(
    puzzle: Puzzle, format: str, style: "Style", solution: bool, pixels: int = PIXELS
) -> bytes:
    from pipeline.book.captions import puzzle_captions
    from pipeline.book.model import Listing
    from pipeline.book.single import single
    from pipeline.pictures.gallery import Gallery
    from pipeline.render.pdf import Info, to_pdf

    options, language = style.drawing, style.words.language
    drawn = {options.symbols: options.pictures}
    gallery = Gallery(colour=style.colour, drawn=drawn, ornaments=style.motif)
    style = replace(style, drawing=options._replace(art=gallery), gallery=gallery)
    captions = puzzle_captions(Listing(puzzle, 0, "digits" if solution else options.symbols), style)
    if solution:
        captions = captions._replace(number=style.words("card.solution"))
    width = max(
        WIDTH,
        family_of(puzzle.board).drawing.min_width(puzzle.board, options, solution) + 2.5 * MARGIN,
    )
    figure = single(puzzle, captions, width, style, solved=solution, margin=MARGIN)
    if format == "svg":
        from pipeline.render.svg import to_svg

        return to_svg(figure, style.fonts, puzzle.id).encode()
    pdf = to_pdf([Page(figure)], style.fonts, Info(puzzle.id, language=language))
    if format == "pdf":
        return pdf
    from pipeline.render.needs import has_colour
    from pipeline.render.raster import to_png

    return to_png(pdf, pixels, grey=not has_colour([figure]))
