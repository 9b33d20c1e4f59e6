"""The issues in an output folder, which may have run whatever the ledger says."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipeline.config.plan import Config
from pipeline.errors import InputError, quoted, refuse
from pipeline.files import read_json
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Origin, Shelf
from pipeline.ledger.store import ISSUE, Line, make_line
from pipeline.names import folded
from pipeline.products.ledger_lookup import is_beside, origins_around, series_of
from pipeline.products.wording import command
from pipeline.puzzles.making import prove
from pipeline.puzzles.model import Board, Puzzle, Record
from pipeline.puzzles.records import DAMAGE, board_from, ladder_of
from pipeline.storage import settle

NAME = "issue.json"
MAX_MEGABYTES = 10
DAY_FOLDER = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
FIGURES = ("puzzle", "previous-solution", "combined")


class Printed(NamedTuple):
    """What makes an issue the one that it is. Its title and width are free to change."""

    number: int
    board: Board
    id: str

    @classmethod
    def of(cls, number: int, puzzle: Record) -> "Printed":
        return cls(int(number), board_from(puzzle), str(puzzle["id"]))

    def __str__(self) -> str:
        return f"No. {self.number} ({self.id})"


def _read(folder: Path) -> tuple[Printed, Printed | None] | None:
    """An issue and the one whose solution it has, if they can be read."""
    with suppress(InputError, *DAMAGE):
        issue = read_json(folder / NAME, MAX_MEGABYTES)
        before = issue["previous"] and Printed.of(
            issue["previous"]["number"], issue["previous"]["puzzle"]
        )
        return Printed.of(issue["number"], issue["puzzle"]), before
    return None


def difference(folder: Path, issue: Printed, previous: Printed | None) -> str:
    """How the issue in a folder differs from this one, if it does."""
    found, before = _read(folder) or (issue, previous)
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
    drawing_of: Callable[[dt.date], bytes],
) -> None:
    """Refuse if the feed contradicts a folder. `drawing_of` gives the puzzle.svg of a day."""

    def printed(day: dt.date | None) -> Printed | None:
        return Printed.of(feed.issues[day].number, feed.issues[day].record) if day else None

    differing = []
    for day in sorted(days):
        settle(place := folder / str(day))
        if not place.is_dir():
            continue
        if _read(place) and (issue := printed(day)):
            if cause := difference(place, issue, printed(feed.previous[day])):
                differing.append((place, cause))
        elif _has_figures(place) and not _holds(place / "puzzle.svg", drawing_of(day)):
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


def _has_figures(folder: Path) -> bool:
    return any(path.stem in FIGURES for path in folder.iterdir())


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def _mend(config: Config, shelf: Shelf, folder: Path) -> str:
    apart = "If they are another feed's, or were trials, choose another folder with --out."
    if shelf.ledger.of(config.edition):
        return (
            f"{apart} If they are this feed's, restore its latest {shelf.ledger.path.name}, or if"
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


def issue_line(config: Config, day: dt.date, number: int, puzzle: Puzzle, **more: object) -> Line:
    section = config.week.get(day.weekday())
    details = {
        "config": config.name,
        "title": config.settings.title,
        "seed": config.seed,
        "number": number,
        "date": str(day),
        "symbols": section.symbols_for(puzzle) if section else "digits",
    }
    return make_line(ISSUE, config.edition, puzzle, **details, **more)


def recovered_lines(config: Config, feed: Feed, folder: Path) -> list[Line]:
    """The folder's issues that come after the feed's last. Each also names the one before it."""
    found: dict[dt.date, tuple[Printed, Record, Path]] = {}
    for day, issue, record, path in _records(folder):
        line = feed.issues.get(day)
        known = Printed.of(line.number, line.record) if line else found.get(day, (issue,))[0]
        if known != issue:
            cause = f"It has {issue} for {day}, but that day's issue is {known}."
            raise refuse(cause, "Move away the folders that are not this feed's.", path)
        found[day] = issue, record, path
    lines = []
    for day, (issue, record, path) in sorted(found.items()):
        if day in feed.issues:
            continue
        last = next(reversed(feed.issues.items()), None)
        if last and (day < last[0] or issue.number <= last[1].number):
            cause = f"{issue}, of {day}, does not follow No. {last[1].number}, of {last[0]}."
            raise refuse(cause, "Move away the folders that are not this feed's.", path)
        puzzle = prove(issue.board, ladder_of(record))._replace(id=issue.id)
        due = last[1].number + 1 if last else feed.schedule.first_number
        gap = {"after_gap": True} if issue.number > due else {}
        lines.append(issue_line(config, day, issue.number, puzzle, **gap))
        feed.add(day, lines[-1])
    return lines


def _records(folder: Path) -> Iterator[tuple[dt.date, Printed, Record, Path]]:
    for place in folder.glob(DAY_FOLDER):
        settle(place)
    for path in issue_files(folder):
        try:
            issue = read_json(path, MAX_MEGABYTES)
            for each in filter(None, (issue["previous"], issue)):
                day, record = dt.date.fromisoformat(each["date"]), each["puzzle"]
                yield day, Printed.of(each["number"], record), record, path
        except (InputError, *DAMAGE):
            raise refuse("This file is damaged.", "Move its folder away.", path) from None
