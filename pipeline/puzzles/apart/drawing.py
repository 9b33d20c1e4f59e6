"""An Apart board as a figure, with the numbers still to place underneath."""

from functools import lru_cache
from math import ceil

from pipeline.errors import refuse
from pipeline.figure import MM, Box, Figure, Group, Item, Row, Shape, baseline
from pipeline.puzzles.apart.codec import to_board
from pipeline.puzzles.drawing.lattice import (
    borders,
    cell_texts,
    line_weights,
    type_size,
    value_rows,
)
from pipeline.puzzles.family import Drawing, Scan
from pipeline.puzzles.model import BLANK, HOLE, Board, DrawingOptions, Solution

BANK_PER_ROW = 10
BANK_LINE = 0.1  # of the figure's width
BANK_GAP = 0.025
BANK_TYPE = 0.058
LEAST_CELL = 6 * MM  # to write in
CELL_PER_TYPE = 1.7


def still_to_place(board: Board) -> list[int]:
    return [number for number in range(1, board.size + 1) if number not in board.cells]


def bank_height(board: Board) -> float:
    return BANK_GAP + ceil(board.cells.count(BLANK) / BANK_PER_ROW) * BANK_LINE


class ApartDrawing(Drawing):
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        side = width / board.columns
        size = type_size(side, options, 0.48)
        real = tuple(value != HOLE for value in board.cells)
        items: list[Item] = [_frame(real, board.columns, side, options)]
        items += value_rows(board, solution, options, side, size)
        height = side * board.rows
        if solution:
            return Figure(width, height, tuple(items))
        items += _bank(board, width, height + BANK_GAP * width, options)
        return Figure(width, height + bank_height(board) * width, tuple(items))

    def aspect(self, board: Board, solved: bool) -> float:
        return board.rows / board.columns + (0 if solved else bank_height(board))

    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        for_digits = board.columns * options.min_type * CELL_PER_TYPE
        if solved:
            return for_digits
        for_bank = BANK_PER_ROW * options.min_type * 1.5
        return max(for_digits, for_bank, board.columns * LEAST_CELL)

    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        board, width = _read_cells(like, scan), scan.width
        bank = Box(0, width * like.rows / like.columns, width, width * bank_height(like))
        if scan.text(bank) != "".join(map(str, still_to_place(board))):
            raise refuse("The numbers under the board are not those still to place.")
        return board

    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution:
        return _read_cells(board, scan).cells


def _read_cells(like: Board, scan: Scan) -> Board:
    pairs = zip(cell_texts(scan, like), like.cells, strict=True)
    fields = [text or ("x" if value == HOLE else "") for text, value in pairs]
    return to_board(like.in_rows(fields), like.gap)


def _bank(board: Board, width: float, top: float, options: DrawingOptions) -> list[Row]:
    numbers = [str(number) for number in still_to_place(board)]
    per_row = ceil(len(numbers) / ceil(len(numbers) / BANK_PER_ROW)) if numbers else 1
    pitch, size = width / BANK_PER_ROW, max(options.min_type, width * BANK_TYPE)
    rows = []
    for line, start in enumerate(range(0, len(numbers), per_row)):
        marks = numbers[start : start + per_row]
        y = baseline(top + (line + 0.5) * BANK_LINE * width, size)
        rows.append(Row((width - pitch * (len(marks) - 1)) / 2, y, pitch, marks, size, "answer"))
    return rows


@lru_cache(32)
def _frame(real: tuple[bool, ...], columns: int, side: float, options: DrawingOptions) -> Group:
    thin, heavy = line_weights(side, options)
    cells = [cell if exists else None for cell, exists in enumerate(real)]
    inner = Shape(borders(cells, columns, side, rim=False), thin)
    rim = Shape(borders([exists or None for exists in real], columns, side), heavy)
    return Group(0, 0, (inner, rim), shared=True)
