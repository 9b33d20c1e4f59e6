"""Reads .xlsx and .ods workbooks as rows of text."""

import datetime
import io
import re
import zipfile
import zlib
from typing import NamedTuple

from pipeline.errors import refuse
from pipeline.files import MEGABYTE

MAX_UNPACKED_MEGABYTES = 100
MAX_PARTS = 5000
MAX_CELLS = 5_000_000  # from A1 to the last filled row and column, over all the sheets
SAVE_AS = "Open it in a spreadsheet program and save it as .xlsx, .ods or CSV."
ZIP, COMPOUND = b"PK\3\4", b"\xd0\xcf\x11\xe0"
UNSUPPORTED = (  # how the file starts, a name that it holds, and what it is
    (COMPOUND, "EncryptedPackage".encode("utf-16-le"), "an Office file with a password"),
    (COMPOUND, "Workbook".encode("utf-16-le"), "an old Excel workbook (.xls)"),
    (COMPOUND, "Book\0".encode("utf-16-le"), "an old Excel workbook (.xls)"),
    (ZIP, b"xl/workbook.bin", "a binary Excel workbook (.xlsb)"),
    (ZIP, b"Index/Document.iwa", "an Apple Numbers or Pages document (.numbers, .pages)"),
)
XLSX_PART, ODS_TYPE = b"xl/workbook.xml", b"application/vnd.oasis.opendocument.spreadsheet"
ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

TAG = re.compile(rb"<(?:[\w.-]+:)?(row|c|table|table-row|(?:covered-)?table-cell)(\s[^<>]*|/?)>")
PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]*)(\d+)""")
REPEATS = re.compile(rb"""-repeated\s*=\s*["'](\d+)""")
UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f>[^<]*</f>(?:<v ?/>|<v></v>|</c>)'
)


class Sheet(NamedTuple):
    name: str
    rows: list[list[str]]  # from cell A1, and all of one length


def is_spreadsheet(data: bytes) -> bool:
    """True also of the kinds that `read_sheets` refuses by name."""
    return _is_supported(data) or bool(_unsupported(data))


def read_sheets(data: bytes, name: object) -> list[Sheet]:
    """Every sheet, empty and hidden ones too. A formula gives its saved result."""
    if not _is_supported(data):
        what = _unsupported(data) or "no .xlsx or .ods workbook"
        raise refuse(f"This is {what}, which cannot be read.", SAVE_AS, name)
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_filelike(_repacked(data, name)) as book:
            sheets = [book.get_sheet_by_name(title) for title in book.sheet_names]
            tables = [sheet.to_python(skip_empty_area=False) for sheet in sheets]
    except BaseException as error:
        is_panic = type(error).__name__ == "PanicException"  # Rust's, which cannot be imported
        if not (is_panic or isinstance(error, (CalamineError, OverflowError, *ZIP_DAMAGE))):
            raise
        raise refuse("This workbook is damaged, or has a password.", SAVE_AS, name) from None
    return [
        Sheet(sheet.name, [[_as_text(cell) for cell in row] for row in table])
        for sheet, table in zip(sheets, tables, strict=True)
    ]


def _is_supported(data: bytes) -> bool:
    return data.startswith(ZIP) and (XLSX_PART in data or ODS_TYPE in data or _is_ods(data))


def _is_ods(data: bytes) -> bool:
    """Zipping a workbook again may compress the part that names its type."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open("mimetype") as part:
            return part.read(len(ODS_TYPE)) == ODS_TYPE
    except (KeyError, *ZIP_DAMAGE):
        return False


def _unsupported(data: bytes) -> str:
    kinds = (what for start, mark, what in UNSUPPORTED if data.startswith(start) and mark in data)
    return next(kinds, "")


def _repacked(data: bytes, name: object) -> io.BytesIO:
    """The workbook within its limits, which calamine lacks: it would end the process instead."""
    packed, cells = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
        parts = [source.getinfo(title) for title in dict.fromkeys(source.namelist())]
        parts = [part for part in parts if part.filename.endswith(("xml", "rels", "mimetype"))]
        unpacked = sum(part.file_size for part in parts)
        if unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE or len(parts) > MAX_PARTS:
            limits = f"{MAX_UNPACKED_MEGABYTES} MB unpacked, or {MAX_PARTS:,} parts"
            raise refuse(f"This workbook is over the limit of {limits}.", "Split it.", name)
        for part in parts:
            with source.open(part) as file:
                xml = file.read(part.file_size)
            cells += _cells_spanned(xml)
            if cells > MAX_CELLS:
                cause = f"This workbook's sheets span more than {MAX_CELLS:,} cells."
                raise refuse(cause, "Copy the cells that matter to a new workbook.", name)
            if formula := UNCALCULATED.search(xml):
                cause = f"The formula in cell {formula[1].decode()} has no saved result."
                raise refuse(cause, SAVE_AS, name)
            target.writestr(part.filename, _errors_as_text(xml))
    packed.seek(0)
    return packed


def _errors_as_text(xml: bytes) -> bytes:
    """Calamine reads #N/A and its like as empty, which would pass for a blank."""
    return xml.replace(b' t="e"', b' t="str"').replace(b' office:string-value=""', b"")


def _cells_spanned(xml: bytes) -> int:
    """The area from A1 to the last filled row and column, summed over a part's sheets."""
    total = height = width = row = column = 0
    for tag in TAG.finditer(xml):
        kind, attributes = tag.groups()
        place, repeats = PLACE.search(attributes), REPEATS.search(attributes)
        step = int(repeats[1]) if repeats else 1
        if kind == b"table":
            total, height, width, row = total + height * width, 0, 0, 0
        elif kind.endswith(b"row"):
            row, column = int(place[2]) if place else row + step, 0
        else:
            column = _column_number(place[1]) if place else column + step
            if not attributes.endswith(b"/") or b"value" in attributes:
                height = max(height, int(place[2]) if place else row)
                width = max(width, column)
    return total + height * width


def _column_number(letters: bytes) -> int:
    digits = enumerate(reversed(letters[:8].upper()))
    return sum((letter - ord("A") + 1) * 26**power for power, letter in digits)


def _as_text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    # Past 15 digits a spreadsheet has rounded the number, and its exponent shows that.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))
    if isinstance(cell, datetime.datetime) and cell.time() == datetime.time():
        return str(cell.date())
    return str(cell)
