"""Reads titled lists from text, CSV or a workbook: by columns, rows, blocks or sheets."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pipeline.decoding import decode_text, has_lost_letters
from pipeline.errors import Problem, first_few, quoted, refuse
from pipeline.files import read_bytes
from pipeline.formats.spreadsheets import is_spreadsheet, read_sheets
from pipeline.formats.unsupported import check_no_document
from pipeline.formats.word_layouts import Grid, lists_in
from pipeline.puzzles.family.supplier import TitledList, Typed
from pipeline.puzzles.formats.fields import SEPARATOR_HINT

MAX_MEGABYTES = 5
MAX_CELLS = 500_000
MAX_SHOWN = 3
IF_MISREAD = "If that is wrong, end each title with a colon."
UNNAMED_SHEET = re.compile(
    r"(?i)(sheet|tabelle|feuil(le)?|hoja|foglio|planilha|folha|blad|лист|시트|シート|words) ?\d*"
)
UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060"))


def read_lists(path: Path, language: str = "") -> tuple[tuple[TitledList, ...], list[Problem]]:
    """Also notes on how the file was read, where there was any choice."""
    data, notes = read_bytes(path, MAX_MEGABYTES), list[Problem]()
    found: list[TitledList] = []
    grids = list(
        _sheets(data, path) if is_spreadsheet(data) else _text(data, path, language, notes)
    )
    if sum(len(row) for _, grid in grids for row in grid) > MAX_CELLS:
        raise refuse(f"A file of lists may have {MAX_CELLS:,} cells.", "Split it.", path)
    for name, grid in grids:
        lists, left_out = lists_in(grid, name, is_one_of_many=len(grids) > 1)
        found += lists
        if left_out:
            shown = first_few([quoted(each.text) for each in left_out], MAX_SHOWN)
            cause = f"Left out, as no part of a list: {shown}."
            notes.append(left_out[0].problem(cause))
    if not found:
        raise refuse("There are no words in it.", "Write one word a line.", path)
    for entry in (each for own in found for each in (own.title, *own.entries)):
        if has_lost_letters(entry.text):
            cause = f"{quoted(entry.text)} lost letters when the file was saved."
            raise refuse(cause, "Type it again, and save as .xlsx or CSV UTF-8.", *entry[1:])
    if titles := [quoted(own.title.text) for own in found if own.title.text]:
        what = f"{len(found):,} lists, from" if found[1:] else "one list, with the title"
        span = " to ".join(dict.fromkeys((titles[0], titles[-1])))
        notes.append(Problem(f"It is read as {what} {span}.", IF_MISREAD, str(path)))
    return tuple(found), notes


def _sheets(data: bytes, path: Path) -> Iterator[tuple[str, Grid]]:
    sheets = [sheet for sheet in read_sheets(data, path) if any(map(any, sheet.rows))]
    for name, rows in sheets:
        file = f"{path}, sheet {quoted(name)}" if sheets[1:] else str(path)
        grid = [[Typed(_tidy(cell), file, at) for cell in row] for at, row in enumerate(rows, 1)]
        is_unnamed = UNNAMED_SHEET.fullmatch(name) or (name == path.stem and not sheets[1:])
        yield "" if is_unnamed else _tidy(name), grid


def _text(
    data: bytes, path: Path, language: str, notes: list[Problem]
) -> Iterator[tuple[str, Grid]]:
    mend = "Copy the words into a spreadsheet or a plain text file."
    check_no_document(data, path, "a list", mend)
    decoded = decode_text(data, path, language)
    notes += decoded.notes(path)
    lines = [
        "" if SEPARATOR_HINT.fullmatch(line) or line.startswith("```") else line
        for line in decoded.text.split("\n")
    ]
    mark = _separator(lines)
    if mark == " ":
        lines, mark = [re.sub(" {2,}", "\t", line.strip()) for line in lines], "\t"
    reader = csv.reader((f"{x}\n" for x in lines), delimiter=mark, skipinitialspace=True)
    grid, line = [], 1
    try:
        for cells in reader:
            if any(cell.endswith("\n") for cell in cells) and reader.line_num == len(lines):
                raise refuse("A quotation mark is never closed.", "Close or remove it.", path, line)
            grid.append([Typed(_tidy(cell), str(path), line) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise refuse(
            f"This cannot be read as CSV: {error}.", "Export it again.", path, line
        ) from None
    yield "", grid


def _separator(lines: list[str]) -> str:
    """The mark that most lines have outside quotes. A space stands for lined-up columns."""
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines if line.strip()]
    counts = Counter({mark: sum(mark in line.strip(" ") for line in bare) for mark in "\t;|,、"})
    mark, count = counts.most_common(1)[0]
    is_lined_up = sum("  " in line.strip() for line in bare) > max(count, len(bare) / 2)
    return " " if is_lined_up else mark


def _tidy(cell: str) -> str:
    """A cell may hold a list of its own, a line for each entry."""
    lines = unicodedata.normalize("NFC", cell).translate(UNSEEN).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
