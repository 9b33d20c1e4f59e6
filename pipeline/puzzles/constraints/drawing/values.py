"""The digits in a grid's cells, written and read back."""

from collections.abc import Iterable, Sequence

from pipeline.errors import quoted, refuse
from pipeline.figure import Row
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.model import HOLE, Board

DIGIT_WIDTH = 0.6  # in ems: enough for any built-in font, and for the signs of arithmetic


def shifted(rows: Iterable[Row], shift: complex) -> list[Row]:
    """For values that do not stand in the middles of even cells."""
    return [row._replace(x=row.x + shift.real, y=row.y + shift.imag) for row in rows]


def values_shown(board: Board, texts: Sequence[str], top: int) -> tuple[int, ...]:
    """From the text in each cell. A hole may show nothing."""
    written = ["", *map(str, range(1, top + 1))]
    for cell, text in enumerate(texts):
        if text not in written or (text and board.cells[cell] == HOLE):
            raise refuse(f"The cell at {place(board, cell)} shows {quoted(text)}.")
    pairs = zip(board.cells, texts, strict=True)
    return tuple(HOLE if value == HOLE else written.index(text) for value, text in pairs)
