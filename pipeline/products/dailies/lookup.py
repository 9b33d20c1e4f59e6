"""Finds a daily issue by what a reader or an editor knows of it: its date or its number."""

import datetime as dt
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase

from pipeline.book.model import split_label
from pipeline.config.dates import parse_date
from pipeline.errors import InputError, counted, listed, quoted, refuse, suggestion
from pipeline.formats.issue import NAME
from pipeline.ledger.feed import Feed
from pipeline.ledger.store import Line
from pipeline.names import folded

When = dt.date | int | str
NUMBER = re.compile(r"(?:n[or°]\.?|#)?\s*(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})([a-z]?)")
DATE_IN_DIGITS = re.compile(r"20\d\d[01]\d[0-3]\d")


def read_when(when: When) -> dt.date | str:
    """A date, or else a number as it is printed."""
    if isinstance(when, dt.date):
        return when.date() if isinstance(when, dt.datetime) else when
    text = unicodedata.normalize("NFKC", str(when)).strip().lower()
    if (found := NUMBER.fullmatch(text)) and not (
        isinstance(when, str) and DATE_IN_DIGITS.fullmatch(text)
    ):
        return f"{int(found[1].replace(',', ''))}{found[2]}"
    return parse_date(str(when))


def issue_lines(feed: Feed, when: When) -> tuple[dt.date, list[Line]]:
    """An issue's day, and its puzzles, or the one that a letter picks out."""
    wanted = read_when(when)
    number, letter = split_label(wanted) if isinstance(wanted, str) else (None, "")
    for day, lines in feed.issues.items():
        if day == wanted or feed.number(day) == number:
            labels = [f"{number}{each}" for each in ascii_lowercase[: len(lines)]]
            if letter and wanted not in labels:
                cause = f"No. {number} has {counted(len(lines), 'puzzle')}, so none is {wanted}."
                raise refuse(cause, f"Use {listed(labels) if lines[1:] else number}.")
            return day, [lines[labels.index(str(wanted))]] if letter else lines
    raise _no_issue(feed, wanted)


def _no_issue(feed: Feed, wanted: dt.date | str) -> InputError:
    if not (days := list(feed.issues)):
        return refuse("This feed has no issues yet.", "Run the daily command first.")
    first, last = (f"No. {feed.number(day)}, of {day}" for day in (days[0], days[-1]))
    mend = f"Those made so far go from {first}, to {last}."
    if isinstance(wanted, str):
        return refuse(f"There is no issue No. {wanted}.", mend)
    if days[0] < wanted < days[-1]:
        before, after = max(d for d in days if d < wanted), min(d for d in days if d > wanted)
        mend = f"The nearest are of {before} and {after}."
    elif wanted > days[-1] and not feed.schedule.day_off(wanted):
        return refuse(f"The issue of {wanted} has not been made yet.", mend)
    return refuse(f"There is no issue on {wanted:%A} {wanted}.", mend)


def has_files(folder: Path, day: dt.date) -> bool:
    return (folder / str(day) / NAME).is_file()


def named(lines: Sequence[Line], name: str | None) -> list[Line]:
    """Those of a day's puzzles that a name picks out. With none, all."""
    if found := [line for line in lines if not name or line.name == folded(name)]:
        return found
    raise no_such_name(name or "", [line.name for line in lines])


def no_such_name(name: str, names: Sequence[str]) -> InputError:
    mend = suggestion(name, names) if any(names) else "Leave --name out."
    return refuse(f"No puzzle there is named {quoted(name)}.", mend)
