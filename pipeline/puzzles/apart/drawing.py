"""An Apart board as a figure, with the numbers still to place underneath."""

from functools import lru_cache
from math import ceil

from pipeline.figure import Figure, Group, Item, Row, Shape, baseline
from pipeline.puzzles.lattice import borders, line_weights, mark_rows, type_size
from pipeline.puzzles.model import BLANK, HOLE, Board, DrawingOptions, Solution

BANK_PER_ROW = 10
BANK_LINE = 0.1  # of the figure's width
BANK_GAP = 0.025
BANK_TYPE = 0.058


def still_to_place(board: Board) -> list[int]:
    return [number for number in range(1, board.size + 1) if number not in board.cells]


def bank_height(board: Board) -> float:
    return BANK_GAP + ceil(board.cells.count(BLANK) / BANK_PER_ROW) * BANK_LINE


def draw(board: Board, width: float, options: DrawingOptions, solution: Solution | None) -> Figure:
    side = width / board.columns
    size = type_size(side, options, 0.48)
    givens = [str(value) if value > BLANK else "" for value in board.cells]
    real = tuple(value != HOLE for value in board.cells)
    items: list[Item] = [_frame(real, board.columns, side, options)]
    items += mark_rows(givens, board.columns, side, size, "bold")
    height = side * board.rows
    if solution:
        answers = [str(v) if g == BLANK else "" for g, v in zip(board.cells, solution, strict=True)]
        items += mark_rows(answers, board.columns, side, size, "regular")
        return Figure(width, height, tuple(items))
    items += _bank(board, width, height + BANK_GAP * width, options)
    return Figure(width, height + bank_height(board) * width, tuple(items))


def _bank(board: Board, width: float, top: float, options: DrawingOptions) -> list[Row]:
    numbers = [str(number) for number in still_to_place(board)]
    per_row = ceil(len(numbers) / ceil(len(numbers) / BANK_PER_ROW)) if numbers else 1
    pitch, size = width / BANK_PER_ROW, max(options.min_type, width * BANK_TYPE)
    rows = []
    for line, start in enumerate(range(0, len(numbers), per_row)):
        marks = numbers[start : start + per_row]
        y = baseline(top + (line + 0.5) * BANK_LINE * width, size)
        rows.append(Row((width - pitch * (len(marks) - 1)) / 2, y, pitch, marks, size))
    return rows


@lru_cache(32)
def _frame(real: tuple[bool, ...], columns: int, side: float, options: DrawingOptions) -> Group:
    thin, heavy = line_weights(side, options)
    cells = [cell if exists else None for cell, exists in enumerate(real)]
    inner = Shape(borders(cells, columns, side, rim=False), thin)
    rim = Shape(borders([exists or None for exists in real], columns, side), heavy)
    return Group(0, 0, (inner, rim), shared=True)
