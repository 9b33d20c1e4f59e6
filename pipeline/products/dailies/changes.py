"""How the issues of a feed differ after a redo."""

import datetime as dt
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pipeline.ledger.feed import Feed
from pipeline.products.dailies.folders import printed_on

ADDED, REMOVED, CHANGED = "added", "removed", "changed"
MAX_REMOVED_LISTED = 7  # in a row


class IssueChange(NamedTuple):
    date: dt.date
    action: str
    detail: str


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
