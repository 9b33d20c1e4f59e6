"""Reads any puzzle file, by its content. What cannot be read is named, never skipped."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from pipeline.errors import InputError, Problem, refuse
from pipeline.files import decode, read_bytes
from pipeline.formats import number_grids, structured, symbol_grids
from pipeline.formats.entry import Entry, Raw
from pipeline.puzzles.family import Family
from pipeline.puzzles.model import Board, Record
from pipeline.puzzles.records import board_from
from pipeline.puzzles.registry import KINDS, find_family, find_variant

MAX_MEGABYTES = 200
JSON_START = re.compile(r'\s*(?:ipuz\s*\(\s*)?(?:\[\s*)?\{\s*"')
OWN_TEXT = re.compile(r"# (\w+)-\d-\w")  # our text format starts with an ID, which tells the kind
XML_START = re.compile(r"\s*<[?!a-zA-Z]")


def read_puzzles(
    path: str | os.PathLike[str],
    *,
    puzzle: str | None = None,
    variant: str | None = None,
    gap: int | None = None,
) -> list[Entry | Problem]:
    """Each puzzle in a file, or in its place the problem with it."""
    data = read_bytes(Path(path), MAX_MEGABYTES)
    return parse_puzzles(data, str(path), puzzle=puzzle, variant=variant, gap=gap)


def parse_puzzles(
    data: bytes | str,
    name: str = "input",
    *,
    puzzle: str | None = None,
    variant: str | None = None,
    gap: int | None = None,
) -> list[Entry | Problem]:
    """As `read_puzzles`, for the contents of a file."""
    text = decode(
        data if isinstance(data, bytes) else data.encode(errors="replace"), name, strict=False
    )
    if (own := OWN_TEXT.match(text)) and own[1] in KINDS and not (puzzle or variant):
        puzzle, variant = KINDS[own[1]].family, KINDS[own[1]].variant
    family = find_family(puzzle)
    told = {"variant": find_variant(family, variant), "gap": gap}
    found = [_entry(raw, family, told, name) for raw in _raws(text, family)]
    if not found:
        mend = "For another kind add --puzzle; docs/files.md lists the formats."
        raise refuse(f"No {family.name} puzzle was found in it.", mend, name)
    return found


def parse_board(
    text: str, *, puzzle: str | None = None, variant: str | None = None, gap: int | None = None
) -> Board:
    """One board, from text in any format that files may have."""
    found = parse_puzzles(text, puzzle=puzzle, variant=variant, gap=gap)
    if problems := [entry for entry in found if isinstance(entry, Problem)]:
        raise InputError(*problems)
    if len(found) > 1 or not isinstance(found[0], Entry):
        raise refuse(f"The text holds {len(found)} puzzles.", "Use parse_puzzles for several.")
    return found[0].board


def _raws(text: str, family: Family) -> Iterator[Raw | Problem]:
    if JSON_START.match(text):
        return structured.read_json(text)
    if XML_START.match(text):
        return structured.read_opensudoku(text)
    if (heading := structured.find_headings(text)) is not None:
        return structured.read_table(text, heading)
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(LOOK_ALIKES)
    lines = text.split("\n")
    return symbol_grids.read(lines) if family.one_symbol_a_cell else number_grids.read(lines)


LOOK_ALIKES = {
    **dict.fromkeys(range(0x2500, 0x2580), "+"),  # box drawing
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "─━═\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u201c\u201d"), '"'),
    **dict.fromkeys(map(ord, "·•"), "."),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060"), ""),
}


def _entry(raw: Raw | Problem, family: Family, told: Record, name: str) -> Entry | Problem:
    if isinstance(raw, Problem):
        return raw._replace(file=name)
    try:
        if raw.record is not None:
            defaults = {key: value for key, value in told.items() if value}
            return Entry(
                board_from({"family": family.name, **defaults, **raw.record}), name, raw.line
            )
        return Entry(family.parse(raw.rows, told | (raw.extras or {})), name, raw.line)
    except InputError as error:
        return error.problems[0]._replace(file=name, line=raw.line)
