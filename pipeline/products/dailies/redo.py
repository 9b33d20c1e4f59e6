"""Makes again, or removes, the issues that have not run."""

import datetime as dt
from pathlib import Path

from pipeline.errors import refuse
from pipeline.ledger.feed import DAY, Feed
from pipeline.ledger.store import PUZZLE, Line
from pipeline.products.dailies.annuals import annual_warnings
from pipeline.products.dailies.changes import changes_between
from pipeline.products.dailies.fit import check_week
from pipeline.products.dailies.issue import read_issue
from pipeline.products.dailies.job import LONG_RANGE, DailyRun, Job
from pipeline.products.dailies.lookup import has_files
from pipeline.products.dailies.new_issues import draw_issues
from pipeline.products.dailies.notes import copies_note, idle_design_notes
from pipeline.products.dailies.reissue import finish_reissue, reissue
from pipeline.products.editions.ledger_lookup import changing, open_feed

STRAY_DAYS = 180  # with no files for so long, what follows came from a mistyped year


def redo(job: Job, first: dt.date, through: dt.date | None) -> DailyRun:
    config, folder = job.config, job.folder
    with changing(config) as ledgers:
        old = open_feed(config, ledgers.ledger)
        finish_reissue(config, folder)
        _check_not_run(old, first, today := old.today(job.now))
        if not (days := {day for day in old.issues if day >= first}):
            note = f"No issue has been made for {first} or later, so there is nothing to redo."
            return DailyRun([], old.next_after(max(today, first - DAY)), [note])
        check_week(config, old.schedule, job.style)
        last = through or _last_wanted(old, folder, first)
        if job.ahead is not None and not through:
            last = max(last, today + job.ahead * DAY)
        new, notes = _redone(job, old, first, last)
        remade = [day for day in new.issues if day >= first]
        had_files = any(has_files(folder, day) for day in days)
        folders = reissue(
            config, ledgers, (old, new), {*days, *remade}, folder, job.workers, job.progress
        )
    changes = list(changes_between(old, new, first, last))
    notes += idle_design_notes(
        config, job.style, [read_issue(config, new, day) for day in remade[:7]]
    )
    notes += annual_warnings(config, ledgers, old, new)
    if not through and max(days) > last:
        notes.append(
            f"Issues after {last} were removed, as a mistyped date seems to have entered them."
            " They come again in their time, or when you ask for them."
        )
    elif not through and (last - max(today, first)) > LONG_RANGE:
        notes.append(f"The feed is made up to {last}. To remove issues, add --through.")
    notes += [copies_note(folder, had_files)] * bool(changes)
    return DailyRun(folders, new.next_after(max(last, first - DAY)), notes, changes)


def _check_not_run(feed: Feed, first: dt.date, today: dt.date) -> None:
    if run := [day for day in feed.issues if first <= day <= today]:
        raise refuse(
            f"No. {feed.number(run[-1])}, of {run[-1]}, counts as having run, since it is now"
            f" {today} in {feed.schedule.timezone}. Nothing has been changed.",
            f"Use --redo-from {today + DAY}, or a later day.",
        )


def _last_wanted(feed: Feed, folder: Path, first: dt.date) -> dt.date:
    """As far as the feed had got, short of any issues that a mistyped year left far ahead."""
    days = [day for day in feed.issues if day >= first]
    reached = max(first, feed.schedule.start) - DAY
    for day in [each for each in days[:-1] if has_files(folder, each)] + days[-1:]:
        if (day - reached).days > STRAY_DAYS:
            break
        reached = day
    return reached


def _redone(job: Job, old: Feed, first: dt.date, last: dt.date) -> tuple[Feed, list[str]]:
    """The feed as the config now has it, and the notes. Its ledger is changed, but not saved."""
    config, ledger = job.config, old.ledger
    dropped = {line for day, own in old.issues.items() if day >= first for line in own}
    ledger.lines = [line for line in ledger.lines if line not in dropped]
    # A day whose settings are the same gets the same puzzle, even if an annual has it already.
    free = {line.key for line in dropped} - {x.key for x in ledger.lines if not _is_reprint(x)}
    new = Feed(old.schedule, ledger, config.edition)
    due = list(new.unmade(last, since=first))
    notes = draw_issues(config, new, due, ledger.taken(but=free), job.style, job.progress)
    ledger.lines += (line for day, _ in due for line in new.issues[day])
    return new, notes


def _is_reprint(line: Line) -> bool:
    return line.type == PUZZLE and "date" in line.record
