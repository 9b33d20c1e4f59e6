"""Reads a class list: one name a line, or a table that a school's system or a spreadsheet saved."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.decoding import decode_text, has_lost_letters
from pipeline.errors import InputError, first_few, listed, quoted, refuse
from pipeline.files import read_bytes
from pipeline.formats.class_headings import (
    Column,
    bare_word,
    columns_of,
    is_also_a_name,
    is_title,
    is_total,
)
from pipeline.formats.class_rows import Row, heading_row, split_rows, tidy_rows
from pipeline.formats.spreadsheets import is_spreadsheet, read_sheets
from pipeline.formats.unsupported import check_no_document

MAX_MEGABYTES = 2
MAX_NAME = 120
MAX_SHOWN = 5
HEAD_IT = "Head the names' column 'Name', and give every row one."
SIDE_BY_SIDE = "There are two lists of names side by side."
ONE_COLUMN = "Put all the pupils in one column headed 'Name', and remove the other."
CODE = re.compile(r"\S*[\d@]\S*|[\W\d]+")  # an ID, a class, a date, a mark or an address
BULLET = re.compile(r"^(?:#?\d{1,4}[.):] ?|#?\d{1,4}번? |[-*•·–] )(?=[^\W\d])")
ADDRESS = re.compile(r" [<(]?\S+@\S+$")
SEXES = {"m", "f", "w", "x", "male", "female", "boy", "girl", "남", "여", "男", "女"}
FAMILY_FIRST = re.compile(r"[\u3040-\u9fff\uac00-\ud7a3]+")
HANGUL = re.compile(r"[\uac00-\ud7a3]+")


class ClassList(NamedTuple):
    names: list[str]
    notes: list[str]  # how it was read, in one line, and then anything that needs a look
    rows: list[Row]  # one for each name
    headings: list[str]

    def column(self, titles: Sequence[str]) -> list[str] | None:
        """Each pupil's cell under the first of these headings that the list has."""
        headings = [bare_word(each) for each in self.headings]
        found = (headings.index(each) for each in map(bare_word, titles) if each in headings)
        return next(([_cell(row, column) for row in self.rows] for column in found), None)


class _Table(NamedTuple):
    rows: list[Row]  # those that should each be a pupil
    left_out: list[Row]
    columns: list[int]  # of the name's parts, in the order that they are printed
    headings: list[str]


def read_class_list(path: Path, language: str = "") -> ClassList:
    """`language` helps to tell an old encoding."""
    rows, origin, notes = _rows_of(path, language)
    at = heading_row(rows)
    table = _unheaded(rows, path) if at is None else _headed(rows, at, path)
    lines: dict[str, list[int]] = defaultdict(list)
    names = [_name_in(row, table, path) for row in table.rows]
    if not names:
        raise refuse("There are no names in it.", "Write one name a line.", path)
    for name, row in zip(names, table.rows, strict=True):
        lines[name].append(row.line)
    notes += [
        f"{path}: {quoted(name)} is on lines {listed(found[:MAX_SHOWN], 'and')}, and gets a sheet"
        " for each. Add an initial to tell them apart."
        for name, found in lines.items()
        if len(found) > 1
    ][:MAX_SHOWN]
    return ClassList(
        names, [f"{path}: {_summary(table, origin)}", *notes], table.rows, table.headings
    )


def _rows_of(path: Path, language: str) -> tuple[list[Row], str, list[str]]:
    """The rows, the encoding or sheet that they are from, and a note on any other sheets."""
    data = read_bytes(path, MAX_MEGABYTES)
    if not is_spreadsheet(data):
        mend = "Copy the names into a spreadsheet, and save it as .xlsx or CSV."
        check_no_document(data, path, "a class list", mend)
        decoded = decode_text(data, path, language)
        return split_rows(decoded.text, path), f"read as {decoded.description}", []
    sheets = {
        sheet.name: rows
        for sheet in read_sheets(data, path)
        if (rows := tidy_rows(enumerate(sheet.rows, 1), path))
    }
    chosen = max(sheets, key=lambda title: heading_row(sheets[title]) is not None, default="")
    others = listed([quoted(title) for title in sheets if title != chosen][:MAX_SHOWN], "and")
    note = (
        f"{path}: Only one sheet is read, and not {others}. To use another, move it to the front."
    )
    return sheets.get(chosen, []), f"on sheet {quoted(chosen)}", [note] * (len(sheets) > 1)


