"""A day's issue as a value: its puzzles, and the previous issue's solutions shared among them."""

import datetime as dt
from typing import NamedTuple

from pipeline.book.column import Issue
from pipeline.config.plan import Config
from pipeline.formats.issue import StoredIssue, issue_record
from pipeline.ledger.feed import Feed
from pipeline.ledger.store import ISSUE, Line, make_line
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import to_record


class Slot(NamedTuple):
    """One set of an issue's files."""

    name: str
    puzzle: Issue | None
    previous: Issue | None


class DayIssue(NamedTuple):
    puzzles: tuple[Issue, ...]
    solutions: tuple[Issue, ...] = ()  # all of the previous issue's

    @property
    def number(self) -> int:
        return self.puzzles[0].number

    @property
    def date(self) -> dt.date:
        return self.puzzles[0].date

    @property
    def slots(self) -> list[Slot]:
        """Each solution is in one: its namesake's, else one that has none, else its own."""
        names = {each.name for each in self.puzzles}
        namesakes = {each.name: each for each in self.solutions}
        spare = (each for each in self.solutions if each.name not in names)
        paired = [
            Slot(each.name, each, namesakes.get(each.name) or next(spare, None))
            for each in self.puzzles
        ]
        return paired + [Slot(each.name, None, each) for each in spare]

    def record(self) -> Record:
        """As issue.json has it, which is never with its own solutions."""
        issue, previous = _stored(self.puzzles), _stored(self.solutions) if self.solutions else None
        for record in issue.puzzles.values():
            del record["solution"]
        for slot in self.slots:
            if previous and slot.previous and (slot.name or slot.previous.name):
                previous.puzzles[slot.previous.name]["slot"] = slot.name
        return issue_record(issue, previous)


def _stored(puzzles: tuple[Issue, ...]) -> StoredIssue:
    records = {each.name: to_record(each.puzzle) for each in puzzles}
    return StoredIssue(puzzles[0].number, puzzles[0].date, records)


def read_issue(config: Config, feed: Feed, day: dt.date) -> DayIssue:
    before = feed.previous[day]
    solutions = read_puzzles(config, feed, before) if before else ()
    return DayIssue(read_puzzles(config, feed, day), solutions)


def read_puzzles(config: Config, feed: Feed, day: dt.date) -> tuple[Issue, ...]:
    """Their titles are the config's present ones, like the rest of the design."""
    titles = {each.name: each.title for each in config.week.get(day.weekday(), ())}
    return tuple(
        Issue(
            line.number,
            day,
            feed.ledger.puzzle(line),
            line.record.get("symbols", "digits"),
            line.name,
            titles.get(line.name, ""),
        )
        for line in feed.issues[day]
    )


def issue_line(
    config: Config, day: dt.date, number: int, puzzle: Puzzle, name: str = "", **more: object
) -> Line:
    section = next((x for x in config.week.get(day.weekday(), ()) if x.name == name), None)
    details = {
        "config": config.name,
        "title": config.settings.title,
        "seed": config.seed,
        "number": number,
        "date": str(day),
        **({"name": name} if name else {}),
        "symbols": section.symbols_for(puzzle) if section else "digits",
    }
    return make_line(ISSUE, config.edition, puzzle, **details | more)
