"""Boards that are written as rows of numbers."""

from collections.abc import Sequence

from pipeline.errors import quoted, refuse

MAX_DIGITS = 4


def to_number(field: str, what: str, mend: str) -> int:
    digits = field.removesuffix(".0")
    if not (digits.isdecimal() and len(digits) <= MAX_DIGITS):
        raise refuse(f"{quoted(field)} cannot be in {what}.", mend)
    return int(digits)


def check_rectangle(rows: Sequence[Sequence[object]], mend: str) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            cause = f"Row {number} has {len(row)} cells, but row 1 has {len(rows[0])}."
            raise refuse(cause, mend)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    width = max(len(field) for row in rows for field in row)
    return "\n".join(" ".join(field.rjust(width) for field in row) for row in rows)


def one_line(rows: Sequence[Sequence[str]]) -> str:
    return " / ".join(" ".join(row) for row in rows)
