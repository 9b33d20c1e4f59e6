"""What stands for a sudoku's values, on the page and in a sentence."""

from string import ascii_uppercase

from pipeline.locales import Words
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.sudoku.shapes import SHAPES
from pipeline.symbols import PICTURES, spoken_name

DIGITS = "123456789ABCDEFG"
MOST_PICTURES = 9


def written_symbols(size: int, options: DrawingOptions) -> str:
    return (ascii_uppercase if options.symbols == "letters" else DIGITS)[:size]


def spoken_symbols(size: int, words: Words, options: DrawingOptions) -> list[str]:
    if options.pictures:
        return [spoken_name(each.name, words) for each in options.pictures[:size]]
    if options.symbols == "shapes":
        return [words(f"shape.{name}") for name in SHAPES][:size]
    return list(written_symbols(size, options))


def symbol_sets(size: int) -> tuple[str, ...]:
    drawn = (("shapes", len(SHAPES)), (PICTURES, MOST_PICTURES))
    return ("digits", "letters", *(name for name, most in drawn if size <= most))
