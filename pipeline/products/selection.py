"""A book's puzzles, numbered: the published ones if there are any, else a fresh choice."""

import os
from collections import Counter
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.catalog.choose import choose
from pipeline.catalog.workers import Workers
from pipeline.config.dates import parse_date
from pipeline.config.plan import Config
from pipeline.config.sections import Annual, Section
from pipeline.ledger.store import PUZZLE, Ledger
from pipeline.products.dailies.annuals import collect
from pipeline.products.editions.published import published, source_edition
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
    annuals = collect(config)
    given = {index: [each.puzzle for each in issues] for index, issues in annuals.items()}
    with config.blaming():
        puzzles = choose(config.sections, config.seed, given, ledger.taken(), workers, progress)
    records = {each.puzzle.id: each.record for issues in annuals.values() for each in issues}
    return Selection(numbered(config, puzzles, records))


def numbered(
    config: Config, puzzles: Iterable[list[Puzzle]], records: dict[str, Record]
) -> list[list[Listing]]:
    """`records` are the ledger's, by ID."""
    numbers = count(1)
    sections = [
        [_listing(each, next(numbers), section, records.get(each.id, {}), config) for each in own]
        for section, own in zip(config.sections, puzzles, strict=True)
    ]
    _check_numbers_differ(config, sections)
    return sections


def _listing(
    puzzle: Puzzle, number: int, section: Section, record: Record, config: Config
) -> Listing:
    """A daily keeps its date and, unless the section says otherwise, its symbols."""
    issue = record.get("issue", "")
    if not (isinstance(section.supply, Annual) and "date" in record):
        return Listing(puzzle, number, section.symbols_for(puzzle), issue=issue)
    day, symbols = parse_date(record["date"]), record.get("symbols", "digits")
    if "section" not in record:  # it is the feed's own, whose files are beside the feed's config
        symbols = found_in(
            Path(os.path.relpath(section.supply.config.parent, config.folder)), symbols
        )
    note = words_for(config).date(day, "short")
    return Listing(puzzle, number, section.symbols_for(puzzle, symbols), note, day, issue)


def _check_numbers_differ(config: Config, sections: list[list[Listing]]) -> None:
    """Issues' numbers may meet those of another feed, or of the book's other puzzles."""
    uses = Counter(each.label for own in sections for each in own)
    for section, own in zip(config.sections, sections, strict=True):
        if clash := next((each.issue for each in own if uses[each.issue] > 1), None):
            raise config.refuse(
                (*section.keys, "dailies", "keep_numbers"),
                f"Two puzzles of this book would have the number {clash}.",
                "Remove 'keep_numbers', or give these issues a book of their own.",
            )
