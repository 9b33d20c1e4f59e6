"""QR codes as one path."""

from functools import lru_cache
from itertools import groupby

from pipeline.figure import BLACK, MM, Box, Figure, Outline, Segment, Shape, rectangle

MODULE = 0.46 * MM
QUIET = 4 * MODULE


def player_address(player: str, puzzle_id: str) -> str:
    return f"{player}{'&' if '?' in player else '?'}sudoku={puzzle_id}"


@lru_cache(32)  # a layout measures a code many times before it draws it
def qr_code(address: str) -> Figure:
    import segno

    # Choosing the best of eight masks would take most of the time, and any of them scans.
    matrix = segno.make_qr(address, error="l", mode="byte", mask=2).matrix
    segments: list[Segment] = []
    for y, row in enumerate(matrix):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                segments += _bar(x, y, length)
            x += length
    side = len(matrix) * MODULE
    return Figure(side, side, (Shape(tuple(segments), fill=BLACK),))


@lru_cache(16_384)  # codes share their bars, or thousands of them would take a gigabyte
def _bar(x: int, y: int, length: int) -> Outline:
    return rectangle(Box(x * MODULE, y * MODULE, length * MODULE, MODULE))
