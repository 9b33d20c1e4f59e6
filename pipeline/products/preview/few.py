"""A few of a book's puzzles, where making them all would keep somebody waiting."""

from collections.abc import Callable
from dataclasses import replace

from pipeline.catalog.workers import Workers
from pipeline.config.plan import Config
from pipeline.config.section_settings import MAX_PUZZLES
from pipeline.config.sections import Section
from pipeline.products.editions.ledger_lookup import open_ledger
from pipeline.products.editions.published import published
from pipeline.products.fit.stand_ins import StandIns
from pipeline.products.selection import Selection, select
from pipeline.progress import Progress
from pipeline.puzzles.model import PuzzleRequest


def select_few(
    config: Config, most: Callable[[Section], int], workers: Workers, progress: Progress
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


def filled(config: Config, few: Selection) -> Selection:
    """They come round again until each section has its length."""
    return StandIns(config, Workers(1), few).for_config(config, MAX_PUZZLES)
