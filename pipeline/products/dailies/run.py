"""Daily issues: entered in the ledger first, then written out as files."""

import datetime as dt
from collections.abc import Callable
from typing import NamedTuple

from pipeline.catalog.draw import Taken
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.errors import refuse
from pipeline.files import Folder
from pipeline.ledger.feed import DAY, Feed
from pipeline.products.dailies import notes as feed_notes
from pipeline.products.dailies.conflicts import check_days
from pipeline.products.dailies.file_names import name_notes
from pipeline.products.dailies.files import needs_rewriting
from pipeline.products.dailies.fit import check_issues, check_week
from pipeline.products.dailies.issue import DayIssue, read_issue
from pipeline.products.dailies.job import LONG_RANGE, DailyRun, Job
from pipeline.products.dailies.lookup import has_files
from pipeline.products.dailies.new_issues import draw_issues
from pipeline.products.dailies.redo import redo
from pipeline.products.dailies.reissue import finish_reissue, write_issues
from pipeline.products.editions.ledger_lookup import changing, open_feed, open_ledger
from pipeline.products.editions.seeds import seed_notes
from pipeline.products.editions.series import repeat_notes
from pipeline.products.output import output_folder
from pipeline.products.phrases import daily_notes
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly

MAX_YEARS_SKIPPED = 3
MANY_UNASKED = 20  # a mistyped month has more
LEAST_LOOK_BACK = 14  # days in which a run with `ahead` fills gaps among the folders


class _Span(NamedTuple):
    first: dt.date
    last: dt.date
    fills: bool = False  # it writes all that is missing, and nothing else


