"""A puzzle as it stands in a file."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.errors import Problem
from pipeline.puzzles.model import Board, Record


class Raw(NamedTuple):
    """Fields that a reader found, before a family has made sense of them."""

    line: int
    rows: Sequence[Sequence[str]] = ()
    extras: Record | None = None
    record: Record | None = None


class Entry(NamedTuple):
    board: Board
    file: str
    line: int

    def problem(self, cause: str, mend: str = "") -> Problem:
        return Problem(cause, mend, self.file, self.line)


def bad_line(line: int, cause: str, mend: str) -> Problem:
    return Problem(cause, mend, line=line)
