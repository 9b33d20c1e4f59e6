"""Parts typed text or a sheet into the rows of each board of numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from pipeline.errors import Problem
from pipeline.puzzles.formats.fields import (
    COMMENT,
    DATE,
    SEPARATOR_HINT,
    WORDS,
    WORKBOOK,
    bad_line,
    is_rule,
    separator_of,
    split_fields,
)
from pipeline.puzzles.model import Record

ROW = re.compile(r"(?:[\s\d.,;xXo*#_?|\"'{}\[\]()-]|null|None)+")
BETWEEN_LISTS = re.compile(r"[\]}]\s*,\s*(?=[\[{].{0,40}?\w)")
ASSIGNMENT = re.compile(r"^\s*[A-Za-z]\w{0,40}\s*=\s*(?=[\[{(])")
NUMBERING = re.compile(r"\d{1,3}[):]|#\s*\d{1,3}")
MARK_BLANKS = "Write '.' for each blank and x where there is no cell."


class Block(NamedTuple):
    line: int
    rows: list[list[str]]
    settings: Record


class _Line(NamedTuple):
    number: int
    fields: list[str]  # none in an empty line
    settings: Record


def blocks_in(
    lines: Sequence[str], setting: str, has_blanks: bool, told: Record
) -> Iterator[Block | Problem]:
    """Headings part one board from the next, and so do empty lines and empty columns."""
    items = _sorted(lines, setting, has_blanks)
    for is_rows, group in groupby(items, lambda item: isinstance(item, _Line)):
        if is_rows:
            run = [item for item in group if isinstance(item, _Line)]
            yield from _blocks(run, has_blanks, bool(told.get(WORKBOOK)))
        else:
            yield from (item for item in group if isinstance(item, Block | Problem))


def _sorted(
    lines: Sequence[str], setting: str, has_blanks: bool
) -> Iterator[_Line | Block | Problem | None]:
    """None stands for a heading."""
    pattern = re.compile(rf"\b{setting}[\s=:,;\"]*(-?\d{{1,9}}(?:\.\d+)?)", re.IGNORECASE)
    settings: Record = {}
    unused, width = 0, 0  # the line of a setting that no board has followed, and the last row's
    for number, whole in enumerate(lines, 1):
        match = pattern.search(whole) if setting else None
        own = {setting: match[1]} if match else {}
        line = ASSIGNMENT.sub("", pattern.sub("", whole) if match else whole)
        if not (has_blanks and _has_marks_for_cells(line, width)):
            line = COMMENT.sub("", line)
            is_comment = whole.strip() and not line.strip() and not own
            if is_comment or is_rule(line) or SEPARATOR_HINT.fullmatch(line):
                continue
        parts = BETWEEN_LISTS.sub("]/", line).split("/")
        fields = _cells(split_fields(line))
        if len(parts) > 1 and all(map(ROW.fullmatch, parts)) and not DATE.search(line):
            rows = [_cells(split_fields(part)) for part in parts]
            yield Block(number, rows, settings | own)
            unused = 0
        elif _is_heading(line, width) or (own and not any(fields)):
            yield None
            settings, unused, width = own or settings, number if own else unused, 0
        else:
            settings = own or settings
            yield _Line(number, fields if separator_of(line) or any(fields) else [], settings)
            unused, width = 0 if any(fields) else unused, len(fields) or width
    if unused:
        yield bad_line(unused, f"No board follows this {setting}.", "Put it above its board.")


def _has_marks_for_cells(line: str, width: int) -> bool:
    """A row with # for no cell is no comment, and one of dashes is no rule."""
    if not ROW.fullmatch(line) or NUMBERING.fullmatch(line.strip()) or "|" in line:
        return False
    cells = _cells(split_fields(line))
    if any(len(cell) > 1 and "#" in cell for cell in cells):
        return False
    return len(set(cells)) > 1 or len(cells) == width


