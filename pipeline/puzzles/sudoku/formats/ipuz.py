"""The ipuz format."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from pipeline.errors import refuse
from pipeline.puzzles.fields import RESAVE
from pipeline.puzzles.model import BEYOND, Puzzle, Record
from pipeline.puzzles.sudoku.codec import DIGITS
from pipeline.puzzles.sudoku.formats.sdm import check_classic
from pipeline.puzzles.sudoku.kinds import BY_BOARD

UNSUPPORTED_RULES = ("cages", "operators")


def to_record(document: Record) -> Record:
    kind = str(document.get("kind", "sudoku")).lower()
    if "sudoku" not in kind or any(document.get(rule) for rule in UNSUPPORTED_RULES):
        raise refuse("This ipuz file is not a plain sudoku.", "Only sudoku can be read.")
    rows, blank = document["puzzle"], str(document.get("empty", 0))
    if not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        raise refuse("The rows of this ipuz puzzle do not make a square.", RESAVE)
    charset = str(document.get("charset", ""))
    numbers = {symbol: str(number) for number, symbol in enumerate(charset, 1)}

    def field(cell: Any) -> str:
        cell = (
            cell.get("given", cell.get("value", cell.get("cell")))
            if isinstance(cell, dict)
            else cell
        )
        text = str(cell).removesuffix(".0")
        return "." if cell is None or text == blank else numbers.get(text, text)

    extras = {"variant": "diagonal"} if document.get("diagonals") else {}
    return {"family": "sudoku", "givens": [field(c) for row in rows for c in row], **extras}


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    """An ipuz document holds one puzzle, so several come as one document a line."""
    for puzzle in puzzles:
        board = puzzle.board
        check_classic(board, "ipuz")
        symbols = DIGITS[: board.size]
        values = [0, *(int(symbol) if symbol.isdigit() else symbol for symbol in symbols)]
        document = {
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/sudoku#1"],
            "uniqueid": puzzle.id,
            "difficulty": BY_BOARD[board.size, board.variant].levels.get(
                puzzle.grade.level or 0, BEYOND
            ),
            "charset": symbols,
            "boxes": True,
            "puzzle": board.in_rows([values[value] for value in board.cells]),
            "solution": board.in_rows([values[value] for value in puzzle.solution]),
        }
        yield json.dumps(document) + "\n"
