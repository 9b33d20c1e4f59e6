r"""Kakuro as text: `16\7` has a sum down and a sum across, `#` has none, and `.` is a blank."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from pipeline.errors import quoted, refuse
from pipeline.puzzles.constraints.codec import digit_at, starts_black
from pipeline.puzzles.constraints.notation import GridNotation, Line
from pipeline.puzzles.formats.fields import is_rule, separator_of
from pipeline.puzzles.formats.number_grids import check_rectangle
from pipeline.puzzles.kakuro.codec import KakuroCodec
from pipeline.puzzles.kakuro.rules import bare_board, with_sums
from pipeline.puzzles.kakuro.runs import Head, sums_of
from pipeline.puzzles.kakuro.table import DIGITS, NAME
from pipeline.puzzles.model import HOLE, Board, Record, Solution

BLACK = r"(?:(\d{1,3})|[-.xX*]*)\\(?:(\d{1,3})|[-.xX*]*)|[#xX*]+"
SUM_ACROSS = r"\\0*[1-9]"
BETWEEN_ROWS = " / "
FORM = "Write '.' for a white cell, '#' for a black one, and its sums like 16\\7, 16\\ or \\7."


class KakuroNotation(GridNotation):
    name, codec = NAME, KakuroCodec()
    phrase = "kakuros?|cross sums"

    def grids(self, lines: list[Line]) -> Iterator[list[Line]]:
        """A grid begins with a row of sums down, and none across."""
        grid: list[Line] = []
        for line in (each for each in lines if any(_fields(each.text)) and not _is_rule(each.text)):
            if grid and (
                BETWEEN_ROWS in line.text + grid[0].text
                or (_is_top(line) and any(map(_is_top, grid)))
            ):
                yield grid
                grid = []
            grid.append(line)
        yield from [grid] * bool(grid)

    def to_board(self, lines: Sequence[Line], told: Record) -> Board:
        rows = [_fields(row) for line in lines for row in line.text.split(BETWEEN_ROWS)]
        if any("" in row for row in rows) or "\t" in lines[0].text:  # a sheet's rows end anywhere
            columns = filter(any, zip_longest(*rows, fillvalue=""))
            rows = [list(row) for row in zip(*columns, strict=True)]
        if not any("\\" in field for row in rows for field in row):
            raise refuse("This is no kakuro: it shows no sums.", FORM)
        check_rectangle(rows, FORM)
        cells, sums = [], {}
        for cell, field in enumerate(field for row in rows for field in row):
            row, column = divmod(cell, len(rows[0]))
            if black := re.fullmatch(BLACK, field):
                for is_across, total in zip((False, True), black.groups(), strict=True):
                    if total and int(total):
                        sums[Head(cell, is_across)] = int(total)
            elif len(field) > 1:
                cause = f"Row {row + 1}, column {column + 1} cannot hold {quoted(field)}."
                raise refuse(cause, FORM)
            cells.append(HOLE if black else digit_at(field, row, column, DIGITS))
        return with_sums(bare_board(len(rows[0]), tuple(cells)), sums)

    def as_line(self, board: Board) -> str:
        rows = _marks(board, board.cells)
        return BETWEEN_ROWS.join(" ".join(map(str.strip, row)) for row in rows)

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        return "\n".join(" ".join(row).rstrip() for row in _marks(board, solution or board.cells))

    def owns(self, record: Record) -> bool:
        return "cages" in record and starts_black(record)


def _fields(text: str) -> list[str]:
    text = text.replace('"', "")
    if separator := separator_of(text):
        fields = [field.strip() for field in text.split(separator)]
        if not any(" " in field for field in fields):
            return fields
    return re.sub("[|,;]", " ", text).split()


def _is_rule(text: str) -> bool:
    return "." not in text and is_rule(text)


def _is_top(line: Line) -> bool:
    is_black = all(re.fullmatch(BLACK, field) for field in _trimmed(_fields(line.text)))
    return is_black and any(map(str.isdigit, line.text)) and not re.search(SUM_ACROSS, line.text)


def _trimmed(fields: list[str]) -> list[str]:
    return fields[: max((at + 1 for at, field in enumerate(fields) if field), default=0)]


def _marks(board: Board, values: Solution) -> list[list[str]]:
    sums = sums_of(board)

    def mark(cell: int, value: int) -> str:
        down, across = (sums.get(Head(cell, way), "") for way in (False, True))
        if down or across:
            return f"{down:>2}\\{across:<2}"
        return ("#" if value == HOLE else str(value or ".")).center(5)

    return board.in_rows([mark(cell, value) for cell, value in enumerate(values)])
