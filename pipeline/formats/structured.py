"""Records in JSON and in tables: ours, and whichever of other programs' a family knows."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pipeline.errors import Problem
from pipeline.puzzles.fields import RESAVE, bad_line, separator_of
from pipeline.puzzles.model import Record

JSON_START = re.compile(r'\s*(?:ipuz\s*\(\s*)?(?:\[\s*)?\{\s*"')
BETWEEN_VALUES = re.compile(r"(?:[\s,;)]|ipuz\s*\()*")
HEADINGS_WITHIN = 2000  # characters


class Listed(NamedTuple):
    """A record in a file, before a family has made sense of it."""

    line: int
    record: Record


def read_json(text: str) -> Iterator[Listed | Problem]:
    """One value, or one after another. A broken one costs its own line only."""
    decoder, at, line = json.JSONDecoder(), 0, 1
    while (start := _skip(text, at)) < len(text):
        line += text.count("\n", at, start)
        line_end = text.find("\n", start) + 1 or len(text)
        is_lines = text.startswith("{", line_end) or line_end == len(text)
        try:
            value, length = decoder.raw_decode(text[start : line_end if is_lines else None])
            at = start + length
            yield from _from_value(value, line)
        except (ValueError, RecursionError) as error:
            where = line if is_lines else line + getattr(error, "lineno", 1) - 1
            yield bad_line(
                where, f"This JSON is broken: {getattr(error, 'msg', 'too deep')}.", RESAVE
            )
            following = text.find("\n{", start)
            at = following if following >= 0 else len(text)
        line += text.count("\n", start, at)


def _skip(text: str, at: int) -> int:
    match = BETWEEN_VALUES.match(text, at)
    return match.end() if match else at


def _from_value(value: Any, line: int) -> Iterator[Listed | Problem]:
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    for item in value if isinstance(value, list) else [value]:
        puzzle = item.get("puzzle") if isinstance(item, dict) else None
        record = puzzle if isinstance(puzzle, dict) else item
        yield Listed(line, record if isinstance(record, dict) else {})


def find_headings(text: str) -> int | None:
    """The index of the line that heads a table of puzzles, if there is one."""
    for index, line in enumerate(text[:HEADINGS_WITHIN].split("\n")):
        names = {name.strip(' "').lower() for name in re.split("[,;\t]", line)}
        if "givens" in names or {"puzzle", "solution"} <= names:
            return index
    return None


def read_table(text: str, first: int) -> Iterator[Listed | Problem]:
    """Lists are written in their fields as JSON."""
    lines = text.split("\n")[first:]
    rows = csv.reader(lines, delimiter=separator_of(lines[0]) or ",")
    try:
        names_as_written = next(rows)
        names = [name.strip().lower() for name in names_as_written]
        for row in rows:
            record: dict[str, Any] = {
                n: v.strip() for n, v in zip(names, row, strict=False) if v.strip()
            }
            if not record or row[0].startswith("#") or row == names_as_written:
                continue
            for name, field in record.items():
                with suppress(ValueError, RecursionError):  # the family will name what is wrong
                    record[name] = json.loads(field) if field.startswith("[") else field
            yield Listed(first + rows.line_num, {"givens": ""} | record)
    except csv.Error as error:
        yield bad_line(first + rows.line_num, f"This CSV is broken: {error}.", RESAVE)
