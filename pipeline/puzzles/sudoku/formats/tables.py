"""Finds the grids in a table, where an empty field may be a blank or lie outside any grid."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pipeline.errors import Problem
from pipeline.puzzles.formats.fields import WORKBOOK
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.formats.boards import count_solutions
from pipeline.puzzles.sudoku.formats.lines import is_cell
from pipeline.puzzles.sudoku.formats.raw import Heading, Raw, Row
from pipeline.puzzles.sudoku.formats.table_search import Table, is_ragged, suits
from pipeline.puzzles.sudoku.variants.classic import SIZES

MAX_SPACER_ROWS = 3


def read(lines: Sequence[Row | Heading], told: Record) -> Iterator[Raw | Problem]:
    """Grids that fill the table are read as they stand. Others must be searched for."""
    lines = _without_labels(lines)
    pieces = [list(group) for _, group in groupby(lines, lambda line: isinstance(line, Row))]
    blocks = [[row for row in piece if isinstance(row, Row)] for piece in pieces]
    stacks = [_stacked(rows, told) for rows in blocks if any(any(_fields(row)) for row in rows)]
    grids = [grid for stack in stacks for grid in stack]
    if all(stacks) and all(suits(grid.cells) for grid in grids):
        return iter(grids)
    found = Table(lines, told).grids()
    is_sparse = all(isinstance(each, Problem) for each in found) and all(map(_is_spread, grids))
    return iter(grids if is_sparse and all(stacks) else found)


def _is_spread(grid: Raw) -> bool:
    """Its marks reach too far to be a smaller grid's."""
    size = len(grid.row_lines)
    spots = [divmod(at, size) for at, cell in enumerate(grid.cells) if cell]
    reach = max((max(axis) - min(axis) + 1 for axis in zip(*spots, strict=True)), default=size)
    return not any(reach <= smaller < size for smaller in SIZES)


def _fields(line: Row | Heading) -> list[str]:
    return line.fields or []


def _without_labels(lines: Sequence[Row | Heading]) -> list[Row | Heading]:
    """Column names such as A to I or 0 to 8, with the row names that go with them."""
    lines = list(lines)
    for at, line in enumerate(lines):
        names = [field for field in _fields(line) if field]
        size = len(names)
        if size not in SIZES or not _is_count(names):
            continue
        left = _fields(line).index(names[0])
        body = lines[at + 1 : at + 1 + size]
        beside = ["".join(_fields(row)[left - 1 : left]) for row in body]
        has_row_names = left > 0 and len(beside) == size and _is_count(beside)
        if has_row_names or (at == 0 and len(lines) == size + 1 and names[0] != "1"):
            lines[at] = Heading(line.line, line.text, ["name"] * (left + size))
        if has_row_names:
            for below, row in enumerate(body, at + 1):
                fields = _fields(row)
                lines[below] = row._replace(fields=[*fields[: left - 1], "name", *fields[left:]])
    return lines


def _is_count(names: list[str]) -> bool:
    counts = ([str(n) for n in range(start, start + len(names))] for start in (0, 1))
    return names in counts or names == [chr(ord("A") + n) for n in range(len(names))]


def _stacked(rows: list[Row], told: Record) -> list[Raw]:
    """The grids, if they are as wide as the table and evenly spaced down all of it."""
    size = max(len(_fields(row)) for row in rows)
    if size - 1 in SIZES and not any(any(_fields(row)[size - 1 :]) for row in rows):
        size -= 1  # every row ends in a separator
    if size not in SIZES:
        return []
    for spacers in range(MAX_SPACER_ROWS, -1, -1):
        stride = size + spacers
        tops = range(0, len(rows), stride)
        is_whole = len(rows) % stride == size % stride or (len(tops) > 1 and not len(rows) % stride)
        between = (row for top in tops for row in rows[top + size : top + stride])
        if is_whole and not any(any(_fields(row)) for row in between):
            grids = [rows[top : top + size] for top in tops]
            if all(_is_sound(grid, len(grids) > 1, told) for grid in grids):
                return [_raw(grid) for grid in grids]
    return []


def _raw(rows: list[Row]) -> Raw:
    size = len(rows)
    cells = [cell for row in rows for cell in (_fields(row) + [""] * size)[:size]]
    return Raw(rows[0].line, cells, None, [row.line for row in rows])


def _is_sound(rows: list[Row], is_one_of_several: bool, told: Record) -> bool:
    """Where the layout leaves room for a slip, the grid must be a proper puzzle."""
    fields, size = [_fields(row) for row in rows], len(rows)
    has_empty_row = not (any(fields[0]) and any(fields[-1]))
    has_empty_column = not (
        any(each[0] for each in fields) and any(any(each[size - 1 :]) for each in fields)
    )
    if told.get(WORKBOOK) and (has_empty_row or has_empty_column):
        return False  # a workbook does not say where its empty cells end
    cells = _raw(rows).cells
    if is_ragged(fields) or (has_empty_row and is_one_of_several):
        return all(map(is_cell, cells)) and count_solutions(cells, told) == 1
    return True
