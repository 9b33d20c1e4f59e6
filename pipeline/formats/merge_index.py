"""An export's index: a table for the data merge of layout programs."""

import csv
import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import read_bytes

NAME, UNICODE_NAME = "index.csv", "index-indesign.txt"
FILE_MARK = "@"  # before the heading of a column of pictures, as InDesign asks
FORMULA_STARTS = ("=", "+", "-", "@")
MAX_MEGABYTES = 50


def index_files(rows: Sequence[Mapping[str, str]]) -> dict[str, bytes]:
    """Beyond ASCII, InDesign wants UTF-16 and the others UTF-8, so there are then two."""
    headings = [name for name in rows[0] if any(row[name] for row in rows)]
    table = [headings, *([_as_text(row[name]) for name in headings] for row in rows)]
    text = _written(table, ",")
    if text.isascii():
        return {NAME: text.encode()}
    return {UNICODE_NAME: _written(table, "\t").encode("utf-16"), NAME: text.encode("utf-8-sig")}


def _as_text(cell: str) -> str:
    """A spreadsheet would run it as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(FORMULA_STARTS) else cell


def _written(table: list[list[str]], between: str) -> str:
    csv.writer(output := io.StringIO(), delimiter=between).writerows(table)
    return output.getvalue()


def listed_files(folder: Path) -> list[str] | None:
    """What the index in this folder names. None if there is none, or it is not an export's."""
    with suppress(InputError, csv.Error):
        text = read_bytes(folder / NAME, MAX_MEGABYTES).decode("utf-8-sig", "replace")
        between = ";" if ";" in text.partition("\n")[0] else ","  # as a spreadsheet may resave it
        rows = csv.DictReader(io.StringIO(text), delimiter=between, restval="")
        columns = [name for name in rows.fieldnames or () if name.startswith(FILE_MARK)]
        if f"{FILE_MARK}puzzle" in columns:
            return [row[name] for row in rows for name in columns]
    return None
