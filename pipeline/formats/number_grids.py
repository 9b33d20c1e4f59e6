"""Boards written as rows of numbers: one row a line, or one board a line with `/` between rows."""

import re
from collections.abc import Iterator, Sequence

from pipeline.errors import Problem
from pipeline.formats.entry import Raw
from pipeline.formats.fields import COMMENT, SEPARATOR_HINT, WORDS, is_rule, split_fields
from pipeline.puzzles.model import Record

GAP = re.compile(r"\bgap\s*[=:]?\s*(\d{1,3})\b", re.IGNORECASE)
ROW = re.compile(r"[\s\d.,;xX_?|\"'{}\[\]()-]+")


def read(lines: Sequence[str]) -> Iterator[Raw | Problem]:
    """Blank lines and headings part one board from the next."""
    blocks: list[Raw] = []
    rows: list[list[str]] = []
    extras: Record = {}
    for number, whole in enumerate(lines, 1):
        line = COMMENT.sub("", whole)
        gap = GAP.search(line)
        line = GAP.sub("", line)
        if (
            is_rule(line)
            or SEPARATOR_HINT.fullmatch(line)
            or (whole.strip() and not line.strip() and not gap)
        ):
            continue
        fields = split_fields(line)
        if line.count("/") > 1 and ROW.fullmatch(line.replace("/", " ")):
            own = {"gap": int(gap[1])} if gap else {}
            blocks.append(
                Raw(number, [_cells(split_fields(row)) for row in line.split("/")], extras | own)
            )
            rows = []
        elif _is_heading(line, fields):
            rows, extras = [], {"gap": int(gap[1])} if gap else extras
        else:
            if not rows:
                blocks.append(Raw(number, rows, extras))
            rows.append(_cells(fields))
    return iter([block._replace(rows=_trimmed(block.rows)) for block in _rejoined(blocks)])


def _is_heading(line: str, fields: list[str]) -> bool:
    """A row with one stray word is still a row, so that its board is refused and not cut short."""
    cells = sum(bool(ROW.fullmatch(field)) for field in fields)
    return not any(fields) or (bool(WORDS.search(line)) and (cells < 3 or cells < len(fields) - 1))


def _cells(fields: list[str]) -> list[str]:
    """A row may run its one-character cells together."""
    return list(fields[0]) if len(fields) == 1 and fields[0] != "-1" else fields


def _rejoined(blocks: list[Raw]) -> list[Raw]:
    """Double spacing leaves every row on its own."""
    if len(blocks) > 1 and all(len(block.rows) == 1 for block in blocks):
        return [blocks[0]._replace(rows=[block.rows[0] for block in blocks])]
    return blocks


def _trimmed(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    """Drop a spreadsheet's empty outer columns, unless empty fields stand for blanks."""
    stripped = [" ".join(field or "\0" for field in row).strip("\0 ").split() for row in rows]
    even = len({len(row) for row in stripped}) == 1 and not any("\0" in row for row in stripped)
    return stripped if even else rows
