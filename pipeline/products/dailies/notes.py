"""What an editor should know after a run of a daily feed."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from pipeline.book.column import PUZZLE
from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.errors import InputError, counted
from pipeline.files import Folder
from pipeline.ledger.feed import DAY, Feed
from pipeline.ledger.origins import Ledgers
from pipeline.ledger.store import Line
from pipeline.products.dailies.figures import issue_figures
from pipeline.products.dailies.issue import DayIssue
from pipeline.products.dailies.lookup import has_files
from pipeline.products.dailies.recovery import earlier_feed, foreign_issues, lost_ledger_advice
from pipeline.products.design_notes import design_notes
from pipeline.products.messages import command
from pipeline.products.own.pictures import file_notes
from pipeline.puzzles.ids import parse_id
from pipeline.puzzles.model import PuzzleRequest


def daily_command(config: Config, out: Folder | None, *options: object) -> str:
    return f"`{command('daily', config.path, *options, *(() if out is None else ('--out', out)))}`"


def idle_design_notes(config: Config, style: Style, issues: Sequence[DayIssue]) -> list[str]:
    """A week of issues shows every picture at its largest."""
    slots = (slot for issue in issues[:7] for slot in issue.slots if slot.puzzle)
    figures = (issue_figures(config, slot, style)[PUZZLE] for slot in slots)
    return file_notes(config, style, figures) + design_notes(config, style, [], [])


def new_feed_notes(config: Config, ledgers: Ledgers, feed: Feed, folder: Path) -> list[str]:
    """For a feed's first run, which may really be an old feed that has lost its ledger."""
    if others := foreign_issues(feed, folder):
        sign = f"{folder} has other issues ({len(others):,}), up to {others[-1].name}"
    elif earlier_feed(config, ledgers):
        sign = "a config of this name has published before"
    else:
        return []
    path = ledgers.ledger.path
    undo = f"take its new issues out of {path}" if ledgers.ledger.lines else f"delete {path}"
    return [
        f"Warning: This feed starts afresh, though {sign}. If that is a mistake, {undo} and delete"
        f" the folders just made. {lost_ledger_advice(config, ledgers, folder)}"
    ]


def unwritten_days(
    feed: Feed, folder: Path, first: dt.date, entered: Collection[dt.date]
) -> list[dt.date]:
    """The issues just before this one that have no files, unless those were cleared away."""
    earlier = [day for day in feed.issues if day < first] if feed.previous[first] else []
    run = list(takewhile(lambda day: not has_files(folder, day), reversed(earlier)))[::-1]
    # Old folders are deleted, and some machines start each run with none.
    return run if len(run) < len(earlier) else [day for day in run if day in entered]


def missed_notes(
    config: Config, out: Folder | None, day: dt.date, missed: Sequence[dt.date]
) -> list[str]:
    if not missed:
        return []
    through = ("--through", missed[-1]) if missed[1:] else ()
    others = f", like {counted(len(missed) - 1, 'issue')} before it" if missed[1:] else ""
    mend = daily_command(config, out, "--date", missed[0], *through)
    ahead = config.settings.daily and config.settings.daily.ahead is not None
    return [
        f"The issue of {day} prints the solution to that of {missed[-1]}, which has had no files"
        f" here{others}. To write them, run {mend}."
        + " With 'ahead: 14' under 'daily', each run makes up for missed days."
        * (not ahead)
    ]


def outdated_notes(config: Config, out: Folder | None, feed: Feed, today: dt.date) -> list[str]:
    """For issues made ahead that the config would no longer make."""
    for day, cause in _outdated(config, feed, today):
        return [
            f"Warning: {cause} Issues that were made stay as they are. To bring them into line"
            f" with the config, run {daily_command(config, out, '--redo-from', day)}."
        ]
    return []


def _outdated(config: Config, feed: Feed, today: dt.date) -> Iterator[tuple[dt.date, str]]:
    day = max(today + DAY, next(iter(feed.issues), today))
    last = next(reversed(feed.issues), today)
    while day <= last:
        off, lines = feed.schedule.day_off(day), feed.issues.get(day)
        if lines and off:
            yield day, f"{day} has an issue, but is now a day off ({off})."
        elif not (lines or off):
            yield day, f"{day} has no issue, but is no longer a day off."
        elif lines and not _is_as_asked(lines, config.week[day.weekday()]):
            yield day, f"The issue of {day} has other puzzles than 'week' now asks for."
        day += DAY


def _is_as_asked(lines: Sequence[Line], sections: Sequence[Section]) -> bool:
    if [line.name for line in lines] != [each.name for each in sections]:
        return False
    return all(map(is_made_by, lines, sections))


def is_made_by(line: Line, section: Section) -> bool:
    """Going by its kind, level and symmetry."""
    with suppress(InputError):
        request = section.supply
        return isinstance(request, PuzzleRequest) and parse_id(line.id)[0][:3] == request.recipe[:3]
    return False


def gap_notes(feed: Feed, days: Sequence[dt.date]) -> list[str]:
    return [
        f"Warning: The issue of {day} has no previous solution, since the rebuilt ledger lacks it."
        for day in days
        if feed.issues[day][0].record.get("after_gap")
    ]


def copies_note(folder: Path, had_files: bool) -> str:
    if had_files:
        return "Copies of the old files are out of date: replace any that you have passed on."
    return (
        f"Warning: The old files were not in {folder}. Wherever they are, they are out of date:"
        " delete them."
    )