def _is_heading(line: str, width: int) -> bool:
    """A row with a stray word is still a row, so that its board is refused and not cut short."""
    text = line.strip(' \t,;"')
    if DATE.fullmatch(text) or NUMBERING.fullmatch(text):
        return True
    if not WORDS.search(line) or ROW.fullmatch(line):
        return False
    words = split_fields(line)
    cells = sum(bool(ROW.fullmatch(field)) for field in words)
    if len(words) == 1:
        return sum(mark in "._?" for mark in text) < 2
    is_short = cells < 3 and not (cells == 2 and (len(words) == width or "." in words))
    return is_short or cells < sum(map(bool, words)) - 1


def _cells(fields: list[str]) -> list[str]:
    """A row may run its one-character cells together."""
    return list(fields[0]) if len(fields) == 1 and fields[0] != "-1" else fields


def _blocks(run: list[_Line], has_blanks: bool, is_cropped: bool) -> Iterator[Block | Problem]:
    blocks = list(_parted(run, has_blanks, is_cropped))
    shapes = [(len(b.rows), len(b.rows[0])) for b in blocks if isinstance(b, Block)]
    is_cut = any(a[1] == b[1] and min(a[0], b[0]) == 1 for a, b in pairwise(shapes))
    if has_blanks and is_cut:
        cause = "An empty line here leaves one row alone, which may belong to the board beside it."
        yield bad_line(blocks[0].line, cause, "Remove the line, or give each board a heading.")
    else:
        yield from blocks


def _parted(run: list[_Line], has_blanks: bool, is_cropped: bool) -> Iterator[Block | Problem]:
    for lines in _paragraphs(run):
        if not any(any(line.fields) for line in lines):
            continue
        bands = [list(g) for filled, g in groupby(lines, lambda x: any(x.fields)) if filled]
        pieces = [(band[0], rows) for band in bands for rows in _across(band)]
        has_empty_cells = any("" in row for _, rows in pieces for row in rows)
        is_unmarked = not any(
            {*row} & {".", "_", "-", "?", "0", "-1"} for _, rows in pieces for row in rows
        )
        is_open = is_unmarked and any("" in line.fields for line in lines)
        if has_blanks and (has_empty_cells or is_open):
            yield _with_empty_blanks(lines, bands, is_cropped)
        else:
            yield from (Block(first.number, rows, first.settings) for first, rows in pieces)


def _paragraphs(run: list[_Line]) -> Iterator[list[_Line]]:
    """In a file that is double spaced, only a wider space parts two boards."""
    spaced, empty = [], 0
    for line in run:
        if line.fields:
            spaced.append((line, empty))
        empty = 0 if line.fields else empty + 1
    least = min((empty for _, empty in spaced[1:]), default=0)
    paragraph: list[_Line] = []
    for line, empty in spaced:
        if empty > least and paragraph:
            yield paragraph
            paragraph = []
        paragraph.append(line)
    yield paragraph


def _across(band: list[_Line]) -> Iterator[list[list[str]]]:
    """The boards that stand side by side, with empty columns between them."""
    rows = [line.fields for line in band]
    if not any("" in row for row in rows):
        yield rows
        return
    columns = range(max(map(len, rows)))
    for is_used, group in groupby(columns, lambda at: any(any(row[at : at + 1]) for row in rows)):
        used = list(group)
        if is_used:
            yield _trimmed([row[used[0] : used[-1] + 1] for row in rows])


def _with_empty_blanks(
    lines: list[_Line], bands: list[list[_Line]], is_cropped: bool
) -> Block | Problem:
    """Only a table that is just one board shows where that board ends."""
    rows, first = [line.fields for line in lines], lines[0]
    edges = (rows[0], rows[-1], [row[0] for row in rows], [row[-1] for row in rows])
    is_one = len(bands) == 1 or all(len(band) == 1 for band in bands)
    if is_one and not is_cropped and all(map(any, edges)):
        return Block(first.number, rows, first.settings)
    cause = "It cannot be told which of the empty cells here are blanks of a board."
    return bad_line(bands[0][0].number, cause, MARK_BLANKS)


def _trimmed(rows: list[list[str]]) -> list[list[str]]:
    """Without the empty rows under a board that is shorter than its neighbour."""
    while not any(rows[-1]):
        rows = rows[:-1]
    return rows
