"""Cuts a class list's text into rows of cells, whatever separates them."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pipeline.errors import refuse
from pipeline.formats.class_headings import Column, columns_of
from pipeline.puzzles.formats.fields import SEPARATOR_HINT

MAX_ROWS, MAX_COLUMNS = 10_000, 500
HEADING_WITHIN = 30  # rows
END = "\x1f"  # a last line, which a quote left open would swallow
KEPT_COMMA = "\x1e"
SPACED_COMMA = re.compile(r', +(?=[^\s",])')
COMMENT = re.compile(r"#(?![\d,;\t|]| *[,;\t|]|[A-Z/0]+[!?]|N/A)")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


def tidy_rows(rows: Iterable[tuple[int, list[str]]], name: object) -> list[Row]:
    """Without the empty rows, and those that are only a ruled line."""
    found = []
    for line, cells in rows:
        if re.search(r"[^\s=_+|:`-]", "".join(cells)):
            found.append(Row(line, [_tidy(cell) for cell in cells[:MAX_COLUMNS]]))
        if len(found) > MAX_ROWS:
            cause = f"A class list may have {MAX_ROWS:,} rows, and this has more."
            raise refuse(cause, "Keep one class in it.", name, line)
    return [row for row in found if any(row.cells)]


def heading_row(rows: list[Row]) -> int | None:
    """The one that names the most columns, since a title may read `Students`."""

    def merit(at: int) -> tuple[int, bool]:
        kinds = [kind for kind in columns_of(rows[at].cells) if kind]
        is_sure = bool({*kinds} - {Column.PUPIL, Column.OTHER})
        # Further down, `Anna, Child` is a pupil.
        is_alone = len(kinds) == 1 < sum(map(bool, rows[at].cells)) and at > 0
        if {*kinds} <= {Column.OTHER} or (is_alone and _is_like(rows[at], rows[at - 1], is_sure)):
            return 0, False
        return len(kinds), is_sure

    best = max(range(min(len(rows), HEADING_WITHIN)), key=merit, default=None)
    return best if best is not None and merit(best)[0] else None


def _is_like(row: Row, above: Row, is_sure: bool) -> bool:
    return not is_sure and list(map(bool, row.cells)) == list(map(bool, above.cells))


def split_rows(text: str, name: object) -> list[Row]:
    text = text.replace(END, " ").replace(KEPT_COMMA, " ")
    lines = ["" if _is_aside(line) else line for line in text.split("\n")]
    marks = [mark for mark in "\t;|," if any(mark in line for line in lines)] or [","]
    tables = [(mark, _split(lines, mark, name)) for mark in marks]
    if marks == [","] and "  " in text:  # columns lined up with spaces
        lined_up = _split([re.sub(" {2,}", "\t", line.strip()) for line in lines], "\t", name)
        if _merit(lined_up)[0] > 1:
            tables.append(("\t", lined_up))
    mark, rows = max(tables, key=lambda table: _merit(table[1]))
    if not rows or rows[-1].cells != [END]:
        starts = [0, *(row.line for row in rows[:-1])]
        line = next((at for at, each in enumerate(lines, 1) if at > starts[-1] and '"' in each), 0)
        raise refuse("A quotation mark is never closed.", "Close it, or remove it.", name, line)
    return _with_commas_kept(rows[:-1], lines, name) if mark == "," else rows[:-1]


def _is_aside(line: str) -> bool:
    if COMMENT.match(line):  # unless it is a heading such as #ID
        return sum(map(bool, columns_of(re.split("[,;\t|]", line)[:MAX_COLUMNS]))) < 2
    return bool(SEPARATOR_HINT.fullmatch(line))


def _tidy(cell: str) -> str:
    cell = cell.replace(KEPT_COMMA, ", ").replace("\u200b", "")
    return " ".join(unicodedata.normalize("NFC", cell).split())


def _split(lines: list[str], mark: str, name: object) -> list[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in (*lines, END)), delimiter=mark, skipinitialspace=True
    )
    try:
        cut = [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        cause = f"This cannot be read as CSV: {error}."
        raise refuse(cause, "Export it again.", name, reader.line_num) from None
    if cut[-1][1] != [END]:
        return tidy_rows(cut, name)
    return [*tidy_rows(cut[:-1], name), Row(*cut[-1])]


def _merit(rows: list[Row]) -> tuple[int, int]:
    """The right separator finds the headings, and cuts the rows to one width."""
    at = heading_row(rows)
    widths = Counter(len(row.cells) for row in rows[at:] if len(row.cells) > 1)
    headings = 0 if at is None else sum(map(bool, columns_of(rows[at].cells)))
    return min(headings, 2), max(widths.values(), default=0)


def _with_commas_kept(rows: list[Row], lines: list[str], name: object) -> list[Row]:
    """`Lee, Kim` is one cell, even without quotes, where cutting it would give a cell too many."""
    kept = _split([SPACED_COMMA.sub(KEPT_COMMA, line) for line in lines], ",", name)
    whole, at = {row.line: row for row in kept}, heading_row(rows)
    if at is None:
        is_two_part = all(len(row.cells) <= 2 and not re.search(r"\d|@", row.text) for row in rows)
        is_tight = any(len(row.cells) > 1 for row in kept)
        is_rare = sum(len(row.cells) > 1 for row in rows) <= len(rows) / 2
        is_kept = is_two_part or is_tight or is_rare
        return [whole.get(row.line, row) for row in rows] if is_kept else rows
    heading = rows[at]
    as_one = whole.get(heading.line, heading).cells
    if len(as_one) < len(heading.cells) and len(as_one) == 1:
        return rows  # every comma has a space after it
    width = len(heading.cells)
    return [whole.get(row.line, row) if len(row.cells) > width else row for row in rows]
