"""Boards written as rows of numbers: one row a line, or one board a line with `/` between rows."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence

from pipeline.errors import Problem, quoted, refuse
from pipeline.puzzles.family import Notation
from pipeline.puzzles.formats.fields import bare_title, found_at, plain_lines
from pipeline.puzzles.formats.number_rows import blocks_in
from pipeline.puzzles.model import Board, Found, Record, Solution

MAX_DIGITS = 4
CELL_TYPES = (int, float, str, type(None))

Rows = Sequence[Sequence[object]]  # numbers from a record, or fields from a file


class NumberGrids(Notation):
    setting = ""  # an option that a file may set, in a line like "gap 3"
    title = ""  # a pattern for the headings that name the family
    has_blanks = False  # so that an empty field, a dash or # may be a cell

    @abstractmethod
    def to_board(self, rows: Rows, told: Record) -> Board: ...

    @abstractmethod
    def to_rows(self, board: Board, values: Sequence[int]) -> list[list[str]]: ...

    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        for block in blocks_in(plain_lines(text), self.setting, self.has_blanks, told):
            if isinstance(block, Problem):
                yield block
            else:
                yield found_at(block.line, self.to_board, block.rows, told | block.settings)

    def variant_named(self, heading: str) -> str | None:
        return "" if self.title and re.fullmatch(self.title, bare_title(heading)) else None

    def as_line(self, board: Board) -> str:
        return " / ".join(map(" ".join, self.to_rows(board, board.cells)))

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        rows = self.to_rows(board, solution or board.cells)
        width = max(len(field) for row in rows for field in row)
        return "\n".join(" ".join(field.rjust(width) for field in row) for row in rows)


def to_number(field: object, what: str, mend: str) -> int:
    if type(field) is int and 0 <= field < 10**MAX_DIGITS:
        return field
    digits = re.sub(r"[.,]0+$", "", str(field))
    if not (digits.isdecimal() and len(digits) <= MAX_DIGITS):
        raise refuse(f"{quoted(field)} cannot be in {what}.", mend)
    return int(digits)


def check_rectangle(rows: Rows, mend: str) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}."
            raise refuse(cause, mend)


def rows_of(record: Record) -> Rows:
    """A record's givens, which may also be one text with `/` between its rows."""
    givens = record["givens"]
    if isinstance(givens, str) and givens:
        return [row.split() for row in givens.split("/")]
    rows = givens if isinstance(givens, list | tuple) else ()
    are_rows = all(isinstance(row, list | tuple | str) for row in rows)
    if not (rows and are_rows and all(type(cell) in CELL_TYPES for row in rows for cell in row)):
        mend = "Write a list of rows, each of them a list of numbers."
        raise refuse(f"'givens' cannot be {quoted(givens)}.", mend)
    return rows
