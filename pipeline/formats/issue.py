"""issue.json: what a day's folder holds. An issue with no named puzzle keeps the first format."""

import datetime as dt
from typing import NamedTuple

from pipeline.errors import quoted, refuse
from pipeline.figure import INCH
from pipeline.puzzles.model import Record

NAME = "issue.json"
DPI = 600  # of its PNGs
PLAIN_FORMAT, NAMED_FORMAT = 1, 2


class StoredIssue(NamedTuple):
    number: int
    date: dt.date
    puzzles: dict[str, Record]  # by name, which is "" for a day's only, unnamed puzzle


def pixels_in(length: float) -> int:
    return round(length / INCH * DPI)


def read_issue_record(record: Record) -> tuple[StoredIssue, StoredIssue | None]:
    """An issue, and the one whose solutions it has. Damage raises one of `records.DAMAGE`."""
    if record.get("format", PLAIN_FORMAT) > NAMED_FORMAT:
        raise refuse(f"This issue has format {quoted(record['format'])}.", "Upgrade puzzlepress.")
    return _stored(record), _stored(record["previous"]) if record["previous"] else None


def _stored(record: Record) -> StoredIssue:
    first, *rest = record["puzzles"] if "puzzles" in record else [record["puzzle"]]
    puzzles = {str(each.get("name", "")): each for each in (first, *rest)}
    return StoredIssue(int(record["number"]), dt.date.fromisoformat(record["date"]), puzzles)


def issue_record(issue: StoredIssue, previous: StoredIssue | None) -> Record:
    is_named = any(any(each.puzzles) for each in (issue, previous) if each)

    def fields(each: StoredIssue) -> Record:
        head = {"number": each.number, "date": str(each.date)}
        if not is_named:
            return head | {"puzzle": each.puzzles[""]}
        return head | {"puzzles": [{"name": name, **own} for name, own in each.puzzles.items()]}

    return {
        "format": NAMED_FORMAT if is_named else PLAIN_FORMAT,
        **fields(issue),
        "previous": previous and fields(previous),
    }
