"""Reads any puzzle file, by its content. What cannot be read is named, never skipped."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import InputError, Problem, refuse
from pipeline.files import decode, read_bytes
from pipeline.formats import structured
from pipeline.puzzles.family import Family
from pipeline.puzzles.fields import found_at
from pipeline.puzzles.model import Board, Found, Record
from pipeline.puzzles.records import board_from
from pipeline.puzzles.registry import FAMILIES, KINDS, find_family, find_variant

MAX_MEGABYTES = 200
OWN_TEXT = re.compile(r"# (\w+)-\d-\w")  # our text format starts with an ID, which tells the kind


class Entry(NamedTuple):
    board: Board
    file: str
    line: int

    def problem(self, cause: str, mend: str = "") -> Problem:
        return Problem(cause, mend, self.file, self.line)


def read_puzzles(
    path: str | os.PathLike[str],
    *,
    puzzle: str | None = None,
    variant: str | None = None,
    gap: int | None = None,
    **options: object,
) -> list[Entry | Problem]:
    """Each puzzle in a file, or in its place the problem with it. `options` are its family's."""
    data = read_bytes(Path(path), MAX_MEGABYTES)
    return parse_puzzles(data, str(path), puzzle=puzzle, variant=variant, gap=gap, **options)


def parse_puzzles(
    data: bytes | str,
    name: str = "input",
    *,
    puzzle: str | None = None,
    variant: str | None = None,
    gap: int | None = None,
    **options: object,
) -> list[Entry | Problem]:
    """As `read_puzzles`, for the contents of a file."""
    text = decode(
        data if isinstance(data, bytes) else data.encode(errors="replace"), name, strict=False
    )
    if (own := OWN_TEXT.match(text)) and own[1] in KINDS and not (puzzle or variant):
        puzzle, variant = KINDS[own[1]].family, KINDS[own[1]].variant
    family = find_family(puzzle)
    told = {"variant": find_variant(family, variant), "gap": gap, **options}
    found = [
        each._replace(file=name)
        if isinstance(each, Problem)
        else Entry(each.board, name, each.line)
        for each in _boards(text, family, {key: value for key, value in told.items() if value})
    ]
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


def _boards(text: str, family: Family, told: Record) -> Iterator[Found | Problem]:
    if structured.JSON_START.match(text):
        listed = structured.read_json(text)
    elif (heading := structured.find_headings(text)) is not None:
        listed = structured.read_table(text, heading)
    else:
        return family.notation.read(text, told)
    defaults = {"family": family.name, **told}
    return (
        each if isinstance(each, Problem) else found_at(each.line, _board, each.record, defaults)
        for each in listed
    )


def _board(record: Record, defaults: Record) -> Board:
    adapted = (family.notation.adapt(record) for family in FAMILIES.values())
    record = next(filter(None, adapted), record)
    if "givens" not in record:
        raise refuse("This JSON holds no puzzle.", "It needs 'givens', or ipuz's 'puzzle'.")
    return board_from(defaults | record)
