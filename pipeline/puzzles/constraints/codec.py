"""What the records of cages, sums and signs share."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt
from typing import Any

from pipeline.errors import quoted, refuse
from pipeline.puzzles.cells import rows_with_holes
from pipeline.puzzles.constraints.boards.checks import COUNTING, check_size
from pipeline.puzzles.constraints.table import ADD, EQUALS
from pipeline.puzzles.family import Codec
from pipeline.puzzles.formats.number_grids import check_rectangle
from pipeline.puzzles.formats.other_rules import other_rule
from pipeline.puzzles.model import BLANK, CLASSIC, HOLE, Board, Record, Solution
from pipeline.puzzles.units import Cells

DIGITS = 9
BLANKS = ("", ".", "0", "_", "-", "*", "?")
HOLES = ("x", "#", "none", "null")
LAYOUTS = ("regions", "diagonal", "diagonals", "zones")
WHOLE = re.compile(r"-?\d{1,18}")
CAGE_FORM = 'Write each like {"cells": [0, 1], "total": 9}.'
ROWS_FORM = "Write a list of rows, with null for no cell and 0 for a blank."


def text_of(value: object) -> str:
    """A field as it was meant, whatever a spreadsheet made of it."""
    return str(value).strip().lower().removesuffix(".0")


def whole(value: object, what: str, mend: str = "Write a whole number.") -> int:
    if type(value) is int:
        return value
    if not WHOLE.fullmatch(text := text_of(value)):
        raise refuse(f"{what} cannot be {quoted(value)}.", mend)
    return int(text)


def digit_at(field: object, row: int, column: int, top: int, *, holes: bool = False) -> int:
    """Rows and columns count from 0."""
    text = text_of(field)
    if text in HOLES:
        return HOLE if holes else BLANK
    if text in BLANKS:
        return BLANK
    if text not in map(str, range(1, top + 1)):
        cause = f"Row {row + 1}, column {column + 1} cannot hold {quoted(field)}."
        raise refuse(cause, f"Use 1 to {top}, and '.' or 0 for a blank.")
    return int(text)


def check_rules(record: Record, family: str, own: Sequence[str], *variants: str) -> None:
    """Refuse a record that has rules besides its family's `own`."""
    variant = text_of(record.get("variant") or CLASSIC)
    is_known = variant in (CLASSIC, family, *variants)
    if rule := other_rule(record, own, LAYOUTS) if is_known else variant:
        raise refuse(f"A {family} with {quoted(rule)} is not supported.", "Take it out.")


def listed_under(record: Record, family: str, key: str, form: str) -> Sequence[Any]:
    value = record.get(key)
    if not isinstance(value, list | tuple):
        cause = f"'{key}' cannot be {quoted(value)}." if value else f"This {family} has no '{key}'."
        raise refuse(cause, f"List them. {form}")
    return value


def cage_ops(record: Record) -> set[str]:
    """Empty text stands for a cage that has none."""
    cages = record.get("cages")
    objects = (each for each in cages if isinstance(each, dict)) if isinstance(cages, list) else ()
    return {text_of(cage.get("op") or "") for cage in objects}


def starts_black(record: Record) -> bool:
    """Is its first row all null, as a kakuro's is?"""
    match record.get("givens"):
        case [[None, *others], *_]:
            return all(each is None for each in others)
    return False


def sums_in(record: Record, family: str) -> tuple[tuple[Cells, int], ...]:
    """For a family whose cages only add."""
    cages = sorted(cages_in(record, family))
    for cells, _, op in cages:
        if op not in ("", ADD) and (op, len(cells)) != (EQUALS, 1):
            cause = f"A {family} has only sums, so no 'op' can be {quoted(op)}."
            raise refuse(cause, "If it is a calcudoku, make that its 'family'.")
    return tuple((cells, total) for cells, total, _ in cages)


def cages_in(record: Record, family: str) -> Iterator[tuple[Cells, int, str]]:
    """Each one's cells, total and `op` as written."""
    for number, cage in enumerate(listed_under(record, family, "cages", CAGE_FORM), 1):
        name = f"Number {number} of 'cages'"
        fields = {text_of(k): v for k, v in cage.items()} if isinstance(cage, dict) else {}
        if not isinstance(fields.get("cells"), list | tuple) or "total" not in fields:
            raise refuse(f"{name} needs a list of 'cells' and a 'total'.", CAGE_FORM)
        mend = f"Write one number for each. {COUNTING}"
        cells = sorted(whole(cell, f"{name}: a cell", mend) for cell in fields["cells"])
        total = whole(fields["total"], f"{name}: its total")
        yield tuple(cells), total, text_of(fields.get("op") or "")


def cage_records(board: Board) -> list[Record]:
    names = ("cells", "total", "op")
    return [dict(zip(names, (list(cells), *rest), strict=False)) for cells, *rest in board.clues]


def square_cells(
    record: Record, family: str, sizes: Sequence[int], caged: int = 0
) -> tuple[int, Cells]:
    """The size and givens. With none, the size is the record's, or that of its `caged` cells."""
    givens, stated = record.get("givens"), record.get("size")
    fields = _fields(givens) if givens else []
    if stated and not fields:
        size = whole(re.sub(r"^(\d+) ?[x×] ?\1$", r"\1", text_of(stated)), "The size")
    elif count := len(fields) or caged:
        size = (isqrt(4 * count) + 1) // 2  # the nearest, so that a slip is named as one
    else:
        raise refuse(f"This {family} has neither 'givens' nor 'size'.", "Add one of them.")
    check_size(family, size, sizes)
    if givens and len(fields) != size * size:
        cause = f"These givens have {len(fields)} cells, where {size}x{size} needs {size * size}."
        raise refuse(cause, "Write one for each cell, with '.' for a blank.")
    fields = fields or [BLANK] * size**2
    return size, tuple(digit_at(field, *divmod(at, size), size) for at, field in enumerate(fields))


def _fields(givens: object) -> list[object]:
    if isinstance(givens, str):
        return list(re.sub(r"[\s/|,]", "", givens))
    if not isinstance(givens, list | tuple):
        mend = "Write it in quotes with one character for each cell, or as a square of rows."
        raise refuse(f"'givens' cannot be {quoted(givens)}.", mend)
    if all(isinstance(row, list | tuple | str) and len(row) > 1 for row in givens):
        check_rectangle(givens, "Give every row one entry for each cell.")
        return [field for row in givens for field in row]
    return list(givens)


def holed_cells(givens: object, family: str) -> tuple[int, Cells]:
    """The columns and cells of a list of rows."""
    rows = givens if isinstance(givens, list | tuple) else ()
    if not (rows and all(isinstance(row, list | tuple | str) and row for row in rows)):
        raise refuse(f"A {family}'s 'givens' cannot be {quoted(givens)}.", ROWS_FORM)
    check_rectangle(rows, ROWS_FORM)
    return len(rows[0]), tuple(
        digit_at(field, down, across, DIGITS, holes=True)
        for down, row in enumerate(rows)
        for across, field in enumerate(row)
    )


class SquareCodec(Codec):
    """Givens and solutions as in sudoku: one character a cell."""

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return "".join(str(value or ".") for value in solution)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return square_cells({"givens": value}, board.family, [board.size])[1]


class RowsCodec(Codec):
    """Givens and solutions as rows, with null for no cell."""

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return rows_with_holes(board, solution)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return holed_cells(value, board.family)[1]
