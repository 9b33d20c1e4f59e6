"""A few of a book's puzzles, where making them all would keep somebody waiting."""

from collections.abc import Callable
from dataclasses import replace

from pipeline.config.section_settings import MAX_PUZZLES
from pipeline.config.sections import Section
from pipeline.products.draft import Drafter
from pipeline.products.published import published
from pipeline.products.selection import Selection, select
from pipeline.products.stand_ins import StandIns
from pipeline.puzzles.model import PuzzleRequest


def select_few(drafter: Drafter, most: Callable[[Section], int]) -> Selection:
    """The first that each section would get, from its own seed. A published book has its own."""
    config, ledger = drafter.config, drafter.shelf.ledger
    if published(config, ledger) is None:
        sections = (
            replace(each, count=min(each.count or 1, most(each)))
            if isinstance(each.supply, PuzzleRequest)
            else each
            for each in config.sections
        )
        config = replace(config, sections=tuple(sections))
    return select(config, ledger, drafter.stand_ins.workers, drafter.progress)


def filled(drafter: Drafter, few: Selection) -> Selection:
    """They come round again until each section has its length."""
    stand_ins = StandIns(drafter.config, drafter.stand_ins.workers, few)
    return stand_ins.for_config(drafter.config, MAX_PUZZLES)