def _headed(rows: list[Row], at: int, path: Path) -> _Table:
    heading = rows[at]
    body = [row for row in rows[at + 1 :] if row.text != heading.text]  # as on a second page
    above = {row.text for row in rows[:at]}
    columns = _name_columns(columns_of(heading.cells), body)
    if _has_twin(heading, columns[0], body):
        raise refuse(SIDE_BY_SIDE, ONE_COLUMN, path, heading.line)
    numbering = {n for n, cell in enumerate(heading.cells) if _counts_rows(body, n, cell)}
    pupils, left_out = [], rows[:at]
    for row in body:
        if row.text in above or _is_remark(row, columns, len(heading.cells) > 1, row is body[-1]):
            left_out.append(row)
        elif any(cell for n, cell in enumerate(row.cells) if n not in numbering - {*columns}):
            pupils.append(row)  # else it is a spare line of a numbered form
    return _Table(pupils, left_out, columns, heading.cells)


def _has_twin(heading: Row, column: int, rows: list[Row]) -> bool:
    twins = (n for n, cell in enumerate(heading.cells) if cell == heading.cells[column])
    return any(_values(rows, n) not in ([], _values(rows, column)) for n in twins)


def _name_columns(kinds: list[Column | None], rows: list[Row]) -> list[int]:
    def named(kind: Column) -> list[int]:
        return [n for n, each in enumerate(kinds) if each is kind and _holds_names(rows, n)]

    first, last = named(Column.FIRST)[:1], named(Column.PREFIX)[:1] + named(Column.LAST)[:2]
    if len(last) == 2 and _repeats(rows, last[0], last[1]):
        last = last[:1]
    whole = named(Column.WHOLE)[:1]
    if first and last:
        return first + last
    whole = whole or named(Column.PUPIL)[:1]
    if whole and any(_repeats(rows, whole[0], part) for part in first + last):
        return whole
    # Name is the last name beside Vorname, and Nombre is the first beside Apellidos.
    found = first + (whole or ([] if first else named(Column.CALLED)[:1])) + last
    return found or [next(n for n, kind in enumerate(kinds) if kind not in (None, Column.OTHER))]


def _values(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows for cell in row.cells[column : column + 1] if cell]


def _holds_names(rows: list[Row], column: int) -> bool:
    values = _values(rows, column)
    is_sex = len(values) > 1 and {value.lower() for value in values} <= SEXES
    others = sum(bool(CODE.fullmatch(value)) or is_title(value) for value in values)
    return others < len(values) / 2 + 0.25 and bool(values) and not is_sex


def _repeats(rows: list[Row], whole: int, part: int) -> bool:
    """Whether one column mostly holds the other."""
    pairs = [(_cell(row, whole), _cell(row, part)) for row in rows if _cell(row, part)]
    return sum(piece.casefold() in name.casefold() for name, piece in pairs) > len(pairs) / 2


def _counts_rows(rows: list[Row], column: int, heading: str = "") -> bool:
    numbers = [value.rstrip(".") for value in _values(rows, column) if value[0].isdigit()]
    return heading == "#" or numbers == [str(n) for n in range(1, len(numbers) + 1)] != []


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _is_remark(row: Row, columns: list[int], is_table: bool, is_last: bool) -> bool:
    """A total, a footer, or the title of a group."""
    filled = list(filter(None, row.cells))
    parts = [part for column in columns if (part := _cell(row, column))]
    if len(parts) > 1 and not any(CODE.fullmatch(part) for part in parts):
        return False
    if parts and is_also_a_name(parts[0]) and not (is_last and len(filled) > 1):
        return False
    if is_total(filled[0]) and not CODE.fullmatch(filled[0]):
        return not parts or parts[0] == filled[0] or bool(CODE.fullmatch(parts[0]))
    is_note = is_table and not parts and " " in filled[0]
    return any(map(is_total, parts)) or (len(filled) == 1 and (is_title(filled[0]) or is_note))


