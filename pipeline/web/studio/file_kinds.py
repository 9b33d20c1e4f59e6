"""The kinds of file that a book uses, each with its limit and the reader that checks it."""

import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pipeline.config import page_entries, source, theme
from pipeline.decoding import decode_roughly
from pipeline.errors import InputError, Problem, quoted, refuse
from pipeline.formats import word_lists
from pipeline.formats.spreadsheets import is_spreadsheet, read_sheets
from pipeline.formats.unsupported import check_supported
from pipeline.pictures import load_picture
from pipeline.products import fonts
from pipeline.products.own.files import PROSE_MEGABYTES
from pipeline.text.families import user_faces
from pipeline.web.studio.requests import Refusal

MEDIA_MEGABYTES = 50
TYPED = (".md", ".markdown", ".txt", ".csv", ".tsv")  # these can be edited on the page
WORKBOOKS = (".xlsx", ".xls", ".ods")
PUZZLES = (".sdm", ".sdk", ".ss", ".ipuz")
USE_THESE = (
    "Use a picture (PNG, JPEG or SVG), a font (.ttf or .otf), a PDF, Markdown (.md),"
    " a list (.txt, .csv or .xlsx) or a theme (.yaml)."
)
FOR_BUILD_TOOLS = re.compile(r"(?i)(.*requirements.*|constraints.*|cmake.*)\.txt")


class FileKind(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    megabytes: int
    read: Callable[[Path], object]


def _read_pdf(path: Path) -> None:
    from pipeline.render.inserts import read_pdf

    read_pdf(path.read_bytes(), (1,), for_press=False)


def _read_markdown(path: Path) -> None:
    from pipeline.book.prose import parse_markdown

    parse_markdown(_text(path), str(path))


def _read_list(path: Path) -> None:
    """Whether it lists words, pupils or puzzles is known only once a setting names it."""
    data = path.read_bytes()
    if is_spreadsheet(data):
        read_sheets(data, path)
    elif path.suffix.lower() in WORKBOOKS:
        raise refuse("This is no workbook, or it is damaged.", "Save it again as .xlsx or CSV.")
    else:
        _text(path)


def _text(path: Path) -> str:
    check_supported(data := path.read_bytes(), path)
    return decode_roughly(data, path)


KINDS = (
    FileKind(
        "picture",
        page_entries.SUFFIXES["picture"],
        MEDIA_MEGABYTES,
        lambda path: load_picture(path, colour=True),
    ),
    FileKind("font", fonts.SUFFIXES, MEDIA_MEGABYTES, lambda path: user_faces(path, ["regular"])),
    FileKind("pdf", page_entries.SUFFIXES["pdf"], MEDIA_MEGABYTES, _read_pdf),
    FileKind("markdown", TYPED[:2], PROSE_MEGABYTES, _read_markdown),
    FileKind("list", (*TYPED[2:], *WORKBOOKS, *PUZZLES), word_lists.MAX_MEGABYTES, _read_list),
    FileKind("theme", theme.SUFFIXES, source.MAX_MEGABYTES, theme.read_theme),
)
SUFFIXES = tuple(suffix for kind in KINDS for suffix in kind.suffixes)


def kind_of(path: Path) -> FileKind | None:
    """A link counts only if it leads to a file of the same kind."""
    kinds = {
        next((kind for kind in KINDS if each.suffix.lower() in kind.suffixes), None)
        if not FOR_BUILD_TOOLS.fullmatch(each.name)
        else None
        for each in (path, Path(os.path.realpath(path)))
    }
    return kinds.pop() if len(kinds) == 1 else None


def usable_kind(path: Path) -> FileKind:
    if kind := kind_of(path):
        return kind
    if FOR_BUILD_TOOLS.fullmatch(path.name):
        raise Refusal(
            415, f"Other programs act on a file called {quoted(path.name)}.", "Use another name."
        )
    raise Refusal(415, f"{quoted(path.name)} is not a kind of file that a book uses.", USE_THESE)


def check_content(kind: FileKind, name: str, data: bytes) -> None:
    """By reading it as a book would, before it comes into the folder."""
    with tempfile.TemporaryDirectory(prefix="puzzlepress-") as scratch:
        path = Path(scratch, name)
        path.write_bytes(data)
        try:
            if not data.strip():
                raise refuse("This file is empty.", "Choose another.")
            kind.read(path)
        except InputError as error:
            renamed = (
                Problem(
                    each.cause.replace(f"{path}: ", "").replace(str(path), name),
                    each.mend,
                    name,
                    int(each.line),
                )
                for each in error.problems
            )
            raise InputError(*renamed) from None
