"""Which days have a daily issue, and under which number."""

import datetime as dt
from collections.abc import Collection, Iterator
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pipeline.config.dates import parse_date
from pipeline.config.holidays import holiday_on
from pipeline.errors import blaming, refuse
from pipeline.ledger.store import ISSUE, Ledger, Line

MAX_YEARS = 30  # of issues made in one run
DAY = dt.timedelta(days=1)


class Schedule(NamedTuple):
    timezone: str
    start: dt.date
    first_number: int
    skip: Collection[dt.date]
    weekdays: Collection[int]  # from Monday as 0
    holidays: tuple[str, ...] = ()  # whose, as codes

    def day_off(self, day: dt.date) -> str:
        """Why there is no issue on a day, if there is none."""
        if day < self.start:
            return "before 'start'"
        if day.weekday() not in self.weekdays:
            return f"'week' has no {day:%A}"
        return "in 'skip'" if day in self.skip else holiday_on(day, self.holidays)


class Feed:
    """The ledger decides up to its last issue, and the schedule only after that.

    Issues therefore enter the ledger in date order with none left out, which is what keeps their
    numbers and puzzles the same whenever, and in whatever order, they are asked for.
    """

    def __init__(self, schedule: Schedule, ledger: Ledger, name: str) -> None:
        self.schedule, self.ledger = schedule, ledger
        self.issues: dict[dt.date, list[Line]] = {}  # a line for each of the day's puzzles
        self.previous: dict[dt.date, dt.date | None] = {}  # whose solution each issue has
        for line in ledger.of(name, ISSUE):
            with blaming(ledger.path, line.position):
                self.add(parse_date(str(line.record["date"])), line)

    def add(self, day: dt.date, line: Line) -> None:
        last = next(reversed(self.issues), None)
        if day == last and line.number == self.number(day):
            self.issues[day].append(line)
            return
        follows = last is not None and line.number == self.number(last) + 1
        # A ledger that was rebuilt from its issues lacks those that were never written out.
        if last and (day <= last or not (follows or line.record.get("after_gap"))):
            raise refuse(
                f"No. {line.number} does not follow the issue of {last}.", "Restore the ledger."
            )
        self.issues[day], self.previous[day] = [line], last if follows else None

    def number(self, day: dt.date) -> int:
        return self.issues[day][0].number

    def today(self, now: dt.datetime | None = None) -> dt.date:
        return (now or dt.datetime.now(dt.UTC)).astimezone(ZoneInfo(self.schedule.timezone)).date()

    def unmade(
        self, through: dt.date, since: dt.date = dt.date.min
    ) -> Iterator[tuple[dt.date, int]]:
        """The dates and numbers of the issues still to be made, up to a date."""
        day, number = max(since, self.schedule.start), self.schedule.first_number
        if last := next(reversed(self.issues), None):
            day, number = max(day, last + DAY), self.number(last) + 1
        if (through - day).days > MAX_YEARS * 366:
            raise refuse(
                f"{through} is more than {MAX_YEARS} years after {day}.", "Check the year."
            )
        while day <= through:
            if not self.schedule.day_off(day):
                yield day, number
                number += 1
            day += DAY

    def next_after(self, day: dt.date) -> dt.date:
        made = next((date for date in self.issues if date > day), None)
        # Each day off can put the next issue back by a week at the most.
        weeks = min(len(self.schedule.skip) + 2 + 52 * bool(self.schedule.holidays), MAX_YEARS * 26)
        horizon = max(day, self.schedule.start) + 7 * DAY * weeks
        return made or next((date for date, _ in self.unmade(horizon) if date > day), horizon)
