"""One puzzle as text, JSON or a picture, and its solve in sentences."""

from pipeline.figure import MM, Page
from pipeline.files import to_json
from pipeline.formats.writing import puzzle_text
from pipeline.guard import whole_number
from pipeline.locales import LANGUAGES, words_in
from pipeline.puzzles import records
from pipeline.puzzles.checks import checked_puzzle
from pipeline.puzzles.model import DrawingOptions, Puzzle, Record, Step
from pipeline.puzzles.registry import family_of, grader_of, pick

FORMATS = ("text", "json", "svg", "png", "pdf")
PIXELS = 1800
MIN_PIXELS, MAX_PIXELS = 100, 10_000
WIDTH = 120 * MM
MARGIN = 4 * MM


def to_record(puzzle: Puzzle) -> Record:
    """The puzzle as JSON holds it."""
    return records.to_record(checked_puzzle(puzzle))


def explain(puzzle: Puzzle, language: str = "en", symbols: str = "digits") -> list[Step]:
    """The solve, simplest step first, as far as the techniques reach."""
    puzzle, words = checked_puzzle(puzzle), words_in(pick(language, LANGUAGES, "a language"))
    if len(_symbol_sets(puzzle)) == 1 and symbols in ("letters", "shapes"):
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
    symbols: str = "digits",
) -> bytes:
    """The bytes of a file in one of text, json, svg, png and pdf."""
    puzzle, format = checked_puzzle(puzzle), pick(format, FORMATS, "a format")
    if format == "json":
        return f"{to_json(records.to_record(puzzle))}\n".encode()
    if format == "text":
        return puzzle_text(puzzle, solved=solution).encode()
    pixels = whole_number(pixels, MAX_PIXELS, "A PNG cannot be {} pixels wide.", MIN_PIXELS)
    language, options = pick(language, LANGUAGES, "a language"), _options(puzzle, symbols)
    return _picture(puzzle, format, bool(solution), pixels, language, options)


def _symbol_sets(puzzle: Puzzle) -> tuple[str, ...]:
    return family_of(puzzle.board).drawing.symbol_sets(puzzle.board.size)


def _options(puzzle: Puzzle, symbols: str) -> DrawingOptions:
    chosen = pick(symbols, _symbol_sets(puzzle), "a set of symbols for this board")
    return DrawingOptions(symbols=chosen)


def _picture(
    puzzle: Puzzle, format: str, solution: bool, pixels: int, language: str, options: DrawingOptions
) -> bytes:
    from pipeline.book.captions import puzzle_captions
    from pipeline.book.model import Listing
    from pipeline.book.single import single
    from pipeline.book.style import Style
    from pipeline.render.pdf import Info, to_pdf

    style = Style(words_in(language), drawing=options)
    captions = puzzle_captions(Listing(puzzle, 0), style)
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
    from pipeline.render.raster import to_png

    return to_png(pdf, pixels)
