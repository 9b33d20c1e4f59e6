"""Sections that collect a daily feed's issues."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from string import ascii_lowercase
from typing import NamedTuple

from pipeline.book.model import split_label
from pipeline.config.load import load_config
from pipeline.config.plan import Config
from pipeline.config.sections import Annual
from pipeline.errors import InputError, PuzzlepressError, first_few, quoted, refuse, suggestion
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Ledgers
from pipeline.ledger.store import EDITION, PUZZLE, Line
from pipeline.products.editions.ledger_lookup import open_feed, open_ledger
from pipeline.products.editions.series import replace_advice
from pipeline.puzzles.model import Puzzle, Record

MAX_DAYS_NAMED = 5


class Collected(NamedTuple):
    puzzle: Puzzle
    record: Record  # the ledger's, with `issue` where the book prints that number
    letter: str  # its place among its day's puzzles


def collect(config: Config) -> dict[int, list[Collected]]:
    """The puzzles of each section that collects dailies."""
    found, seen = {}, set[str]()
    for index, section in enumerate(config.sections):
        if isinstance(section.supply, Annual):
            with config.blaming(*section.keys, "dailies"):
                found[index] = _issues(section.supply, section.count)
                ids = {each.puzzle.id for each in found[index]}
                if ids & seen:
                    raise refuse("These dates overlap an earlier section's.", "Change them.")
            seen |= ids
    _keep_numbers(config, found)
    return found


def _feed_of(supply: Annual) -> Feed:
    config = load_config(supply.config)
    return open_feed(config, open_ledger(config))


def _issues(supply: Annual, count: int | None) -> list[Collected]:
    """Those of a date range, all of which must have been made."""
    feed = _feed_of(supply)
    if missing := [day for day, _ in feed.unmade(supply.through) if day >= supply.first]:
        mend = (
            "End the range before then, or first run the daily command with"
            f" --date {missing[0]} --through {missing[-1]}."
        )
        raise refuse(f"The issue of {missing[0]} has not been made yet.", mend)
    days = (day for day in feed.issues if supply.first <= day <= supply.through)
    every = [pair for day in days for pair in zip(feed.issues[day], ascii_lowercase, strict=False)]
    wanted = [pair for pair in every if supply.name in ("", pair[0].name)]
    span = f"from {supply.first} to {supply.through}"
    if every and not wanted:
        names = dict.fromkeys(line.name for line, _ in every if line.name)
        mend = suggestion(supply.name, names) if names else "They have no names: remove 'name'."
        raise refuse(f"No puzzle {span} is named {quoted(supply.name)}.", mend)
    if len(wanted) < (count or 1):
        noun = "puzzles" if any(line.name for line, _ in wanted) else "issues"
        raise refuse(f"There are {len(wanted)} {noun} {span}.", "Check the dates and the count.")
    return [Collected(feed.ledger.puzzle(x), x.record, letter) for x, letter in wanted[:count]]


def _keep_numbers(config: Config, found: dict[int, list[Collected]]) -> None:
    """Several puzzles of one issue are told apart as 12a and 12b."""
    keepers = [
        (section, each)
        for index, section in enumerate(config.sections)
        if isinstance(section.supply, Annual) and section.supply.keep_numbers
        for each in found[index]
    ]
    sharing = Counter((each.record["edition"], each.record["number"]) for _, each in keepers)
    for _, (_, record, letter) in keepers:
        is_shared = sharing[record["edition"], record["number"]] > 1
        record["issue"] = f"{record['number']}{letter * is_shared}"


def feed_replacements(config: Config, edition: list[Line], old: Line) -> Iterator[Puzzle]:
    """What the paper has in place of a published annual's puzzle, if it has another."""
    supply, have = config.sections[old.record["section"]].supply, {line.key for line in edition}
    if isinstance(supply, Annual) and "date" in old.record and supply.config.exists():
        feed = _feed_of(supply)
        lines = feed.issues.get(dt.date.fromisoformat(old.record["date"]), [])
        if all(line.key != old.key for line in lines):
            fresh = (x for x in lines if x.key not in have and supply.name in ("", x.name))
            yield from map(feed.ledger.puzzle, fresh)


def annual_notes(config: Config, ledgers: Ledgers, edition: str) -> list[str]:
    """For a published annual of issues that were changed afterwards."""
    changed, renumbered = list[Line](), list[Line]()
    for index, section in enumerate(config.sections):
        if not isinstance(section.supply, Annual):
            continue
        with suppress(PuzzlepressError):  # a published annual outlives its feed
            numbers = _issue_numbers(_feed_of(section.supply))
            for line in ledgers.ledger.of(edition, PUZZLE) if numbers else ():
                if (record := line.record)["section"] != index or "date" not in record:
                    continue
                if (number := numbers.get((record["date"], line.key))) is None:
                    changed.append(line)
                elif "issue" in record and split_label(record["issue"])[0] != number:
                    renumbered.append(line)
    return [
        *([_changed_puzzles_note(ledgers, changed)] if changed else []),
        *([_renumbering_note(renumbered)] if renumbered else []),
    ]


def annual_warnings(config: Config, ledgers: Ledgers, old: Feed, new: Feed) -> list[str]:
    """For the published annuals beside the feed that have what it has just changed."""
    before, after = _issue_numbers(old), _issue_numbers(new)
    notes = []
    with suppress(InputError):  # another ledger's damage is for its own configs to report
        for origin in ledgers.origins(config.folder):
            if origin.type != EDITION:
                continue
            ledger = ledgers.open(origin)
            places = {x: (x.record.get("date"), x.key) for x in ledger.of(origin.edition, PUZZLE)}
            moved = [x for x, at in places.items() if at in before and after.get(at) != before[at]]
            if gone := [x for x in moved if places[x] not in after]:
                notes.append(_changed_puzzles_note(Ledgers(ledger), gone))
            if renumbered := [x for x in moved if places[x] in after and "issue" in x.record]:
                notes.append(_renumbering_note(renumbered))
    return notes


def _changed_puzzles_note(ledgers: Ledgers, lines: list[Line]) -> str:
    edition = lines[0].edition
    return (
        f"Warning: The annual {quoted(edition)} has puzzles that its feed no longer has, for"
        f" {_dates(lines)}. {replace_advice(ledgers, edition, [line.number for line in lines])}"
    )


def _renumbering_note(lines: list[Line]) -> str:
    return (
        f"Warning: The annual {quoted(lines[0].edition)} prints issue numbers that its feed has"
        f" since changed, for {_dates(lines)}. To follow the feed, give it a new 'edition'."
    )


def _dates(lines: list[Line]) -> str:
    days = sorted({line.record["date"] for line in lines})
    return first_few(days, MAX_DAYS_NAMED, "more days")


def _issue_numbers(feed: Feed) -> dict[tuple[object, int], int]:
    """By each puzzle's date and repeat key."""
    return {(str(day), x.key): x.number for day, own in feed.issues.items() for x in own}
