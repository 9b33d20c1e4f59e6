"""How the game IDs of Simon Tatham's puzzles write runs of cells, and walls."""

import re
from collections.abc import Iterator


def run_of(letter: str) -> int:
    return 0 if letter == "_" else ord(letter) - ord("a") + 1


def cells_in(text: str) -> Iterator[str]:
    """Each one's digits, which a blank lacks. A letter is a run of blanks."""
    for digits, letter in re.findall(r"(\d{1,3})|([a-z])", text):
        yield from [digits] if digits else [""] * run_of(letter)


def inner_sides(size: int) -> list[tuple[int, int]]:
    """The two cells at each side, in an ID's order: along the rows, then down the columns."""
    steps = [(line, at) for line in range(size) for at in range(size - 1)]
    sides = [(row * size + at, row * size + at + 1) for row, at in steps]
    return sides + [(at * size + column, (at + 1) * size + column) for column, at in steps]
