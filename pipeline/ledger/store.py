"""The ledger: what has been published, as one JSON object a line, made to be committed."""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json  # three times as fast as json.loads

from pipeline.catalog.draw import Taken
from pipeline.errors import InputError, blaming, quoted, refuse
from pipeline.files import decode, read_bytes, to_json
from pipeline.puzzles.ids import parse_id
from pipeline.puzzles.making import proved_again, repeat_key
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import from_record, stored_record
from pipeline.puzzles.registry import scarce_kinds
from pipeline.storage import write_files

FORMAT = 1
NAMED_FORMAT = 2  # only for a ledger whose feeds have named or withdrawn puzzles
SUFFIX = ".ledger.jsonl"
MAX_MEGABYTES = 1000
CONFLICT_MARKS = ("<<<<<<<", "=======", ">>>>>>>", "|||||||")
END_LINE = '{"type": "end"'
RESTORE = "Restore the ledger from version control or a backup; nothing has been changed."

EDITION, PUZZLE, ISSUE, WITHDRAWN, OUTSIDE, END = (
    "edition",
    "puzzle",
    "issue",
    "withdrawn",
    "outside",
    "end",
)
FIELDS = {  # that each type of line must have, beside its edition
    EDITION: {"config", "title", "seed", "sections"},
    PUZZLE: {"number", "section", "page", "solution_page", "givens"},
    WITHDRAWN: {"number", "givens"},
    ISSUE: {"number", "date", "givens"},
    OUTSIDE: {"number", "givens"},
}


class Line(NamedTuple):
    """A line is parsed in full only on demand, since a series may have 100,000."""

    type: str
    edition: str
    number: int
    key: int
    id: str
    text: str
    position: int = 0
    name: str = ""  # among its day's puzzles

    @property
    def place(self) -> tuple[str, str, int, str]:
        """No two lines share one, unless they are withdrawn."""
        return self.type, self.edition, self.number, self.name

    @property
    def label(self) -> str:
        """Its number as printed, which in an annual may be its issue's."""
        return str(self.record.get("issue", self.number))

    @property
    def is_of_feed(self) -> bool:
        return self.type == ISSUE or (self.type == WITHDRAWN and "date" in self.record)

    @property
    def record(self) -> Record:
        record: Record = json.loads(self.text)
        return record

    def with_details(self, **details: object) -> "Line":
        record = self.record | details
        return _line(record, to_json(record), self.position)

    def describe(self) -> str:
        record, name = self.record, quoted(self.edition)
        if self.is_of_feed:
            number = f"No. {self.number}" + (f" ({self.name})" if self.name else "")
            when = (
                f"on {record['date']}" if self.type == ISSUE else f"withdrawn from {record['date']}"
            )
            return f"{number} of the daily {name}, {when}"
        if self.type == PUZZLE:
            week = f" of week {record['week']}" if "week" in record else ""
            return f"puzzle {self.label} of {name}, on page {record['page']}{week}"
        return f"puzzle {self.label} of {name}, " + (
            "since replaced" if self.type == WITHDRAWN else "a book made elsewhere"
        )


def make_line(type: str, edition: str, puzzle: Puzzle | None = None, **details: object) -> Line:
    record = {"type": type, "edition": edition, **details}
    if puzzle:
        record |= {**stored_record(puzzle), "key": f"{repeat_key(puzzle.board):016x}"}
    return _line(record, to_json(record), 0)


def _line(record: Record, text: str, position: int) -> Line:
    kind, edition = record["type"], record["edition"]
    if not (record.keys() >= FIELDS[kind] and isinstance(edition, str)):
        raise KeyError(kind)
    if kind == EDITION:
        return Line(kind, edition, 0, 0, "", text, position)
    return Line(
        kind,
        edition,
        int(record["number"]),
        int(record["key"], 16),
        record["id"].lower(),
        text,
        position,
        str(record.get("name", "")),
    )


