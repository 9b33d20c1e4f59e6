"""Splits typed or pasted text into lines and cells."""

import re
import unicodedata
from collections.abc import Callable

from pipeline.errors import InputError, Problem
from pipeline.puzzles.model import Board, Found

RESAVE = "Export the file again."
COMMENT = re.compile(r"(?:^\s*|(?<!\s)\s+)(?:#(?!N/A|[A-Z/0]+[!?])|//).*")  # but not #DIV/0!
EXPONENT = re.compile(r"(?<![\w.+])\d(?:\.\d0*)?e\+0[01](?![\w.+])", re.IGNORECASE)
WRAPPING = re.compile(r"[{}\[\]()\"']")
SEPARATOR_HINT = re.compile(r"\"?sep=.\"?[,;\t]*", re.IGNORECASE)
WORDS = re.compile(r"[^\W\d_xX]{2,}")
DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./](?:19|20)\d\d")
SPREAD_LIST = re.compile(r'\[[ \t]*\n(?:[ \t]*+"?+[\w.-]{0,4}+"?+,?[ \t]*\n){3,}+[ \t]*\],?')
FILLER = re.compile(  # what a title may hold beside the name of a kind
    r"\b(?:\d+ ?[x×] ?\d+|\d+|puzzles?|boards?|grids?|no|nr|level|very|easy|medium|normal|hard)\b"
)
WORKBOOK = "workbook"  # told to a notation whose text is a sheet, with tabs between its cells
FEWEST_FIELDS = 4
LOOK_ALIKES = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **dict.fromkeys(map(ord, "│┃║┆┊╎¦"), "|"),
    **dict.fromkeys(map(ord, "─━═┄┈╌\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "\u2018\u2019"), "'"),
    **dict.fromkeys(map(ord, "·•"), "."),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060"), ""),
}


def plain_lines(text: str) -> list[str]:
    """With the marks that word processors and web pages use made plain."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)
    if "+0" in text:
        text = EXPONENT.sub(lambda match: f"{float(match[0]):g}", text)
    return SPREAD_LIST.sub(_on_one_line, text).split("\n")


def _on_one_line(match: re.Match[str]) -> str:
    """A row of indented JSON, which has a line for each cell. Later lines keep their numbers."""
    return " ".join(match[0].split()) + "\n//" * match[0].count("\n")


def bare_title(heading: str) -> str:
    """A heading's words without its numbers, size and level."""
    return " ".join(re.findall(r"[^\W\d_]+", FILLER.sub(" ", heading.lower())))


def column_name(index: int) -> str:
    """As a spreadsheet has it: A for 0, and AA after Z."""
    before, last = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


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


def table_fields(line: str) -> list[str] | None:
    """The fields of a row from a spreadsheet, from source code, or with a bar after every cell."""
    if "[" in line or "{" in line or line.lstrip().startswith("("):
        line = WRAPPING.sub("", line.strip().rstrip(",;"))
    separator = next((mark for mark in "\t;,|" if line.count(mark) >= FEWEST_FIELDS - 1), "")
    if separator == "|":
        fields = [field.strip() for field in re.split(r"\|+", line.strip().strip("|"))]
        return fields if len(fields) >= FEWEST_FIELDS and max(map(len, fields)) < 3 else None
    if not separator:
        return None
    return [field.strip().strip("\"'").strip() for field in line.split(separator)]


def is_rule(line: str) -> bool:
    """A line drawn between or around rows."""
    is_drawn = "--" in line.replace("=", "-") or "+-+" in line
    return is_drawn and not line.strip("-=+|*.:' \t,;\"")
