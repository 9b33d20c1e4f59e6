"""Reads a class list: one name a line, or a spreadsheet's CSV."""

import csv
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from pipeline.errors import refuse
from pipeline.files import decode, read_bytes
from pipeline.puzzles.fields import SEPARATOR_HINT

MAX_MEGABYTES = 2
MAX_NAME = 120
KOREAN_HEADINGS = ("이름", "성명", "학생")
WHO = r"(?:pupil|student|child|learner|player)(?:'?s)?"
WHOLE = re.compile(rf"(?:{WHO})?(?:full)?names?|{WHO}|{'|'.join(KOREAN_HEADINGS)}")
FIRST = re.compile(rf"(?:{WHO})?(?:first|given|fore|christian)(?:names?)?")
LAST = re.compile(rf"(?:{WHO})?(?:last|family|sur)(?:names?)?")
HEADING_WITHIN = 10  # rows


def read_names(path: Path) -> list[str]:
    """With headings, the name columns are used. Without, a row's words are its name."""
    rows = _rows(unicodedata.normalize("NFC", _text_of(path)), path)
    headed = ((at, _name_columns(cells)) for at, (_, cells) in enumerate(rows[:HEADING_WITHIN]))
    start, columns = max(headed, key=lambda pair: bool(pair[1]), default=(0, []))
    names = []
    for line, cells in rows[start + 1 :] if columns else rows:
        if columns and cells == rows[start][1]:
            continue  # the headings again, as on a second printed page
        words = [cell for cell in cells if cell and not re.fullmatch(r"[\d.]+", cell)]
        parts = [cells[column] for column in columns if column < len(cells)] if columns else words
        name = " ".join(filter(None, parts))
        if not name or len(name) > MAX_NAME or (not columns and (len(words) > 2 or "@" in name)):
            mend = "Head the names' column 'Name', and give every row one."
            raise refuse("No name can be told in this row.", mend, path, line)
        names.append(name)
    if not names:
        raise refuse("There are no names in it.", "Write one name a line.", path)
    return names


def _text_of(path: Path) -> str:
    """Korean Excel saves in CP949, which a Korean heading makes certain."""
    data = read_bytes(path, MAX_MEGABYTES)
    if any(heading.encode("cp949") in data[:200] for heading in KOREAN_HEADINGS):
        with suppress(UnicodeDecodeError):
            data = data.decode("cp949").encode()
    return decode(data, path)


def _rows(text: str, path: Path) -> list[tuple[int, list[str]]]:
    lines = [
        "" if SEPARATOR_HINT.fullmatch(line) or line.startswith("#") else line
        for line in text.split("\n")
    ]
    separator = max(",;\t|", key=lambda mark: sum(mark in line for line in lines))
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    try:
        rows = [
            (reader.line_num, [" ".join(cell.replace("\u200b", "").split()) for cell in row])
            for row in reader
        ]
    except csv.Error as error:
        raise refuse(
            f"This cannot be read as CSV: {error}.", "Export it again.", path, reader.line_num
        ) from None
    return [(line, cells) for line, cells in rows if any(cells)]


def _name_columns(cells: list[str]) -> list[int]:
    headings = [re.sub(r"[\s_*:-]", "", cell.lower()) for cell in cells]

    def column(pattern: re.Pattern[str]) -> list[int]:
        return [at for at, heading in enumerate(headings) if pattern.fullmatch(heading)][:1]

    return (column(FIRST) or column(WHOLE)) + column(LAST)
