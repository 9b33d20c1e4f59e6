"""The issues in an output folder, which may have run whatever the ledger says."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.book.column import PARTS
from pipeline.config.filenames import SUFFIXES
from pipeline.config.plan import Config
from pipeline.errors import InputError, quoted, refuse
from pipeline.files import read_json
from pipeline.formats import manifest
from pipeline.formats.issue import NAME, StoredIssue, read_issue_record
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Origin, Shelf
from pipeline.ledger.store import ISSUE, Line, make_line
from pipeline.names import folded
from pipeline.products.editions.ledger_lookup import is_beside, origins_around, series_of
from pipeline.products.wording import command
from pipeline.puzzles.making import prove
from pipeline.puzzles.model import Board, Puzzle, Record
from pipeline.puzzles.records import DAMAGE, board_from, ladder_of
from pipeline.storage import settle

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
        stems = Counter(path.stem for path in _figures(folder))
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


def check_folders(
    config: Config,
    shelf: Shelf,
    feed: Feed,
    folder: Path,
    days: Iterable[dt.date],
    drawings_of: Callable[[dt.date], Mapping[str, bytes]],
) -> None:
    """Refuse if the feed contradicts a folder. `drawings_of` gives the SVGs of a day's puzzles."""
    differing = []
    for day in sorted(days):
        settle(place := folder / str(day))
        if not place.is_dir():
            continue
        if contents_of(place):
            if cause := difference(place, printed_on(feed, day)):
                differing.append((place, cause))
        elif (figures := _figures(place)) and not all(
            any(_holds(path, data) for path in figures) for data in drawings_of(day).values()
        ):
            raise refuse(
                f"This folder has no sound {NAME}, and its puzzle may not be the one due that day.",
                "Move the folder away, or choose another with --out. Nothing has been changed.",
                place,
            )
    if differing:
        (place, cause), more = differing[0], len(differing) - 1
        others = f" Later issues ({more:,}) differ too." if more else ""
        raise refuse(
            f"{cause}{others} Nothing has been changed.", _mend(config, shelf, folder), place
        )


def _figures(folder: Path) -> list[Path]:
    """Whatever pattern named them, each has its part in its name."""
    paths = (path for suffix in SUFFIXES for path in folder.glob(f"*.{suffix}"))
    return sorted(path for path in paths if any(part in path.stem.lower() for part in PARTS))


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _mend(config: Config, shelf: Shelf, folder: Path) -> str:
    apart = "If they are another feed's, or were trials, choose another folder with --out."
    if shelf.ledger.of(config.edition):
        return (
            f"{apart} If --redo-from or replace has changed them elsewhere, delete them."
            f" Otherwise restore this feed's latest {shelf.ledger.path.name}, or if"
            f" that is lost, run `{command('adopt', config.path, folder)}`."
        )
    return f"{lost_ledger_advice(config, shelf, folder)} {apart}"


def former_self(config: Config, shelf: Shelf) -> Origin | None:
    """A feed that this config seems to have been, before it was moved or given a new edition."""
    feeds = [each for each in origins_around(config, shelf) if each.type == ISSUE]
    for origin in feeds:
        same_name = folded(origin.config) == folded(config.name)
        same_seed, same_title = origin.seed == config.seed, origin.title == config.settings.title
        if same_name and (is_beside(origin, config) or not origin.config_file or same_seed):
            return origin
        if same_seed and same_title and not origin.config_file:
            return origin
    return None


def lost_ledger_advice(config: Config, shelf: Shelf, folder: Path) -> str:
    """For a feed of which its ledger has no issue."""
    if origin := former_self(config, shelf):
        steps = [f"set 'edition: {origin.edition}'"] * (origin.edition != config.edition)
        if (series := series_of(origin.ledger)) != folded(config.settings.series or origin.edition):
            steps.append(f"set 'series: {series}'")
        if not is_beside(origin, config):
            steps.append(f"run `{command('adopt', config.path, origin.ledger)}`")
        return (
            f"The feed {quoted(origin.edition)} is in {origin.ledger}: to go on with it,"
            f" {', then '.join(steps)}."
        )
    return (
        f"If this feed has run before, put its {shelf.ledger.path.name} beside the config, or if"
        f" that is lost, run `{command('adopt', config.path, folder)}`."
    )


def strangers(feed: Feed, folder: Path) -> list[Path]:
    """The issues in a folder on days when the feed has none."""
    known = set(map(str, feed.issues))
    return [path.parent for path in issue_files(folder) if path.parent.name not in known]


def issue_files(folder: Path) -> list[Path]:
    return sorted([*folder.glob(NAME), *folder.glob(f"{DAY_FOLDER}/{NAME}")])


def issue_line(
    config: Config, day: dt.date, number: int, puzzle: Puzzle, name: str = "", **more: object
) -> Line:
    section = next((x for x in config.week.get(day.weekday(), ()) if x.name == name), None)
    details = {
        "config": config.name,
        "title": config.settings.title,
        "seed": config.seed,
        "number": number,
        "date": str(day),
        **({"name": name} if name else {}),
        "symbols": section.symbols_for(puzzle) if section else "digits",
    }
    return make_line(ISSUE, config.edition, puzzle, **details | more)


def recovered_lines(config: Config, feed: Feed, folder: Path) -> list[Line]:
    """The folder's issues that come after the feed's last. Each also names the one before it."""
    found: dict[dt.date, tuple[Printed, StoredIssue, Path]] = {}
    for issue, stored, path in _records(folder):
        day = stored.date
        known = Printed.on(feed, day) if day in feed.issues else found.get(day, (issue,))[0]
        if known != issue:
            cause = f"It has {issue} for {day}, but that day's issue is {known}."
            raise refuse(cause, "Move away the folders that are not this feed's.", path)
        found[day] = issue, stored, path
    lines = []
    for day, (issue, stored, path) in sorted(found.items()):
        if day in feed.issues:
            continue
        last = next(reversed(feed.issues), None)
        if last and (day < last or issue.number <= feed.number(last)):
            cause = f"{issue}, of {day}, does not follow No. {feed.number(last)}, of {last}."
            raise refuse(cause, "Move away the folders that are not this feed's.", path)
        due = feed.number(last) + 1 if last else feed.schedule.first_number
        gap = {"after_gap": True} if issue.number > due else {}
        for name, puzzle_id, board in issue.puzzles:
            puzzle = prove(board, ladder_of(stored.puzzles[name]))._replace(id=puzzle_id)
            lines.append(issue_line(config, day, issue.number, puzzle, name, **gap))
            feed.add(day, lines[-1])
    return lines


def _records(folder: Path) -> Iterator[tuple[Printed, StoredIssue, Path]]:
    for place in folder.glob(DAY_FOLDER):
        settle(place)
    for path in issue_files(folder):
        try:
            for each in filter(None, reversed(read_issue_record(read_json(path, MAX_MEGABYTES)))):
                yield Printed.of(each.number, each.puzzles), each, path
        except (InputError, *DAMAGE):
            raise refuse("This file is damaged.", "Move its folder away.", path) from None
