"""A feed whose ledger is lost: where it may be, and its lines rebuilt from the issues' folders."""

import datetime as dt
from collections.abc import Iterator
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import InputError, quoted, refuse
from pipeline.files import read_json
from pipeline.formats.issue import StoredIssue, read_issue_record
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Ledgers, Origin
from pipeline.ledger.store import ISSUE, Line
from pipeline.names import folded
from pipeline.products.dailies.folders import DAY_FOLDER, MAX_MEGABYTES, Printed, issue_files
from pipeline.products.dailies.issue import issue_line
from pipeline.products.editions.ledger_lookup import is_beside, origins_around, series_of
from pipeline.products.messages import command
from pipeline.puzzles.making import prove
from pipeline.puzzles.records import DAMAGE, ladder_of
from pipeline.storage import settle


def earlier_feed(config: Config, ledgers: Ledgers) -> Origin | None:
    """A feed that this config seems to have been, before it was moved or given a new edition."""
    feeds = [each for each in origins_around(config, ledgers) if each.type == ISSUE]
    for origin in feeds:
        same_name = folded(origin.config) == folded(config.name)
        same_seed, same_title = origin.seed == config.seed, origin.title == config.settings.title
        if same_name and (is_beside(origin, config) or not origin.config_file or same_seed):
            return origin
        if same_seed and same_title and not origin.config_file:
            return origin
    return None


def lost_ledger_advice(config: Config, ledgers: Ledgers, folder: Path) -> str:
    """For a feed of which its ledger has no issue."""
    if origin := earlier_feed(config, ledgers):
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
        f"If this feed has run before, put its {ledgers.ledger.path.name} beside the config, or if"
        f" that is lost, run `{command('adopt', config.path, folder)}`."
    )


def foreign_issues(feed: Feed, folder: Path) -> list[Path]:
    """The issues in a folder on days when the feed has none."""
    known = set(map(str, feed.issues))
    return [path.parent for path in issue_files(folder) if path.parent.name not in known]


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
