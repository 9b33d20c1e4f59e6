"""What the readers find in a file, before it is checked."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.errors import Problem, listed
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.variants.classic import SIZES

LENGTHS = tuple(size * size for size in SIZES)
LENGTH_MEND = f"A puzzle on one line has {listed(LENGTHS)} cells."


class Raw(NamedTuple):
    """A sudoku's cells, as they are written."""

    line: int
    cells: Sequence[str]
    extras: Record | None = None  # a variant, regions or boxes that the file gives
    row_lines: Sequence[int] = ()  # where each row of a grid is


class Row(NamedTuple):
    """A line of a grid."""

    line: int
    cells: list[str]
    text: str
    fields: list[str] | None = None  # in a table, with the empty ones
    maybe_rule: bool = False  # one mark repeated: blanks, if the other rows use it so


class Heading(NamedTuple):
    """Words, which end a grid."""

    line: int
    text: str
    fields: list[str] | None = None


class Gap(NamedTuple):
    """An empty line or a rule, which may fall inside a grid."""

    line: int
    is_rule: bool = False


Item = Raw | Row | Heading | Gap | Problem
