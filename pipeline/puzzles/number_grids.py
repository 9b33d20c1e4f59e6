"""Boards written as rows of numbers: one row a line, or one board a line with `/` between rows."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.errors import Problem, quoted, refuse
from pipeline.puzzles.family import Notation
from pipeline.puzzles.fields import (
    COMMENT,
    SEPARATOR_HINT,
    WORDS,
    found_at,
    is_rule,
    plain_lines,
    split_fields,
)
from pipeline.puzzles.model import Board, Found, Record, Solution

MAX_DIGITS = 4
ROW = re.compile(r"[\s\d.,;xX_?|\"'{}\[\]()-]+")

Rows = Sequence[Sequence[object]]  # numbers from a record, or fields from a file


class NumberGrids(Notation):
    setting = ""  # an option that a file may set, in a line like "gap 3"

    @abstractmethod
    def to_board(self, rows: Rows, told: Record) -> Board: ...

    @abstractmethod
    def to_rows(self, board: Board, values: Sequence[int]) -> list[list[str]]: ...

    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        for line, rows, settings in _rejoined(_blocks(plain_lines(text), self.setting)):
            yield found_at(line, self.to_board, _trimmed(rows), told | settings)

    def as_line(self, board: Board) -> str:
        return " / ".join(map(" ".join, self.to_rows(board, board.cells)))

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        rows = self.to_rows(board, solution or board.cells)
        width = max(len(field) for row in rows for field in row)
        return "\n".join(" ".join(field.rjust(width) for field in row) for row in rows)


def to_number(field: object, what: str, mend: str) -> int:
    if type(field) is int and 0 <= field < 10**MAX_DIGITS:
        return field
    digits = str(field).removesuffix(".0")
    if not (digits.isdecimal() and len(digits) <= MAX_DIGITS):
        raise refuse(f"{quoted(field)} cannot be in {what}.", mend)
    return int(digits)


def check_rectangle(rows: Rows, mend: str) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}."
            raise refuse(cause, mend)


class _Block(NamedTuple):
    line: int
    rows: list[list[str]]
    settings: Record


def _blocks(lines: Sequence[str], setting: str) -> list[_Block]:
    """Blank lines and headings part one board from the next."""
    pattern = re.compile(rf"\b{setting}\s*[=:]?\s*(\d{{1,3}})\b", re.IGNORECASE)
    blocks: list[_Block] = []
    rows: list[list[str]] = []
    settings: Record = {}
    for number, whole in enumerate(lines, 1):
        line, own = COMMENT.sub("", whole), {}
        if setting and (match := pattern.search(line)):
            line, own = pattern.sub("", line), {setting: int(match[1])}
        is_comment = whole.strip() and not line.strip() and not own
        if is_comment or is_rule(line) or SEPARATOR_HINT.fullmatch(line):
            continue
        fields = split_fields(line)
        if line.count("/") > 1 and ROW.fullmatch(line.replace("/", " ")):
            parts = [_cells(split_fields(row)) for row in line.split("/")]
            blocks.append(_Block(number, parts, settings | own))
            rows = []
        elif _is_heading(line, fields):
            rows, settings = [], own or settings
        else:
            if not rows:
                blocks.append(_Block(number, rows, settings))
            rows.append(_cells(fields))
    return blocks


def _is_heading(line: str, fields: list[str]) -> bool:
    """A row with one stray word is still a row, so that its board is refused and not cut short."""
    cells = sum(bool(ROW.fullmatch(field)) for field in fields)
    return not any(fields) or (bool(WORDS.search(line)) and (cells < 3 or cells < len(fields) - 1))


def _cells(fields: list[str]) -> list[str]:
    """A row may run its one-character cells together."""
    return list(fields[0]) if len(fields) == 1 and fields[0] != "-1" else fields


def _rejoined(blocks: list[_Block]) -> list[_Block]:
    """Double spacing leaves every row on its own."""
    if len(blocks) > 1 and all(len(block.rows) == 1 for block in blocks):
        return [blocks[0]._replace(rows=[block.rows[0] for block in blocks])]
    return blocks


def _trimmed(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """Drop a spreadsheet's empty outer columns, unless empty fields stand for blanks."""
    stripped = [" ".join(field or "\0" for field in row).strip("\0 ").split() for row in rows]
    even = len({len(row) for row in stripped}) == 1 and not any("\0" in row for row in stripped)
    return stripped if even else rows
