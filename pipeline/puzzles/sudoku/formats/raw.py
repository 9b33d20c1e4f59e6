"""A sudoku's cells as a reader found them, before they are checked."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.puzzles.model import Record


class Raw(NamedTuple):
    line: int
    cells: Sequence[str]
    extras: Record | None = None  # a variant or regions that the file gives