def _unheaded(rows: list[Row], path: Path) -> _Table:
    """The columns that hold words are the name."""
    if rows and len(rows[0].cells) > 1 and all(map(is_total, rows[0].cells)):  # Boys, Girls
        raise refuse(SIDE_BY_SIDE, ONE_COLUMN, path, rows[0].line)
    everything = list(range(max((len(row.cells) for row in rows), default=0)))
    remarks = {row.line for row in rows if _is_remark(row, everything, False, row is rows[-1])}
    pupils = [row for row in rows if row.line not in remarks]
    if len(pupils) > 1 and _stands_above(pupils[0], pupils[1:]):
        remarks.add(pupils.pop(0).line)
    columns = [column for column in everything if _holds_names(pupils, column)]
    if len(columns) > 2:
        raise refuse("The column of names cannot be told.", HEAD_IT, path, pupils[0].line)
    if not columns:  # codes may stand for names, but bare numbers do not
        columns = [n for n in everything if re.search(r"[^\W\d]", "".join(_values(pupils, n)))][:1]
    numbering = [column for column in everything if _counts_rows(pupils, column)][:1]
    spare = [
        row for row in pupils if columns and numbering and row.text == _cell(row, numbering[0])
    ]
    pupils = [row for row in pupils if row not in spare]
    return _Table(pupils, [row for row in rows if row.line in remarks], columns, [])


def _stands_above(row: Row, rest: list[Row]) -> bool:
    """Whether it is a title or headings in unknown words: it lacks the others' numbers."""
    coded = [
        column
        for column in range(len(rest[0].cells))
        if all(CODE.fullmatch(_cell(each, column)) for each in rest[:MAX_SHOWN])
    ]
    is_form = re.fullmatch(r"\d\d? ?[A-Za-z]", row.text) and not coded  # 4B
    return bool(is_form) or any(
        _cell(row, n) and not re.search(r"[\d@]", row.cells[n]) for n in coded
    )


def _name_in(row: Row, table: _Table, path: Path) -> str:
    parts = [part for column in table.columns if (part := _cell(row, column))]
    if table.headings and all(map(FAMILY_FIRST.fullmatch, parts)):
        parts.reverse()
    is_joined = table.headings and all(map(HANGUL.fullmatch, parts))
    name = BULLET.sub("", ("" if is_joined else " ").join(parts))
    name = ADDRESS.sub("", name)
    if has_lost_letters(name):
        cause = f"The name {quoted(name)} lost letters when the file was saved."
        raise refuse(
            cause, "Type it again, and save the file as .xlsx or CSV UTF-8.", path, row.line
        )
    if not bare_word(name) or len(name) > MAX_NAME or re.match(r"#[A-Z]|\S+@\S+$", name):
        raise _no_name(row, path)
    return name


def _no_name(row: Row, path: Path) -> InputError:
    return refuse(f"No name can be told in {quoted(row.text)}.", HEAD_IT, path, row.line)


def _summary(table: _Table, origin: str) -> str:
    titles = [quoted(table.headings[n]) if table.headings else n + 1 for n in table.columns]
    pupils = "1 pupil" if len(table.rows) == 1 else f"{len(table.rows):,} pupils"
    line = f"{pupils} from column{'s' * (len(titles) > 1)} {listed(titles, 'and')}, {origin}."
    if not table.left_out:
        return line
    shown = [f"{quoted(row.text)} (line {row.line})" for row in table.left_out]
    return f"{line} Left out: {first_few(shown, MAX_SHOWN)}."
