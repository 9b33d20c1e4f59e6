"""A board's cells, listed and named."""

import json
from collections.abc import Sequence

from pipeline.locales import Words
from pipeline.puzzles.model import HOLE, Board


def spelled_out(board: Board) -> str:
    """Frozen: imported IDs and ledgers depend on it."""
    parts = (board.family, board.variant, board.columns, board.gap, board.regions, *board.cells)
    clues = [json.dumps(board.clues)] if board.clues else []
    return " ".join([*map(str, parts), *clues])


def real_cells(board: Board) -> list[int]:
    return [cell for cell, value in enumerate(board.cells) if value != HOLE]


def cell_name(board: Board, cell: int, words: Words) -> str:
    row, column = divmod(cell, board.columns)
    return words("cell.long", row=row + 1, column=column + 1)


def cell_list(board: Board, cells: Sequence[int], words: Words, last: str = "and") -> str:
    """Several cells, in the short form R1C2."""
    spots = (divmod(cell, board.columns) for cell in cells)
    names = [words("cell.short", row=row + 1, column=column + 1) for row, column in spots]
    return words.joined(names, last)
