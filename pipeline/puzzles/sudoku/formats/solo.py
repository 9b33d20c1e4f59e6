"""Game IDs from Simon Tatham's Solo."""

import re

from pipeline.errors import Problem
from pipeline.puzzles.fields import bad_line
from pipeline.puzzles.sudoku.formats.raw import Raw

GAME_ID = re.compile(r"(\d)x(\d)(x?)\w*:([0-9a-z_]+)")
MAX_LENGTH = 1024  # more than any 16x16 needs


def read(match: re.Match[str], number: int) -> Raw | Problem:
    tall, wide = int(match[1]), int(match[2])
    cells: list[str] = []
    for digits, letter in re.findall(r"(\d{1,3})|([a-z])", match[4][:MAX_LENGTH]):
        cells += [digits] if digits else ["."] * (ord(letter) - ord("a") + 1)
    size = tall * wide
    if len(cells) != size * size or 1 in (tall, wide) or abs(tall - wide) > 1:
        return bad_line(
            number, f"This Solo ID does not fill a {size}x{size} sudoku.", "Copy all of it."
        )
    if tall > wide:  # our boxes are wider than tall, so turn the grid over its diagonal
        cells = [cells[column * size + row] for row in range(size) for column in range(size)]
    return Raw(number, cells, {"variant": "diagonal"} if match[3] else None)
