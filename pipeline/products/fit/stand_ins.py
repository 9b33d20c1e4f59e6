"""A few puzzles to try or to preview a config with, where making them all might take minutes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.section_settings import MAX_PUZZLES
from pipeline.config.sections import Section
from pipeline.products.editions.ledger_lookup import open_ledger
from pipeline.products.editions.published import published
from pipeline.products.selection import Selection, select
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import PuzzleRequest

MOST_MADE = 24  # for a section; a longer one repeats them


@dataclass
class StandIns:
    config: Config
    workers: Workers
    real: Selection | None = None  # once the book's own are chosen, they are used

    @cached_property
    def is_published(self) -> bool:
        """The ledger has the puzzles, so their number cannot change."""
        return published(self.config, open_ledger(self.config)) is not None

    @cached_property
    def selection(self) -> Selection:
        return self.real or select_few(self.config, lambda section: MOST_MADE, self.workers)

    def counts(self, config: Config) -> list[int]:
        """Of each section of the config, or of a changed copy of it."""
        pairs = zip(config.sections, self.selection.sections, strict=False)
        return [section.count or len(own) for section, own in pairs]

    def for_config(self, config: Config, most: int) -> Selection:
        """Of a section with more than `most`, the last ones, whose numbers are the widest."""
        sections, before = [], 0
        for count, own in zip(self.counts(config), self.selection.sections, strict=False):
            places = range(count)[-most:]
            sections.append([own[at % len(own)]._replace(number=before + at + 1) for at in places])
            before += count
        return Selection(sections)


def select_few(
    config: Config, most: Callable[[Section], int], workers: Workers, progress: Progress = quietly
) -> Selection:
    """The first that each section would get, from its own seed. A published book has its own."""
    ledger = open_ledger(config)
    if published(config, ledger) is None:
        sections = (
            replace(each, count=min(each.count or 1, most(each)))
            if isinstance(each.supply, PuzzleRequest)
            else each
            for each in config.sections
        )
        config = replace(config, sections=tuple(sections))
    return select(config, ledger, workers, progress)


def repeated(config: Config, few: Selection) -> Selection:
    """Until each section has its length."""
    return StandIns(config, Workers(1), few).for_config(config, MAX_PUZZLES)
