"""The issues in an output folder, which may have run whatever the ledger says."""

import datetime as dt
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.book.column import PARTS
from pipeline.config.filenames import SUFFIXES
from pipeline.errors import InputError
from pipeline.files import read_json
from pipeline.formats import manifest
from pipeline.formats.issue import NAME, read_issue_record
from pipeline.ledger.feed import Feed
from pipeline.puzzles.model import Board, Record
from pipeline.puzzles.records import DAMAGE, board_from

MAX_MEGABYTES = 10
DAY_FOLDER = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"


class Printed(NamedTuple):
    """What makes an issue the one that it is. Its title and width are free to change."""

    number: int
    puzzles: tuple[tuple[str, str, Board], ...]  # each one's name, ID and board

    @classmethod
    def of(cls, number: int, records: Mapping[str, Record]) -> "Printed":
        return cls(
            number, tuple((name, str(x["id"]), board_from(x)) for name, x in records.items())
        )

    @classmethod
    def on(cls, feed: Feed, day: dt.date) -> "Printed":
        return cls.of(feed.number(day), {line.name: line.record for line in feed.issues[day]})

    def __str__(self) -> str:
        return f"No. {self.number} ({', '.join(each[1] for each in self.puzzles)})"


Contents = tuple[Printed, Printed | None]  # an issue, and the one whose solutions it has


def printed_in(record: Record) -> Contents:
    issue, before = read_issue_record(record)
    previous = Printed.of(before.number, before.puzzles) if before else None
    return Printed.of(issue.number, issue.puzzles), previous


def printed_on(feed: Feed, day: dt.date) -> Contents:
    before = feed.previous[day]
    return Printed.on(feed, day), Printed.on(feed, before) if before else None


def contents_of(folder: Path) -> Contents | None:
    """If they can be read."""
    with suppress(InputError, *DAMAGE):
        return printed_in(read_json(folder / NAME, MAX_MEGABYTES))
    return None


def own_files(folder: Path) -> list[str]:
    """The files of a day's folder that `daily` wrote. The one that vouches for the rest is last."""
    try:
        names = [Path(name).name for name in manifest.read_manifest(folder)["files"]]
    except (InputError, *DAMAGE):  # then they are known by their names, and by coming in threes
        stems = Counter(path.stem for path in figure_files(folder))
        whole = (stem for stem, count in stems.items() if count == len(SUFFIXES) or stem in PARTS)
        names = [f"{stem}.{suffix}" for stem in whole for suffix in SUFFIXES]
    every = dict.fromkeys([*names, manifest.NAME, NAME])
    return [name for name in every if (folder / name).is_file()]


def difference(folder: Path, due: Contents) -> str:
    """How the issue in a folder differs from this one, if it does."""
    (found, before), (issue, previous) = contents_of(folder) or due, due
    if found != issue:
        return f"This folder holds {found}, but the issue would now be {issue}."
    if before != previous:
        return (
            f"This issue has the solution of {before or 'no other'},"
            f" but would now have that of {previous or 'none'}."
        )
    return ""


def figure_files(folder: Path) -> list[Path]:
    """Whatever pattern named them, each has its part in its name."""
    paths = (path for suffix in SUFFIXES for path in folder.glob(f"*.{suffix}"))
    return sorted(path for path in paths if any(part in path.stem.lower() for part in PARTS))


def issue_files(folder: Path) -> list[Path]:
    return sorted([*folder.glob(NAME), *folder.glob(f"{DAY_FOLDER}/{NAME}")])
