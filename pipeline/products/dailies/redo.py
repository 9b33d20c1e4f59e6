"""Makes again, or removes, the issues that have not run."""

import datetime as dt
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pipeline.book.style import Style
from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.ledger.feed import DAY, Feed
from pipeline.ledger.store import PUZZLE, Line
from pipeline.products.dailies.folders import printed_on
from pipeline.products.dailies.lookup import has_files
from pipeline.products.dailies.new_issues import draw_issues
from pipeline.progress import Progress

STRAY_DAYS = 180  # with no files for so long, what follows came from a mistyped year
ADDED, REMOVED, CHANGED = "added", "removed", "changed"
MAX_REMOVED_LISTED = 7  # in a row


class IssueChange(NamedTuple):
    date: dt.date
    action: str
    detail: str


def check_not_run(feed: Feed, first: dt.date, today: dt.date) -> None:
    if run := [day for day in feed.issues if first <= day <= today]:
        raise refuse(
            f"No. {feed.number(run[-1])}, of {run[-1]}, counts as having run, since it is now"
            f" {today} in {feed.schedule.timezone}. Nothing has been changed.",
            f"Use --redo-from {today + DAY}, or a later day.",
        )


def last_wanted(feed: Feed, folder: Path, first: dt.date) -> dt.date:
    """As far as the feed had got, short of any issues that a mistyped year left far ahead."""
    days = [day for day in feed.issues if day >= first]
    reached = max(first, feed.schedule.start) - DAY
    for day in [each for each in days[:-1] if has_files(folder, each)] + days[-1:]:
        if (day - reached).days > STRAY_DAYS:
            break
        reached = day
    return reached


def redone(
    config: Config, old: Feed, first: dt.date, last: dt.date, style: Style, progress: Progress
) -> tuple[Feed, list[str]]:
    """The feed as the config now has it, and the notes. Its ledger is changed, but not saved."""
    ledger = old.ledger
    dropped = {line for day, own in old.issues.items() if day >= first for line in own}
    ledger.lines = [line for line in ledger.lines if line not in dropped]
    # A day whose settings are the same gets the same puzzle, even if an annual has it already.
    free = {line.key for line in dropped} - {x.key for x in ledger.lines if not _is_reprint(x)}
    new = Feed(old.schedule, ledger, config.edition)
    due = list(new.unmade(last, since=first))
    notes = draw_issues(config, new, due, ledger.taken(but=free), style, progress)
    ledger.lines += (line for day, _ in due for line in new.issues[day])
    return new, notes


def _is_reprint(line: Line) -> bool:
    return line.type == PUZZLE and "date" in line.record


def changes_between(old: Feed, new: Feed, first: dt.date, last: dt.date) -> Iterator[IssueChange]:
    for day in sorted(day for day in {*old.issues, *new.issues} if day >= first):
        if day not in old.issues:
            yield IssueChange(day, ADDED, f"No. {new.number(day)}")
        elif day not in new.issues:
            why = f" ({new.schedule.day_off(day)})" if day <= last else ""
            yield IssueChange(day, REMOVED, f"No. {old.number(day)}{why}")
        elif differences := list(_differences(old, new, day)):
            yield IssueChange(day, CHANGED, "; ".join(differences))


def _differences(old: Feed, new: Feed, day: dt.date) -> Iterator[str]:
    if old.number(day) != new.number(day):
        yield f"No. {old.number(day)} is now No. {new.number(day)}"
    was, now = ({line.name: line for line in feed.issues[day]} for feed in (old, new))
    for name in {**was, **now}:
        what = name or "the puzzle"
        if name not in now:
            yield f"{what} ({was[name].id}) is gone"
        elif name not in was:
            yield f"{what} ({now[name].id}) is new"
        elif was[name].id != now[name].id:
            yield f"{what} is now {now[name].id}, not {was[name].id}"
        elif was[name].record.get("symbols") != now[name].record.get("symbols"):
            yield f"{what} has other symbols"
    if was.keys() == now.keys() and list(was) != list(now):
        yield "its puzzles are in another order"
    (_, solved), (_, now_solved) = printed_on(old, day), printed_on(new, day)
    if (solved and solved.puzzles) != (now_solved and now_solved.puzzles):
        before = new.previous[day]
        yield f"it solves {now_solved}, of {before}" if before else "it has no previous solution"


def change_lines(changes: list[IssueChange]) -> Iterator[str]:
    """A line for each, but one for a long run of removed issues."""
    for action, group in groupby(changes, lambda each: each.action):
        run = list(group)
        if action == REMOVED and len(run) > MAX_REMOVED_LISTED:
            first, last = run[0], run[-1]
            numbers = f"{first.detail} to {last.detail}"
            yield f"{first.date} to {last.date}: removed {len(run):,} issues, {numbers}."
        else:
            start = "" if action == CHANGED else f"{action} "
            yield from (f"{each.date}: {start}{each.detail}." for each in run)
