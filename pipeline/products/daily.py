"""Daily issues: entered in the ledger first, then written out as files."""

import datetime as dt
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pipeline.book.column import Issue
from pipeline.book.style import Style
from pipeline.catalog.draw import Taken, draw
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.files import Folder
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Shelf
from pipeline.products.design_notes import design_notes
from pipeline.products.issue_figures import check_puzzle, check_week, issue_figures
from pipeline.products.issue_files import puzzle_svg, write_issue
from pipeline.products.issue_folders import (
    check_folders,
    former_self,
    issue_line,
    lost_ledger_advice,
    strangers,
)
from pipeline.products.ledger_lookup import changing, open_feed
from pipeline.products.output import output_folder
from pipeline.products.phrases import daily_notes
from pipeline.products.pictures import file_notes
from pipeline.products.seeds import seed_notes
from pipeline.products.series import repeat_notes
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import PuzzleRequest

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
            entered = _draw_unmade(config, feed, first, last, style, progress)
            wanted = [day for day in feed.issues if first <= day <= last]
            drawing = partial(_puzzle_svg, config, feed)
            check_folders(config, shelf, feed, folder, {*wanted, *entered}, drawing)
            notes = _new_feed_notes(config, shelf, feed, folder) if is_new and entered else []
            if entered:
                shelf.ledger.save(feed.issues[day] for day in entered)
        pairs = [_pair(feed, day) for day in wanted]
        folders = []
        for written in workers.each(partial(write_issue, config, folder), pairs):
            folders.append(written)
            progress("Writing issues", len(folders), len(pairs))
    notes += (seed_notes(config) if entered else []) + repeat_notes(config, shelf)
    laid_out = (issue_figures(config, pair, style)["puzzle"] for pair in pairs[:7])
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
        if feed.issues[day].record.get("after_gap")
    ]
    return DailyRun(folders, feed.next_after(last), [*config.notes, *daily_notes(config), *notes])


def read_issue(feed: Feed, day: dt.date) -> Issue:
    line = feed.issues[day]
    return Issue(line.number, day, feed.ledger.puzzle(line), line.record.get("symbols", "digits"))


def _pair(feed: Feed, day: dt.date) -> tuple[Issue, Issue | None]:
    before = feed.previous[day]
    return read_issue(feed, day), read_issue(feed, before) if before else None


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


def _draw_unmade(
    config: Config, feed: Feed, first: dt.date, last: dt.date, style: Style, progress: Progress
) -> list[dt.date]:
    """Adds to the feed, but not yet to its ledger."""
    due = list(feed.unmade(last))
    if due and due[-1][0] < first:  # a day off is no reason to catch up
        due.clear()
    taken = feed.ledger.taken() if due else Taken()
    weekdays = Counter(day.weekday() for day in feed.issues)
    for done, (day, number) in enumerate(due, 1):
        section = config.week[day.weekday()]
        if not isinstance(section.supply, PuzzleRequest):
            raise config.refuse(
                ("from",), "A daily's puzzles cannot come from a file.", "Remove 'from'."
            )
        request, seed = _next_in_turn(section.supply, config, weekdays), f"{config.seed}\n{day}"
        with config.blaming(*section.keys):
            (puzzle,) = draw(request, seed, 1, taken, Workers(1), progress=progress)
            if request.recipe.material:  # its title and its list may be what does not fit
                check_puzzle(config, Issue(number, day, puzzle), style)
        weekdays[day.weekday()] += 1
        feed.add(day, issue_line(config, day, number, puzzle))
        progress("Making puzzles", done, len(due))
    return [day for day, _ in due]


def _next_in_turn(request: PuzzleRequest, config: Config, issues: Counter[int]) -> PuzzleRequest:
    """Weekdays with the same materials take them in turn. `issues` are counted by weekday."""
    if not (materials := request.materials):
        return request
    sharers = (weekday for weekday, each in config.week.items() if each.materials == materials)
    return request.made_from(materials[sum(issues[each] for each in sharers) % len(materials)])


def _puzzle_svg(config: Config, feed: Feed, day: dt.date) -> bytes:
    return puzzle_svg(config, read_issue(feed, day))
