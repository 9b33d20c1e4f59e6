"""JSON (our own records, manifests and ipuz), tables of records, and OpenSudoku's XML."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from pipeline.errors import Problem
from pipeline.formats.entry import Raw, bad_line
from pipeline.formats.fields import separator_of

RESAVE = "Export the file again."
BETWEEN_VALUES = re.compile(r"(?:[\s,;)]|ipuz\s*\()*")
HEADINGS_WITHIN = 2000  # characters
MIN_GIVENS_LENGTH = 16
UNSUPPORTED_RULES = ("cages", "operators")


def read_json(text: str) -> Iterator[Raw | Problem]:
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


def _from_value(value: Any, line: int) -> Iterator[Raw | Problem]:
    if isinstance(value, dict) and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    for item in value if isinstance(value, list) else [value]:
        puzzle = item.get("puzzle") if isinstance(item, dict) else None
        record = puzzle if isinstance(puzzle, dict) else item
        if isinstance(record, dict) and "givens" in record:
            yield Raw(line, record=record)
        elif isinstance(puzzle, list):
            yield _from_ipuz(item, line)
        else:
            yield bad_line(
                line, "This JSON holds no puzzle.", "It needs 'givens', or ipuz's 'puzzle'."
            )


def _from_ipuz(document: dict[str, Any], line: int) -> Raw | Problem:
    kind = str(document.get("kind", "sudoku")).lower()
    if "sudoku" not in kind or any(document.get(rule) for rule in UNSUPPORTED_RULES):
        return bad_line(line, "This ipuz file is not a plain sudoku.", "Only sudoku can be read.")
    rows, blank = document["puzzle"], str(document.get("empty", 0))
    if not all(isinstance(row, list) and len(row) == len(rows) for row in rows):
        return bad_line(line, "The rows of this ipuz puzzle do not make a square.", RESAVE)
    charset = str(document.get("charset", ""))
    numbers = {symbol: str(number) for number, symbol in enumerate(charset, 1)}

    def field(cell: Any) -> str:
        cell = (
            cell.get("given", cell.get("value", cell.get("cell")))
            if isinstance(cell, dict)
            else cell
        )
        text = str(cell).removesuffix(".0")
        return "." if cell is None or text == blank else numbers.get(text, text)

    extras = {"variant": "diagonal"} if document.get("diagonals") else {}
    return Raw(
        line,
        record={"family": "sudoku", "givens": [field(c) for row in rows for c in row], **extras},
    )


def find_headings(text: str) -> int | None:
    """The index of the line that heads a table of puzzles, if there is one."""
    for index, line in enumerate(text[:HEADINGS_WITHIN].split("\n")):
        names = {name.strip(' "').lower() for name in re.split("[,;\t]", line)}
        if "givens" in names or {"puzzle", "solution"} <= names:
            return index
    return None


def read_table(text: str, first: int) -> Iterator[Raw | Problem]:
    """Records as CSV. QQWing has the puzzle under "Puzzle", and under "Givens" only a count."""
    lines = text.split("\n")[first:]
    rows = csv.reader(lines, delimiter=separator_of(lines[0]) or ",")
    try:
        names_as_written = next(rows)
        names = [name.strip().lower() for name in names_as_written]
        for row in rows:
            record: dict[str, Any] = {
                n: v.strip() for n, v in zip(names, row, strict=False) if v.strip()
            }
            if "puzzle" in names and len(record.get("givens", "")) < MIN_GIVENS_LENGTH and record:
                record["givens"] = record.get("puzzle", "")
            if not record or row[0].startswith("#") or row == names_as_written:
                continue
            with suppress(ValueError, RecursionError):  # the family will name what is wrong
                if record.get("givens", "").startswith("["):
                    record["givens"] = json.loads(record["givens"])
            yield Raw(first + rows.line_num, record={"givens": ""} | record)
    except csv.Error as error:
        yield bad_line(first + rows.line_num, f"This CSV is broken: {error}.", RESAVE)


class _Games(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Raw | Problem] = []

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name.lower().rpartition(":")[2] == "game":
            line = self._locator.getLineNumber()  # type: ignore[attr-defined]
            data = next((value for key, value in attrs.items() if key.lower() == "data"), "")
            self.found.append(Raw(line, ["".join(data.split())]))


def read_opensudoku(text: str) -> Iterator[Raw | Problem]:
    from defusedxml import DefusedXmlException
    from defusedxml.sax import parseString

    games = _Games()
    # The text is decoded already, so its declaration no longer applies.
    body = re.sub(r"^(\s*)<\?xml[^>]*\?>", lambda match: "\n" * match[0].count("\n"), text)
    try:
        parseString(body.encode(), games)
    except DefusedXmlException:
        line = text.count("\n", 0, max(0, text.find("<!"))) + 1
        games.found.append(bad_line(line, "XML entities are not read.", "Remove the DOCTYPE."))
    except SAXParseException as error:
        line = error.getLineNumber() or 1
        games.found.append(bad_line(line, f"This XML is broken: {error.getMessage()}.", RESAVE))
    return iter(games.found)
