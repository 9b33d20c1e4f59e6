"""A board's cells, listed and named."""

import json
from collections.abc import Sequence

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


def cell_name(board: Board, cell: int, words: Words) -> str:
    row, column = divmod(cell, board.columns)
    return words("cell.long", row=row + 1, column=column + 1)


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
    spots = (divmod(cell, board.columns) for cell in cells)
    names = [words("cell.short", row=row + 1, column=column + 1) for row, column in spots]
    return words.joined(names, last)
