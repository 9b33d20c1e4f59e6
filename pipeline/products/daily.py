"""Daily issues: entered in the ledger first, then written out as files."""

import datetime as dt
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pipeline.catalog.draw import Taken
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.files import Folder
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Shelf
from pipeline.products.design_notes import design_notes
from pipeline.products.issue import read_issue
from pipeline.products.issue_figures import check_week, issue_figures
from pipeline.products.issue_files import puzzle_files, write_issue
from pipeline.products.issue_folders import (
    check_folders,
    former_self,
    lost_ledger_advice,
    strangers,
)
from pipeline.products.ledger_lookup import changing, open_feed
from pipeline.products.new_issues import draw_issues
from pipeline.products.output import output_folder
from pipeline.products.phrases import daily_notes
from pipeline.products.pictures import file_notes
from pipeline.products.seeds import seed_notes
from pipeline.products.series import repeat_notes
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly

MAX_YEARS_SKIPPED = 3


@dataclass
class DailyRun:
    """The folders that were written, in date order, and the date of the issue after them."""

    folders: list[Path]
    next_date: dt.date
    notes: list[str] = field(default_factory=list)


def build_daily(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    date: dt.date | None = None,
    through: dt.date | None = None,
    now: dt.datetime | None = None,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> DailyRun:
    """Write the issues from `date` (by default today, in the feed's time zone) through another."""
    config = load_config(config)
    folder, style = output_folder(config, out), style_for(config)
    with Workers(jobs) as workers:
        with changing(config) as shelf:
            feed = open_feed(config, shelf.ledger)
            first = date or feed.today(now)
            last = through or first
            if last < first:
                raise refuse(
                    f"{last} is before {first}.",
                    "Give --date for the first day and --through for the last.",
                )
            check_week(config, feed.schedule, style)
            _check_not_far_ahead(feed, first, now)
            is_new = not feed.issues
            due = list(feed.unmade(last))
            if due and due[-1][0] < first:  # a day off is no reason to catch up
                due.clear()
            taken = shelf.ledger.taken() if due else Taken()
            timing = draw_issues(config, feed, due, taken, style, progress)
            entered = [day for day, _ in due]
            wanted = [day for day in feed.issues if first <= day <= last]
            check_folders(
                config,
                shelf,
                feed,
                folder,
                {*wanted, *entered},
                lambda day: puzzle_files(config, read_issue(config, feed, day)),
            )
            notes = _new_feed_notes(config, shelf, feed, folder) if is_new and entered else []
            if entered:
                shelf.ledger.save(line for day in entered for line in feed.issues[day])
        pairs = [read_issue(config, feed, day) for day in wanted]
        folders = []
        for written in workers.each(partial(write_issue, config, folder), pairs):
            folders.append(written)
            progress("Writing issues", len(folders), len(pairs))
    notes += (seed_notes(config) if entered else []) + repeat_notes(config, shelf)
    laid_out = (
        issue_figures(config, x, style)["puzzle"]
        for pair in pairs[:7]
        for x in pair.slots
        if x.puzzle
    )
    notes += file_notes(config, style, laid_out) + design_notes(config, style, [], [])
    if earlier := sum(day < first for day in entered):
        notes.append(
            f"Earlier issues ({earlier}) were entered in the ledger too, to keep the numbers."
        )
    if len(wanted) > sum(day >= first for day in entered):
        end = max(feed.issues)
        notes.append(
            "Issues made before keep their puzzles and numbers, in the config's present design."
            f" Other edits to it apply after {end}."
        )
    notes += [
        f"Warning: The issue of {day} has no previous solution, since the rebuilt ledger lacks it."
        for day in wanted
        if feed.issues[day][0].record.get("after_gap")
    ]
    return DailyRun(
        folders, feed.next_after(last), [*config.notes, *daily_notes(config), *timing, *notes]
    )


def _new_feed_notes(config: Config, shelf: Shelf, feed: Feed, folder: Path) -> list[str]:
    """For a feed's first run, which may really be an old feed that has lost its ledger."""
    if others := strangers(feed, folder):
        sign = f"{folder} has other issues ({len(others):,}), up to {others[-1].name}"
    elif former_self(config, shelf):
        sign = "a config of this name has published before"
    else:
        return []
    path = shelf.ledger.path
    undo = f"take its new issues out of {path}" if shelf.ledger.lines else f"delete {path}"
    return [
        f"Warning: This feed starts afresh, though {sign}. If that is a mistake, {undo} and delete"
        f" the folders just made. {lost_ledger_advice(config, shelf, folder)}"
    ]


def _check_not_far_ahead(feed: Feed, first: dt.date, now: dt.datetime | None) -> None:
    """A mistyped year would freeze every issue up to it."""
    reached = max(feed.today(now), feed.schedule.start, *feed.issues)
    if (first - reached).days > MAX_YEARS_SKIPPED * 366:
        cause = (
            f"{first} is over {MAX_YEARS_SKIPPED} years ahead,"
            " and all issues before it would be frozen."
        )
        raise refuse(cause, "Check the year. To mean it, ask for the whole range with --through.")
