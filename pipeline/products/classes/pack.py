"""From a config with `class` to a pack's files, or to those of each week of a term."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from pipeline.book.classroom.model import Pack
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.class_settings import ClassSettings
from pipeline.config.plan import Config
from pipeline.products.classes.dealing import deal
from pipeline.products.classes.fit import PackTrial, check_slots
from pipeline.products.classes.folders import write_pack
from pipeline.products.classes.pages import pack_of, print_pack
from pipeline.products.classes.published import flattened
from pipeline.products.classes.roll import take_roll
from pipeline.products.fit.advice import advising
from pipeline.products.output import Build
from pipeline.products.styling import style_for
from pipeline.progress import Progress

Made = TypeVar("Made")


def build_pack(
    config: Config, settings: ClassSettings, folder: Path, workers: Workers, progress: Progress
) -> Build:
    """book.pdf has a sheet for each pupil, and key.pdf the answers."""
    weeks, notes = make_packs(
        config, settings, lambda pack, style: print_pack(config, pack, style), workers, progress
    )
    notes += (note for each in weeks.values() for note in each.notes)
    return write_pack(config, folder, weeks, list(dict.fromkeys(notes)))


def make_packs(
    config: Config,
    settings: ClassSettings,
    make: Callable[[Pack, Style], Made],
    workers: Workers,
    progress: Progress,
) -> tuple[dict[int, Made], list[str]]:
    """What `make` gives for each week, and the notes so far. A misfit gets tried advice."""
    style = style_for(flattened(config))
    with config.blaming("class"):
        pupils, notes = take_roll(config, settings, style)
    trial, made = PackTrial(config, pupils, workers), dict[int, Made]()
    with advising(config, trial, trial.remedies), config.blaming("class"):
        dealt = deal(config, settings, pupils, workers, progress)
        trial.dealt = dealt.weeks
        for week, handouts in dealt.weeks.items():
            progress("Laying out pages", len(made), len(dealt.weeks))
            check_slots(config, max(len(each.listings) for each in handouts))
            made[week] = make(pack_of(config, handouts, week), style)
    return made, [*config.notes, *notes, *dealt.notes]