class Ledger:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """`data` is the file's content, if that has been read already."""
        if data is None and path.exists():
            data = read_bytes(path, MAX_MEGABYTES)
        self.path = path
        self.lines = [] if data is None else _parse(decode(data, path), path)

    def of(self, edition: str, *types: str) -> list[Line]:
        lines = (line for line in self.lines if line.edition == edition)
        return sorted(
            (line for line in lines if not types or line.type in types),
            key=lambda line: line.number,
        )

    def puzzle(self, line: Line) -> Puzzle:
        with blaming(self.path, line.position):
            puzzle = proved_again(from_record(line.record))
            if repeat_key(puzzle.board) != line.key:
                raise refuse(f"Puzzle {puzzle.id} has been altered.", RESTORE)
            return puzzle

    def describe(self, key: int) -> str:
        first = next((line for line in self.lines if line.key == key), None)
        return f"{first.describe()} ({first.id})" if first else "another puzzle of this book"

    def taken(self, but: Collection[int] = ()) -> Taken:
        """`but` are the keys of puzzles that are free again."""
        lines = [line for line in self.lines if line.key not in but] if but else self.lines
        taken = Taken({line.key for line in lines}, describe=self.describe)
        codes = {line.id.partition("-")[0] for line in lines}
        scarce = tuple(f"{code}-" for code in scarce_kinds(codes))
        for puzzle_id in {line.id for line in lines if line.id.startswith(scarce)}:
            with suppress(InputError):  # what cannot be drawn need not be counted
                taken.counts[parse_id(puzzle_id)[0]] += 1
        return taken

    def save(self, added: Iterable[Line] = ()) -> None:
        self.lines += added
        is_named = any(x.name or (x.type == WITHDRAWN and x.is_of_feed) for x in self.lines)
        head = to_json({"ledger": "puzzlepress", "format": NAMED_FORMAT if is_named else FORMAT})
        end = to_json({"type": END, "entries": len(self.lines)})
        write_files(
            {self.path: "\n".join([head, *(line.text for line in self.lines), end, ""]).encode()}
        )


def _parse(text: str, path: Path) -> list[Line]:
    rows = [
        (number, row) for number, row in enumerate(text.split("\n"), 1) if row and not row.isspace()
    ]
    for number, row in rows:
        if row.startswith(CONFLICT_MARKS):
            mend = "Keep the entries of both sides and one end line, and delete the marks."
            raise refuse("A merge left a conflict here.", mend, path, number)
    lines, number = [], 1
    seen: dict[tuple[str, str, int, str], int] = {}
    try:
        number, row = rows[0]
        if (version := json.loads(row)["format"]) not in (FORMAT, NAMED_FORMAT):
            if not (isinstance(version, int) and version > FORMAT):
                raise ValueError  # no release writes this, so it is damage
            raise refuse(
                f"This ledger has format {quoted(version)}.", "Upgrade puzzlepress.", path, number
            )
        for number, row in rows[1:-1]:
            if row.startswith(END_LINE):
                mend = "If you merged two copies, keep only the last end line."
                raise refuse("Entries follow this end line.", mend, path, number)
            lines.append(line := _line(from_json(row), row, number))
            if line.type != WITHDRAWN and (first := seen.setdefault(line.place, number)) != number:
                raise refuse(
                    f"This entry clashes with line {first}.",
                    "Keep the one that was published.",
                    path,
                    number,
                )
        number, row = rows[-1]
        end = json.loads(row)
        if end.get("type") != END:
            raise refuse(
                "The ledger stops here, without its end line: it was cut short.",
                RESTORE,
                path,
                number,
            )
        promised = end["entries"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise refuse("This line is damaged or cut short.", RESTORE, path, number) from None
    if promised != len(lines):
        mend = (
            f"If you merged two copies and kept every entry, write {len(lines)} here."
            f" Otherwise: {RESTORE}"
        )
        raise refuse(
            f"The ledger should have {promised} entries, but has {len(lines)}.", mend, path, number
        )
    return lines
