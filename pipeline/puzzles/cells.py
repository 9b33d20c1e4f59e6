"""A board's cells, listed and named."""

import json
from collections.abc import Sequence
from functools import lru_cache

from pipeline.errors import quoted, refuse
from pipeline.locales import Words, words_in
from pipeline.puzzles.model import CLASSIC, HOLE, Board


def spelled_out(board: Board) -> str:
    """Frozen: imported IDs and ledgers depend on it."""
    parts = (board.family, board.variant, board.columns, board.gap, board.regions, *board.cells)
    clues = [json.dumps(board.clues)] if board.clues else []
    return " ".join([*map(str, parts), *clues])


def real_cells(board: Board) -> list[int]:
    return [cell for cell, value in enumerate(board.cells) if value != HOLE]


def rows_with_holes(board: Board, values: Sequence[int]) -> list[list[int | None]]:
    """As a record has them, with None for no cell."""
    return board.in_rows([None if value == HOLE else value for value in values])


def cell_name(board: Board, cell: int, words: Words) -> str:
    return _name("cell.long", cell, board.columns, words)


def check_values(board: Board, least: int, most: int, mend: str) -> None:
    """Name the first cell that holds anything else."""
    if min(board.cells) < least or max(board.cells) > most:
        cell = next(at for at, value in enumerate(board.cells) if not least <= value <= most)
        where = cell_name(board, cell, words_in())
        raise refuse(f"This board cannot hold {board.cells[cell]} at {where}.", mend)


def check_plain(board: Board) -> None:
    """For a family with no variants, regions or clues."""
    if board.variant != CLASSIC:
        cause = f"There is no {board.family} variant {quoted(board.variant)}."
        raise refuse(cause, "Leave the variant out.")
    if board.regions or board.clues:
        raise refuse(f"No {board.family} board has regions or clues.", "Leave them out.")


def cell_list(board: Board, cells: Sequence[int], words: Words, last: str = "and") -> str:
    """Several cells, in the short form R1C2."""
    return words.joined([_name("cell.short", cell, board.columns, words) for cell in cells], last)


@lru_cache(4096)
def _name(key: str, cell: int, columns: int, words: Words) -> str:
    row, column = divmod(cell, columns)
    return words(key, row=row + 1, column=column + 1)
