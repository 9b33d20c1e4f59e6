"""Previews: a config's own pages, one at a time, with nothing written.

Every file is read again for every preview. Only puzzles and the pages of slow parts are kept, each
under all the values that it was made from.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pipeline.catalog.workers import Workers
from pipeline.config.load import read_config
from pipeline.config.plan import Config
from pipeline.config.sections import Section
from pipeline.errors import PuzzlepressError
from pipeline.products.draft import Drafter
from pipeline.products.fit.stand_ins import repeated, select_few
from pipeline.products.preview.books import drafter_for, interior, lay_out, with_cover
from pipeline.products.preview.issues import preview_issues
from pipeline.products.preview.kept_parts import KeptParts
from pipeline.products.preview.model import Preview
from pipeline.products.preview.packs import preview_pack
from pipeline.products.selection import Selection
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import PuzzleRequest

SLOW_SECONDS = 0.25  # seconds of making puzzles, after which the pages are shown without them all
FEW = 4  # of a section that is still being made
QUICK_HINTS = 12  # with more puzzles, the pages are shown before the hints are worked out


class _Slow(Exception):
    """The puzzles are taking longer than anyone should look at old pages."""


class Previewer:
    """Makes one preview after another."""

    def __init__(self, workers: Workers) -> None:
        self.workers, self._parts = workers, KeptParts()
        self._made: dict[object, int] = {}  # how many puzzles of each sort the last book had

    def preview(
        self,
        path: Path,
        data: bytes,
        progress: Progress = quietly,
        meanwhile: Callable[[Preview], None] | None = None,
    ) -> Preview:
        """`data` is the config's content. `meanwhile` gets a slow book's provisional pages."""
        config = read_config(path, data)
        if loose := preview_loose(config, self.workers, progress):
            return loose
        drafter = drafter_for(config, self.workers, progress)
        self._parts.start_preview()
        selection = self._select(drafter, meanwhile)
        self._made = {(config.seed, each.supply): each.count or 0 for each in _generated(config)}
        if meanwhile and config.settings.hints and len(selection.listings) > QUICK_HINTS:
            with suppress(PuzzlepressError):
                early = self._without_slow_parts(drafter, selection)
                if self._parts.has_gaps:
                    meanwhile(early)
        adapt = self._parts.adapter(progress)
        with drafter.advice():
            pages = interior(drafter, selection, lay_out(drafter, selection, adapt))
        progress("Laying out the cover", 0, 1)
        return with_cover(pages, drafter, selection, adapt)

    def _select(self, drafter: Drafter, meanwhile: Callable[[Preview], None] | None) -> Selection:
        deadline = time.monotonic() + SLOW_SECONDS

        def until_deadline(task: str, done: int, total: int) -> None:
            drafter.progress(task, done, total)
            if time.monotonic() >= deadline and total - done > FEW:
                raise _Slow

        if meanwhile:
            with suppress(_Slow):
                return drafter.select(until_deadline)
            with suppress(PuzzlepressError):  # the real puzzles decide what is wrong
                meanwhile(self._provisional(drafter))
        return drafter.select(drafter.progress)

    def _provisional(self, drafter: Drafter) -> Preview:
        config = drafter.config

        def most(section: Section) -> int:
            return max(FEW, self._made.get((config.seed, section.supply), 0))

        few = select_few(config, most, self.workers, drafter.progress)
        return self._without_slow_parts(drafter, repeated(config, few))

    def _without_slow_parts(self, drafter: Drafter, selection: Selection) -> Preview:
        adapt = self._parts.adapter(drafter.progress, skips_slow=True)
        pages = interior(drafter, selection, lay_out(drafter, selection, adapt))
        pages = replace(pages, is_provisional=True, late_notes=lambda progress: [])
        return with_cover(pages, drafter, selection, adapt)


def preview_loose(config: Config, workers: Workers, progress: Progress) -> Preview | None:
    """Of a class pack or a daily. None is for a book."""
    if config.settings.pupils:
        return preview_pack(config, config.settings.pupils, workers, progress)
    return preview_issues(config, workers, progress) if config.settings.daily else None


def _generated(config: Config) -> list[Section]:
    return [each for each in config.sections if isinstance(each.supply, PuzzleRequest)]
