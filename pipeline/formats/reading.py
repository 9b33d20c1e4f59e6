"""Reads any puzzle file, by its content. What cannot be read is named, never skipped."""

import os
import re
from collections.abc import Iterator
from heapq import merge
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from pipeline.decoding import decode_roughly
from pipeline.errors import InputError, Problem, listed, quoted, refuse
from pipeline.files import read_bytes
from pipeline.formats import structured
from pipeline.formats.game_ids import without_game_ids
from pipeline.formats.sections import Named, Section, is_one_kind, sections
from pipeline.formats.spreadsheets import Sheet, is_spreadsheet, read_sheets
from pipeline.formats.unsupported import check_supported
from pipeline.puzzles.family import Family
from pipeline.puzzles.formats.fields import WORKBOOK, bad_line, found_at
from pipeline.puzzles.model import CLASSIC, Board, Found, Record
from pipeline.puzzles.records import board_from
from pipeline.puzzles.registry import DEFAULT_FAMILY, FAMILIES, find_family, find_variant, plain

MAX_MEGABYTES = 200
FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # around a file copied from a chat


class Entry(NamedTuple):
    board: Board
    file: str
    line: int

    def problem(self, cause: str, mend: str = "") -> Problem:
        return Problem(cause, mend, self.file, self.line)


class NotedEntry(Entry):
    """One with more to say than the three fields that users of the API unpack."""

    sheet = ""  # of a workbook that has several
    symbols = ""  # as in `Found`


class Asked(NamedTuple):
    """What the user said of a file."""

    family: Family
    told: Record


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
    family = find_family(puzzle)
    told = {"variant": variant and find_variant(family, variant), "gap": gap, **options}
    asked = Asked(family, {key: value for key, value in told.items() if value})
    data = data if isinstance(data, bytes) else data.encode(errors="replace")
    if is_spreadsheet(data):
        found = list(_from_workbook(read_sheets(data, name), name, asked))
    else:
        check_supported(data, name)
        found = [_entry(each, name) for each in _from_text(decode_roughly(data, name), asked)]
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


def _entry(found: Found | Problem, file: str, sheet: str = "") -> Entry | Problem:
    file += f", sheet {quoted(sheet)}" if sheet else ""
    if isinstance(found, Problem):
        return found._replace(file=file)
    if not (sheet or found.symbols):
        return Entry(found.board, file, found.line)
    entry = NotedEntry(found.board, file, found.line)
    entry.sheet, entry.symbols = sheet, found.symbols
    return entry


def _from_workbook(sheets: list[Sheet], name: str, asked: Asked) -> Iterator[Entry | Problem]:
    """A sheet's rows are its lines."""
    filled = [sheet for sheet in sheets if sheet.rows]
    asked = asked._replace(told=asked.told | {WORKBOOK: True})
    for sheet in filled:
        rows = ("\t".join(map(_one_field, row)) for row in sheet.rows)
        for found in _from_text("\n".join(rows), asked, sheet.name):
            yield _entry(found, name, sheet.name if len(filled) > 1 else "")


def _one_field(cell: str) -> str:
    return cell.replace("\t", " ").replace("\r", "").replace("\n", " ")


def _from_text(text: str, asked: Asked, title: str = "") -> Iterator[Found | Problem]:
    parts = sections(FENCE.sub("", text) if "```" in text else text, title)
    is_overruled = "variant" in asked.told and is_one_kind(parts)
    for part in parts:
        if is_overruled and asked.family.name in (part.named.family, part.named.akin):
            part = Section(part.line, part.text, Named())
        for found in _from_section(part, asked):
            yield found._replace(line=found.line + part.line - 1)


def _from_section(part: Section, asked: Asked) -> Iterator[Found | Problem]:
    name, variant, problem, _ = part.named
    family = FAMILIES.get(name, asked.family)
    told = {k: v for k, v in asked.told.items() if k != "variant" or family is asked.family}
    told |= {"variant": variant} if variant else {}
    found = _boards(part.text, family, told)
    if problem:
        mend = f"{problem.mend} If the heading misleads, change it."
        yield from (bad_line(each.line, problem.cause, mend) for each in found)
        return
    own = (family, told.get("variant", CLASSIC))
    is_foreign = part.is_for_one and own != (asked.family, asked.told.get("variant", CLASSIC))
    count = 0
    for count, each in enumerate(found, 1):
        if count > 1 and is_foreign and isinstance(each, Found):
            cause = "This puzzle has no heading, and the ID above it belongs to another."
            each = bad_line(each.line, cause, "Name its kind above it, as in 'Classic sudoku'.")
        yield each
    if part.is_for_one and not count and part.text.strip().count("\n"):
        yield bad_line(1, "No puzzle can be read under this heading.", "Mend it, or take it out.")


def _boards(text: str, family: Family, told: Record) -> Iterator[Found | Problem]:
    """A game ID of any family may stand among them."""
    end = structured.json_start(text)
    rest, games = without_game_ids(text[:end])
    others = _typed_and_listed(rest + text[end:] if games else text, family, told)
    return merge(games, others, key=attrgetter("line")) if games else others


def _typed_and_listed(text: str, family: Family, told: Record) -> Iterator[Found | Problem]:
    """Typed puzzles may come before records."""
    start = structured.records_start(text)
    yield from family.notation.read(text[:start], told)
    above, defaults = text.count("\n", 0, start), {"family": family.name, **told}
    for each in structured.read_records(text[start:]):
        if isinstance(each, Problem):
            yield each._replace(line=above + each.line)
            continue
        record = defaults | _owner(each.record, family) | each.record
        found = found_at(above + each.line, _board, record)
        yield (
            found._replace(cause=each.place + found.cause) if isinstance(found, Problem) else found
        )


def _owner(record: Record, asked: Family) -> Record:
    """Where nobody names a record's family, its keys may."""
    if "family" in record or asked.name != DEFAULT_FAMILY:
        return {}
    return next(({"family": name} for name, f in FAMILIES.items() if f.notation.owns(record)), {})


def _board(record: Record) -> Board:
    if (family := plain(record["family"])) not in FAMILIES:
        raise refuse(
            f"The family {quoted(record['family'])} is not supported.", f"Use {listed(FAMILIES)}."
        )
    record |= {"family": family}
    adapted = (each.notation.adapt(record) for each in FAMILIES.values())
    record = next(filter(None, adapted), record)
    if "givens" not in record:
        raise refuse("This JSON holds no puzzle.", "It needs 'givens', or ipuz's 'puzzle'.")
    return board_from(record)
