"""Searches a table for the squares in which its digits lie."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pipeline.errors import Problem
from pipeline.puzzles.formats.fields import WORKBOOK, bad_line, column_name
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.formats.boards import count_solutions
from pipeline.puzzles.sudoku.formats.lines import is_cell
from pipeline.puzzles.sudoku.formats.raw import Heading, Raw, Row
from pipeline.puzzles.sudoku.formats.spelling import is_blank
from pipeline.puzzles.sudoku.variants.classic import SIZES

REACH = 3  # how far apart the digits of one grid are taken to lie, at most
MAX_GRIDS = 5000  # that must be searched for, in one table
MEND = (
    "Write '.' in its empty corner cells, check it for a slip, and leave an empty row and column"
    " between it and other numbers."
)


class Square(NamedTuple):
    top: int
    left: int
    size: int

    @property
    def mask(self) -> int:
        return ((1 << self.size) - 1) << self.left


def suits(cells: Sequence[str]) -> bool:
    """Could these be no smaller grid's marks?"""
    marks = {cell for cell in cells if cell.isalnum() and cell not in "0xX"}
    smaller = max((size for size in SIZES if size * size < len(cells)), default=0)
    return len(marks) > smaller or any(m.isdecimal() and int(m[:2]) > smaller for m in marks)


def is_ragged(rows: Sequence[list[str]]) -> bool:
    """Some programs drop the empty fields that end a row, but then they drop them all."""
    return len(set(map(len, rows))) > 1 and any(row[-1:] == [""] for row in rows)


class Table:
    """Each row's cells and words are kept as bits, one for each column."""

    def __init__(self, lines: Sequence[Row | Heading], told: Record) -> None:
        self.told = told
        self.numbers = [line.line for line in lines]
        self.rows = [line.fields or [] for line in lines]
        if told.get(WORKBOOK):  # which does not keep the empty rows that end a sheet
            self.rows += [[]] * max(SIZES)
            self.numbers += range(self.numbers[-1] + 1, self.numbers[-1] + 1 + max(SIZES))
        self.cells, self.taken = [0] * len(self.rows), [0] * len(self.rows)
        for at, fields in enumerate(self.rows):
            is_heading = at < len(lines) and isinstance(lines[at], Heading)
            for column, field in enumerate(fields):
                follows_word = is_heading and column and not is_cell(fields[column - 1])
                if field and is_cell(field) and not follows_word:  # as in "Level", "3"
                    self.cells[at] |= 1 << column
                elif field:
                    self.taken[at] |= 1 << column

    def grids(self) -> list[Raw | Problem]:
        """In reading order, by their top-left corners."""
        found: list[tuple[tuple[int, int], Raw | Problem]] = []
        for row in range(len(self.rows)):
            while self.cells[row]:  # each turn takes at least the first cell away
                if len(found) == MAX_GRIDS:
                    cause = f"This table has more than {MAX_GRIDS:,} groups of numbers."
                    return [bad_line(self.numbers[row], cause, "Split it here.")]
                column = (self.cells[row] & -self.cells[row]).bit_length() - 1
                if square := self._square(row, column):
                    found.append(((square.top, square.left), self._take(square)))
                else:
                    found.append(((row, column), self._give_up(row, column)))
        return [each for _, each in sorted(found, key=lambda pair: pair[0])]

    def _square(self, row: int, column: int) -> Square | None:
        """A grid with an empty edge could lie in several places, of which one must be proper."""
        squares = [
            Square(top, left, size)
            for size in SIZES
            for top in range(max(0, row - size + 1), min(row, len(self.rows) - size) + 1)
            for left in range(max(0, column - size + 1), column + 1)
        ]
        counts = {each: self._count(each) for each in squares if self._stands_clear(each)}
        most = max((n for each, n in counts.items() if self._is_likely(each, n)), default=0)
        best = [each for each, n in counts.items() if n == most and self._is_likely(each, n)]
        if sure := [each for each in best if self._is_filled_out(each)]:
            return sure[0]
        best = [each for each in best if self._may_have_empty_edge(each)]
        solutions = [count_solutions(self._fields(each), self.told) for each in best]
        return best[solutions.index(1)] if sum(solutions) == 1 else None

    def _stands_clear(self, square: Square) -> bool:
        """No word is in it, and no digit touches it."""
        top, _, size = square
        mask = square.mask
        wider = mask | mask << 1 | mask >> 1
        for at in range(max(0, top - 1), min(len(self.rows), top + size + 1)):
            is_inside = top <= at < top + size
            if self.cells[at] & (wider ^ mask if is_inside else wider):
                return False
            if is_inside and self.taken[at] & mask:
                return False
        return True

    def _count(self, square: Square) -> int:
        rows = self.cells[square.top : square.top + square.size]
        return sum((bits & square.mask).bit_count() for bits in rows)

    def _is_likely(self, square: Square, count: int) -> bool:
        if count < square.size**2 / 5:
            return False
        fields = self._fields(square)
        highest = max((int(field) for field in fields if field.isdecimal()), default=0)
        return highest <= square.size and suits(fields)

    def _is_filled_out(self, square: Square) -> bool:
        """Something stands on each of its four edges, and no row has lost a field."""
        fields, size = self._fields(square), square.size
        if is_ragged(self.rows[square.top : square.top + size]):
            return False
        edges = (fields[:size], fields[-size:], fields[::size], fields[size - 1 :: size])
        return all(map(any, edges))

    def _may_have_empty_edge(self, square: Square) -> bool:
        """A grid that marks all its blanks has lost a row or a column, if an edge is empty."""
        fields, size = self._fields(square), square.size
        filled = [divmod(at, size) for at, field in enumerate(fields) if field]
        rows, columns = ({spot[axis] for spot in filled} for axis in (0, 1))
        return len(filled) < len(rows) * len(columns) or not any(
            map(is_blank, filter(None, fields))
        )

    def _fields(self, square: Square) -> list[str]:
        top, left, size = square
        rows = (row[left : left + size] for row in self.rows[top : top + size])
        return [field for row in rows for field in row + [""] * (size - len(row))]

    def _take(self, square: Square) -> Raw:
        rows = range(square.top, square.top + square.size)
        for at in rows:
            self.cells[at] &= ~square.mask
            self.taken[at] |= square.mask
        numbers = [self.numbers[at] for at in rows]
        return Raw(numbers[0], self._fields(square), None, numbers)

    def _give_up(self, row: int, column: int) -> Problem:
        """Takes away the digits that lie together with this one."""
        spots = [(row, column)]
        self.cells[row] &= ~(1 << column)
        for down, across in spots:
            rows = range(max(0, down - REACH), min(len(self.rows), down + REACH + 1))
            for at, near in product(rows, range(max(0, across - REACH), across + REACH + 1)):
                if self.cells[at] >> near & 1:
                    self.cells[at] &= ~(1 << near)
                    spots.append((at, near))
        rows_used, columns = zip(*spots, strict=True)
        first = f"{column_name(min(columns))}{self.numbers[min(rows_used)]}"
        last = f"{column_name(max(columns))}{self.numbers[max(rows_used)]}"
        cause = f"It cannot be told where a grid lies among the cells from {first} to {last}."
        if len(spots) < SIZES[0]:
            cause = f"Cell {first} holds a mark that is in no grid."
            return bad_line(self.numbers[row], cause, "Remove it, or write a word with it.")
        return bad_line(self.numbers[row], cause, MEND)
