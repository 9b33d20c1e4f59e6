"""Splits typed or pasted text into lines and cells."""

import re
import unicodedata
from collections.abc import Callable

from pipeline.errors import InputError, Problem
from pipeline.puzzles.model import Board, Found

RESAVE = "Export the file again."
COMMENT = re.compile(r"(?:^\s*|\s+)(?:#|//).*")
WRAPPING = re.compile(r"[{}\[\]()\"']")
SEPARATOR_HINT = re.compile(r"\"?sep=.\"?[,;\t]*", re.IGNORECASE)
WORDS = re.compile(r"[^\W\d_xX]{2,}")
LOOK_ALIKES = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "─━═\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "·•"), "."),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060"), ""),
}


def plain_lines(text: str) -> list[str]:
    """With the marks that word processors and web pages use made plain."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)
    return text.split("\n")


def bad_line(line: int, cause: str, mend: str) -> Problem:
    return Problem(cause, mend, line=line)


def found_at(line: int, make: Callable[..., Board], *arguments: object) -> Found | Problem:
    """A board that cannot be made costs only its own place in the file."""
    try:
        return Found(line, make(*arguments))
    except InputError as error:
        return error.problems[0]._replace(line=line)


def separator_of(line: str) -> str:
    """The character that parts a spreadsheet's fields, if the line has one."""
    return next((mark for mark in "\t;," if mark in line), "")


def split_fields(line: str) -> list[str]:
    """Empty fields are kept, except the one after the comma that ends a row of source code."""
    if re.search(r"[{\[(]", line):
        line = line.strip().rstrip(",;")
    line = WRAPPING.sub("", line)
    if separator := separator_of(line):
        fields = [field.strip() for field in line.split(separator)]
        if "" in fields[:-1] or all(len(field.split()) < 2 for field in fields):
            return fields
        line = line.replace(separator, " ")
    return line.replace("|", " ").replace("!", " ").split()


def is_rule(line: str) -> bool:
    """A line drawn between or around rows."""
    return "--" in line.replace("=", "-") and not line.strip("-=+|*.:' \t,;\"")