def build_daily(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    date: dt.date | None = None,
    through: dt.date | None = None,
    redo_from: dt.date | None = None,
    confirm: Callable[[str], bool] | None = None,
    now: dt.datetime | None = None,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> DailyRun:
    """Write the issues from `date` (by default today, in the feed's time zone) through another.

    `confirm` is given a question before a run enters many issues that were not asked for.
    """
    config = load_config(config)
    if redo_from and date:
        raise refuse("--date cannot go with --redo-from.", "Give the last day as --through.")
    folder, style = output_folder(config, out), style_for(config)
    with Workers(jobs) as workers:
        job = Job(config, out, folder, style, now or dt.datetime.now(dt.UTC), workers, progress)
        run = redo(job, redo_from, through) if redo_from else _make(job, date, through, confirm)
    run.notes[:0] = [*config.notes, *daily_notes(config), *name_notes(config)]
    return run


def _make(
    job: Job, date: dt.date | None, through: dt.date | None, confirm: Callable[[str], bool] | None
) -> DailyRun:
    config, out, folder = job.config, job.out, job.folder
    if confirm:  # before the lock, which a scheduled run would wait for
        feed = open_feed(config, open_ledger(config))
        if (question := _question(feed, _span(job, feed, date, through))) and not confirm(question):
            raise refuse("Stopped. Nothing has been changed.", "Check the dates, and 'start'.")
    with changing(config) as ledgers:
        feed = open_feed(config, ledgers.ledger)
        finish_reissue(config, folder)
        span, is_new = _span(job, feed, date, through), not feed.issues
        check_week(config, feed.schedule, job.style)
        due = _due(feed, span)
        taken = ledgers.ledger.taken() if due else Taken()
        timing = draw_issues(config, feed, due, taken, job.style, job.progress)
        entered = {day for day, _ in due}
        wanted = [day for day in feed.issues if span.first <= day <= span.last]
        check_days(config, ledgers, feed, folder, {*wanted, *entered})
        if span.fills:
            wanted = _missing(job, feed, span, entered)
            check_days(config, ledgers, feed, folder, wanted)
        issues = [read_issue(config, feed, day) for day in wanted]
        _check_fit(job, feed, issues, entered)
        notes = feed_notes.new_feed_notes(config, ledgers, feed, folder) if is_new and due else []
        if due:
            ledgers.ledger.save(line for day, _ in due for line in feed.issues[day])
    folders = write_issues(config, folder, issues, job.workers, job.progress)
    notes += timing + (seed_notes(config) if due else []) + repeat_notes(config, ledgers)
    notes += feed_notes.idle_design_notes(config, job.style, issues)
    if not span.fills:
        notes += _range_notes(job, feed, wanted, entered)
    notes += feed_notes.outdated_notes(config, out, feed, feed.today(job.now))
    notes += feed_notes.gap_notes(feed, wanted)
    ready = span.last if span.fills else None
    return DailyRun(folders, feed.next_after(span.last), notes, ready_through=ready)


def _span(job: Job, feed: Feed, date: dt.date | None, through: dt.date | None) -> _Span:
    today = feed.today(job.now)
    if job.ahead is not None and not (date or through):
        return _Span(today, today + job.ahead * DAY, fills=True)
    first = date or today
    if (last := through or first) < first:
        mend = "Give --date for the first day and --through for the last."
        raise refuse(f"{last} is before {first}.", mend)
    reached = max(today, feed.schedule.start, *feed.issues)
    if (first - reached).days > MAX_YEARS_SKIPPED * 366:
        cause = (
            f"{first} is over {MAX_YEARS_SKIPPED} years ahead,"
            " and all issues before it would be frozen."
        )
        raise refuse(cause, "Check the year. To mean it, ask for the whole range with --through.")
    return _Span(first, last)


def _due(feed: Feed, span: _Span) -> list[tuple[dt.date, int]]:
    due = list(feed.unmade(span.last))
    is_day_off = bool(due) and due[-1][0] < span.first  # which is no reason to catch up
    return [] if is_day_off and not span.fills else due


def _question(feed: Feed, span: _Span) -> str:
    days = [day for day, _ in _due(feed, span)]
    unasked = [day for day in days if day < span.first]
    if len(unasked) > MANY_UNASKED:
        return (
            f"To reach {span.first}, the {len(unasked):,} issues from {unasked[0]} to"
            f" {unasked[-1]} must be entered in the ledger too. Go on?"
        )
    if days and days[-1] - days[0] > LONG_RANGE:
        return f"This enters {len(days):,} issues, from {days[0]} to {days[-1]}. Go on?"
    return ""


def _missing(job: Job, feed: Feed, span: _Span, entered: set[dt.date]) -> list[dt.date]:
    """Past issues count only if they are new, or leave a recent gap: old folders get deleted."""
    since = span.first - max(job.ahead or 0, LEAST_LOOK_BACK) * DAY
    oldest = next((day for day in feed.issues if has_files(job.folder, day)), span.first)
    since = min(span.first, max(since, oldest))
    days = (day for day in feed.issues if day in entered or since <= day <= span.last)

    def is_ready(day: dt.date) -> bool:
        return has_files(job.folder, day) and (
            day < span.first
            or not needs_rewriting(job.config, job.folder, read_issue(job.config, feed, day))
        )

    return [day for day in days if not is_ready(day)]


def _check_fit(job: Job, feed: Feed, issues: list[DayIssue], entered: set[dt.date]) -> None:
    """A plain column takes any issue that `check_week` has passed."""
    daily = job.config.settings.daily
    if daily and (daily.height or daily.filename):
        unwritten = sorted(entered - {each.date for each in issues})
        others = (read_issue(job.config, feed, day) for day in unwritten)
        check_issues(job.config, [*others, *issues], job.style)


def _range_notes(job: Job, feed: Feed, wanted: list[dt.date], entered: set[dt.date]) -> list[str]:
    if not wanted:
        return []
    notes = []
    if earlier := [day for day in entered if day < wanted[0]]:
        notes.append(
            f"Earlier issues ({len(earlier)}) were entered in the ledger too, to keep the numbers."
        )
    start = max(min(earlier, default=wanted[0]), feed.today(job.now) + DAY)
    if sum(day >= start for day in earlier) > MANY_UNASKED:
        undo = ("--redo-from", start, "--through", start - DAY)
        notes[-1] += (
            " If the date was a slip, take them back with"
            f" {feed_notes.daily_command(job.config, job.out, *undo)}."
        )
    missed = feed_notes.unwritten_days(feed, job.folder, wanted[0], entered)
    notes += feed_notes.missed_notes(job.config, job.out, wanted[0], missed)
    if not entered.issuperset(wanted):
        notes.append(
            "Issues made before keep their puzzles and numbers, in the config's present design."
            f" Other edits to it apply after {max(feed.issues)}, or with --redo-from."
        )
    return notes
