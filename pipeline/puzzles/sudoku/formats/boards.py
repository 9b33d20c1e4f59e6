"""Makes boards of what was read, and refuses those that were probably meant otherwise."""

from collections.abc import Sequence
from math import isqrt

from pipeline.errors import InputError, Problem, refuse
from pipeline.puzzles.model import CLASSIC, Board, Found, Record
from pipeline.puzzles.sudoku.codec import VALUES, to_board
from pipeline.puzzles.sudoku.formats.raw import Raw
from pipeline.puzzles.sudoku.formats.spelling import respelled
from pipeline.puzzles.sudoku.rules import SudokuRules
from pipeline.puzzles.sudoku.variants.classic import SIZES
from pipeline.puzzles.units import box_shapes

SEVERAL = 2


def found(raw: Raw, told: Record) -> Found | Problem:
    cells, symbols = respelled(raw.cells)
    facts = told | raw.extras if raw.extras else told
    try:
        if raw.extras and raw.extras.get("regions") and raw.extras.get("variant") == "diagonal":
            raise refuse("A jigsaw with diagonals is not supported.", "Take it out.")
        board = to_board(cells, facts)
        check_meant(board, facts)
    except InputError as error:
        return error.problems[0]._replace(line=_line_of_slip(raw, cells))
    return Found(raw.line, board, symbols)


def count_solutions(cells: Sequence[str], told: Record) -> int:
    """0, 1 or several, with boxes of whichever shape gives any."""
    for shape in dict.fromkeys(box_shapes(isqrt(len(cells)))):
        try:
            board = to_board(respelled(cells).cells, {"boxes": shape} | told)
        except InputError:
            continue
        if count := _count(board):
            return count
    return 0


def check_meant(board: Board, facts: Record) -> None:
    """A verdict of "no solution" would be wrong for a maze, or for boxes that were not drawn."""
    size, cells = board.size, board.cells
    if size == 9 and cells.count(0) == 1 and not cells[len(cells) // 2]:
        if all(len(set(row)) < size for row in board.in_rows(cells)):
            raise refuse("This looks like a maze, not a sudoku.", "Add --puzzle maze.")
        return
    usual, tall = box_shapes(size)
    if usual == tall or board.variant != CLASSIC or facts.get("boxes") or _count(board):
        return
    if _count(to_board([str(cell) for cell in cells], {"boxes": tall})) == 1:
        rows, _, columns = tall.partition("x")
        raise refuse(
            f"This grid has a solution only if its boxes are {rows} rows by {columns}.",
            f"Say which they are, in a line 'boxes {tall}' or 'boxes {usual}' above it"
            f' (in a record: "boxes": "{tall}").',
        )


def _count(board: Board) -> int:
    try:
        return len(SudokuRules().solve(board, SEVERAL))
    except InputError:  # so few givens that the search gave up
        return SEVERAL


def _line_of_slip(raw: Raw, cells: Sequence[str]) -> int:
    size = len(raw.row_lines)
    if size not in SIZES:
        return raw.line
    slips = (at for at, cell in enumerate(cells) if VALUES.get(cell, size + 1) > size)
    return raw.row_lines[next(slips, 0) // size]
