"""Works out which of a grid's marks are blanks, and what the others stand for."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt
from string import ascii_uppercase
from typing import NamedTuple

from pipeline.puzzles.sudoku.codec import BLANKS
from pipeline.puzzles.sudoku.formats.raw import LENGTHS
from pipeline.puzzles.sudoku.symbols import DIGITS

USUAL_BLANKS = frozenset(["", "-1", *BLANKS, "null", "None", "nil"])
NEVER_CLUES = USUAL_BLANKS - {"0"}
PLAIN = frozenset(["", *".123456789"])
PLAIN_WITH_ZERO = frozenset("0123456789")
FEWEST_BLANKS = 3  # a letter that stands less often may be a slip


class Spelt(NamedTuple):
    cells: Sequence[str]  # as the codec takes them; a mark that fits nowhere is left for it
    symbols: str = ""  # the file's own for the values from 1 up, where they are not ours


def respelled(cells: Sequence[str]) -> Spelt:
    size, marks = isqrt(len(cells)), set(cells)
    if len(cells) not in LENGTHS or marks <= PLAIN or (size <= 9 and marks <= PLAIN_WITH_ZERO):
        return Spelt(cells)
    if size == 9 and all(map(is_candidate_list, marks)):
        return Spelt([cell if len(cell) == 1 else "." for cell in cells])
    counts = Counter(cells)
    blanks = (marks & NEVER_CLUES) or {_own_blank(counts, size)} & marks
    symbols = _symbols(cells, {mark.upper() for mark in marks - blanks}, bool(blanks))
    meanings = dict.fromkeys(blanks, ".")
    for symbol, digit in zip(symbols, DIGITS, strict=False):
        meanings |= dict.fromkeys({symbol, symbol.lower()} - blanks, digit)
    return Spelt([meanings.get(cell, cell) for cell in cells], symbols)


def is_candidate_list(mark: str) -> bool:
    return mark.isascii() and mark.isdigit() and "".join(sorted(set(mark) - {"0"})) == mark


def is_blank(mark: str) -> bool:
    return mark in USUAL_BLANKS or (len(mark) == 1 and not mark.isalnum())


def fits_4x4(cells: Sequence[str]) -> bool:
    others = set(cells) - USUAL_BLANKS - set("1234")
    if not others:
        return True
    mark = others.pop()
    is_alone = not others and USUAL_BLANKS.isdisjoint(cells) and not mark.isdigit()
    return is_alone and sum(cell == mark for cell in cells) >= FEWEST_BLANKS


def _own_blank(counts: Counter[str], size: int) -> str:
    """Any one mark is the blank of a grid that has none of the usual ones."""
    if counts["0"] > size:
        return ""
    has_digits = any(mark.isdigit() for mark in counts)
    clues = DIGITS[:size] if has_digits else ascii_uppercase[:size]
    odd = [mark for mark in counts if len(mark) == 1 and mark.upper() not in clues + "0"]
    odd = odd or [mark for mark in counts if mark.isalpha() and counts[mark] > 2 * size]
    if len(odd) != 1 or odd[0].isdigit() or (size <= 9 and counts["0"]):
        return ""
    return odd[0] if counts[odd[0]] >= FEWEST_BLANKS or not odd[0].isalpha() else ""


def _symbols(cells: Sequence[str], clues: set[str], has_blanks: bool) -> str:
    size = isqrt(len(cells))
    letters = ascii_uppercase[:size]
    if clues - {"0"} and clues - {"0"} <= set(letters):
        return letters
    if size < 9 or "0" not in clues or clues & {DIGITS[size - 1], str(size)}:
        return ""
    zeros = [divmod(at, size) for at, cell in enumerate(cells) if cell == "0"]
    is_spread = len({row for row, _ in zeros}) == len({column for _, column in zeros}) == len(zeros)
    is_clue = is_spread and (has_blanks or len(zeros) == size)
    # 0 takes the last value, so that every other symbol keeps its own.
    return (
        DIGITS[: size - 1] + "0"
        if is_clue or (size > 9 and has_blanks and len(zeros) <= size)
        else ""
    )
