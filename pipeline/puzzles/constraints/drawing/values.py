"""The digits in a grid's cells, written and read back."""

from collections.abc import Sequence

from pipeline.errors import quoted, refuse
from pipeline.figure import Row
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.drawing.lattice import mark_rows
from pipeline.puzzles.model import BLANK, HOLE, Board, DrawingOptions, Solution

DIGIT_WIDTH = 0.6  # in ems: enough for any built-in font, and for the signs of arithmetic
CELL_PER_TYPE = 1.36  # the least cell that holds a digit alone


def value_rows(
    board: Board,
    solution: Solution | None,
    options: DrawingOptions,
    pitch: float,
    size: float,
    shift: complex = 0,
) -> list[Row]:
    """`shift` moves them from the middles of even cells."""
    of_givens, of_answers = options.cell_roles
    givens = [str(value) if value > BLANK else "" for value in board.cells]
    rows = mark_rows(givens, board.columns, pitch, size, of_givens)
    if solution:
        pairs = zip(board.cells, solution, strict=True)
        answers = [str(value) if given == BLANK else "" for given, value in pairs]
        rows += mark_rows(answers, board.columns, pitch, size, of_answers)
    return [row._replace(x=row.x + shift.real, y=row.y + shift.imag) for row in rows]


def values_shown(board: Board, texts: Sequence[str], top: int) -> tuple[int, ...]:
    """From the text in each cell. A hole may show nothing."""
    written = ["", *map(str, range(1, top + 1))]
    for cell, text in enumerate(texts):
        if text not in written or (text and board.cells[cell] == HOLE):
            raise refuse(f"The cell at {place(board, cell)} shows {quoted(text)}.")
    pairs = zip(board.cells, texts, strict=True)
    return tuple(HOLE if value == HOLE else written.index(text) for value, text in pairs)
