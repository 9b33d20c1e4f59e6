"""A book's puzzles, numbered: the published ones if there are any, else a fresh choice."""

import os
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.catalog.choose import choose
from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.sections import Annual, Section
from pipeline.config.values import parse_date
from pipeline.errors import refuse
from pipeline.ledger.store import PUZZLE, Ledger
from pipeline.products.published import annual, published, source_edition
from pipeline.products.styling import words_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Puzzle, Record
from pipeline.symbols import found_in


class Selection(NamedTuple):
    sections: list[list[Listing]]
    is_published: bool = False

    @property
    def listings(self) -> list[Listing]:
        return list(chain.from_iterable(self.sections))

    def numbers_by_key(self) -> dict[int, int]:
        return {repeat_key(each.puzzle.board): each.number for each in self.listings}


def select(
    config: Config, ledger: Ledger, workers: Workers, progress: Progress = quietly
) -> Selection:
    if not config.sections:
        raise config.refuse(
            ("daily",), "This config is a daily feed, not a book.", "Use the daily command."
        )
    if (puzzles := published(config, ledger)) is not None:
        source = source_edition(config, ledger)
        records = {line.id: line.record for line in ledger.of(source, PUZZLE)}
        return Selection(numbered(config, puzzles, records), source == config.edition)
    annuals = _annuals(config)
    given = {index: [puzzle for puzzle, _ in issues] for index, issues in annuals.items()}
    with config.blaming():
        puzzles = choose(config.sections, config.seed, given, ledger.taken(), workers, progress)
    records = {puzzle.id: record for issues in annuals.values() for puzzle, record in issues}
    return Selection(numbered(config, puzzles, records))


def numbered(
    config: Config, puzzles: Iterable[list[Puzzle]], records: dict[str, Record]
) -> list[list[Listing]]:
    """`records` are the ledger's, by ID."""
    numbers = count(1)
    return [
        [_listing(each, next(numbers), section, records.get(each.id, {}), config) for each in own]
        for section, own in zip(config.sections, puzzles, strict=True)
    ]


def _listing(
    puzzle: Puzzle, number: int, section: Section, record: Record, config: Config
) -> Listing:
    """A daily keeps its date and, unless the section says otherwise, its symbols."""
    if not (isinstance(section.supply, Annual) and "date" in record):
        return Listing(puzzle, number, section.symbols_for(puzzle))
    day, symbols = parse_date(record["date"]), record.get("symbols", "digits")
    if "section" not in record:  # it is the feed's own, whose files are beside the feed's config
        symbols = found_in(
            Path(os.path.relpath(section.supply.config.parent, config.folder)), symbols
        )
    note = words_for(config).date(day, "short")
    return Listing(puzzle, number, section.symbols_for(puzzle, symbols), note, day)


def _annuals(config: Config) -> dict[int, list[tuple[Puzzle, Record]]]:
    """The issues of each section that collects dailies."""
    found, seen = {}, set[str]()
    for index, section in enumerate(config.sections):
        if isinstance(section.supply, Annual):
            with config.blaming(*section.keys, "dailies"):
                found[index] = annual(section.supply, section.count)
                ids = {puzzle.id for puzzle, _ in found[index]}
                if ids & seen:
                    raise refuse("These dates overlap an earlier section's.", "Change them.")
            seen |= ids
    return found
