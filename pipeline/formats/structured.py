"""Records in JSON and in tables: ours, and whichever of other programs' a family knows."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from pipeline.errors import Problem
from pipeline.puzzles.formats.fields import RESAVE, bad_line, separator_of
from pipeline.puzzles.model import Record

JSON_START = re.compile(
    r'^[ \t]*(?:ipuz\s*\(\s*)?(?:\[\s*)?\{\s*"[^"\n]*(?:"\s*:|"?$)', re.MULTILINE
)
BETWEEN_VALUES = re.compile(r"(?:[\s,;)]|ipuz\s*\(|(?:#|//).*)*")
HEADING_WORD = re.compile(r"^.{0,500}?\b(?:givens|puzzle)\b.*", re.MULTILINE | re.IGNORECASE)
TABLE_ROW = re.compile(r"(?:\n.*){0,6}?\n[^\n]*?(?:[^\s,;]{16}|\[\[)")  # soon after the headings
COMMENTED_ROW = re.compile(r"#(?![\d#]*$)")
NOTE = re.compile(r"(?i:total|source|note)s?\b|\d+ puzzles? \w+ in ")  # the last is QQWing's
COULD_BE_GIVENS = re.compile(r"^\S{16,}$|\[")
LONG_FIELD = 16  # characters, which could be a puzzle
HEADINGS_WITHIN = 1 << 16  # characters
SHARED_KEYS = ("family", "variant", "gap")  # that may stand beside a list of puzzles


class Listed(NamedTuple):
    """A record in a file, before a family has made sense of it."""

    line: int
    record: Record
    place: str = ""  # which of a list it is, since they may all be on one line


def json_start(text: str) -> int:
    """Or else the length of the text."""
    found = JSON_START.search(text) if '"' in text else None
    return found.start() if found else len(text)


def records_start(text: str) -> int:
    """Where JSON or a table of records begins, or else the length of the text."""
    end = json_start(text)
    for line in HEADING_WORD.finditer(text, 0, min(end, HEADINGS_WITHIN)):
        if _is_heading(re.split("[,;\t]", line[0])) and _heads_rows(line, text):
            return line.start()
    return end


def _heads_rows(line: re.Match[str], text: str) -> bool:
    """A title such as "Puzzle, solution" may stand over grids, or over lines with no fields."""
    rows = TABLE_ROW.match(text, line.end(), line.end() + HEADINGS_WITHIN)
    if not rows:
        return False
    start = text.rfind("\n", 0, rows.end()) + 1
    row = text[start : start + HEADINGS_WITHIN].partition("\n")[0]
    return separator_of(line[0]) in row


def read_records(text: str) -> Iterator[Listed | Problem]:
    return read_json(text) if JSON_START.match(text) else read_table(text)


def read_json(text: str) -> Iterator[Listed | Problem]:
    """One value, or one after another. A broken one costs its own line only."""
    decoder, at, line = json.JSONDecoder(), 0, 1
    while (start := _skip(text, at)) < len(text):
        line += text.count("\n", at, start)
        line_end = text.find("\n", start) + 1 or len(text)
        goes_on = text[start] == "[" or text[start:line_end].rstrip().endswith("[")
        is_lines = (text.startswith("{", line_end) and not goes_on) or line_end == len(text)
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


def _from_value(value: Any, line: int) -> Iterator[Listed]:
    shared = {}
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        shared, value = {key: value[key] for key in SHARED_KEYS if key in value}, value["puzzles"]
    items = value if isinstance(value, list) else [value]
    for number, item in enumerate(items, 1):
        if not isinstance(item, dict):
            item = {"givens": item} if isinstance(item, str | list) else {}
        elif isinstance(item.get("puzzle"), dict):
            item = {key: item[key] for key in SHARED_KEYS if key in item} | item["puzzle"]
        keys = (key for key in item if key not in SHARED_KEYS or item[key] not in (None, ""))
        record = shared | {key.strip().lower(): item[key] for key in keys}
        yield Listed(line, record, f"Puzzle {number} of the list: " * (len(items) > 1))


def _is_heading(fields: list[str]) -> bool:
    names = {name.strip(' "').lower() for name in fields}
    is_worded = not any(
        len(name) >= LONG_FIELD and name[-4:].strip("0123456789.") == "" for name in names
    )
    return is_worded and ("givens" in names or ("puzzle" in names and len(names - {""}) > 1))


def read_table(text: str) -> Iterator[Listed | Problem]:
    """Lists are written in their fields as JSON. Joined tables each have their own headings."""
    lines = text.split("\n")
    rows = csv.reader(lines, delimiter=separator_of(lines[0]) or ",", skipinitialspace=True)
    names: list[str] = []
    try:
        for row in rows:
            fields = [field.strip() for field in row]
            if not names or _is_heading(fields):
                names = [field.lower() for field in fields]
            elif any(fields) and not COMMENTED_ROW.match(fields[0]):
                yield from _from_row(names, fields, rows.line_num)
    except csv.Error as error:
        yield bad_line(rows.line_num, f"This CSV is broken: {error}.", RESAVE)


def _from_row(names: list[str], fields: list[str], line: int) -> Iterator[Listed | Problem]:
    """A row of a few words, such as a total, is no puzzle."""
    if any(len(field) >= LONG_FIELD for field in fields[len(names) :]):
        yield bad_line(line, "This row has more in it than the headings allow for.", RESAVE)
        return
    if NOTE.match(" ".join(fields).strip()) and not any(map(COULD_BE_GIVENS.search, fields)):
        return
    record: Record = {name: field for name, field in zip(names, fields, strict=False) if field}
    for name, field in record.items():
        with suppress(ValueError, RecursionError):  # the family will name what is wrong
            record[name] = json.loads(field) if field.startswith("[") else field
    yield Listed(line, record if "puzzle" in record else {"givens": ""} | record)
