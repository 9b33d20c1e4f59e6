"""Class packs and contests."""

import re
from pathlib import Path

from pipeline.book.classroom.model import Handout
from pipeline.book.style import Style
from pipeline.catalog.choose import choose, choose_matched
from pipeline.catalog.workers import Workers
from pipeline.config.class_settings import MAX_PUPILS, ClassSettings
from pipeline.config.plan import Config
from pipeline.config.sections import Annual
from pipeline.formats.names import ClassList, read_class_list
from pipeline.products.advice import advising
from pipeline.products.classes.fit import PackTrial, check_count, check_slots
from pipeline.products.classes.pages import pack_of, print_pack, section_titles
from pipeline.products.ledger_lookup import open_ledger
from pipeline.products.output import Build, write_build
from pipeline.products.selection import Selection, numbered
from pipeline.products.stand_ins import StandIns
from pipeline.products.styling import style_for
from pipeline.progress import Progress

LIST_FILE = re.compile(r".+\.(csv|tsv|txt|xlsx?|ods|numbers)", re.IGNORECASE)


def build_pack(
    config: Config, pupils: ClassSettings, folder: Path, workers: Workers, progress: Progress
) -> Build:
    """book.pdf has a sheet for each pupil, and key.pdf the answers."""
    style = style_for(config)
    names, notes = class_list(config, pupils, style)
    trial = PackTrial(StandIns(config, workers), pupils, names)
    with advising(config, trial, trial.remedies), config.blaming("class"):
        handouts = trial.dealt = deal(config, pupils, names, workers, progress)
        check_slots(config, len(handouts[0].listings))
        files, manifest, own = print_pack(config, pack_of(config, handouts), style)
    return write_build(folder, files, manifest, [*config.notes, *notes, *own])


def deal(
    config: Config, pupils: ClassSettings, names: list[str], workers: Workers, progress: Progress
) -> list[Handout]:
    _check_settings(config)
    check_count(config, sum(section.count or 0 for section in config.sections))
    taken = open_ledger(config).taken()
    sections, seed = config.sections, config.seed
    with config.blaming("class"):
        if pupils.puzzles == "same":
            sheets = [choose(sections, seed, {}, taken, workers, progress)] * len(names)
            check_count(config, sum(map(len, sheets[0])))
        else:
            sheets = choose_matched(sections, seed, len(names), taken, workers, progress)
    return [
        Handout(
            name,
            Selection(numbered(config, sheet, {})).listings,
            titles=section_titles(config, map(len, sheet)),
        )
        for name, sheet in zip(names, sheets, strict=True)
    ]


def _check_settings(config: Config) -> None:
    for key in ("print", "hints", "daily"):
        if getattr(config.settings, key):
            raise config.refuse((key,), f"A class pack cannot have '{key}'.", "Remove it.")
    for section in config.sections:
        if isinstance(section.supply, Annual):
            raise config.refuse(
                section.keys, "A class pack cannot collect dailies.", "Remove this."
            )


def class_list(config: Config, pupils: ClassSettings, style: Style) -> ClassList:
    """A name for every sheet, which is empty on the spare ones."""
    names, notes = pupils.names, list[str]()
    if len(names) == 1 and LIST_FILE.fullmatch(names[0]):
        path = config.folder / names[0].replace("\\", "/")
        names, notes = read_class_list(path, config.settings.language)
    elif len(names) == 1 and _is_one_text(config.source.data["class"]):
        names = [name.strip() for name in names[0].split(",") if name.strip()]
    total = pupils.count or len(names)
    if not len(names) <= total <= MAX_PUPILS or not total:
        cause = f"The class has {len(names)} names and {total} sheets."
        raise config.refuse(
            ("class",),
            cause,
            f"Give 'names', or a 'count' of up to {MAX_PUPILS:,} that covers them.",
        )
    config.check_each(
        {("class", "names", at): name for at, name in enumerate(names)},
        lambda name: style.text.width(name, 1),
    )
    return ClassList(names + [""] * (total - len(names)), notes)


def _is_one_text(written: object) -> bool:
    return isinstance(written, dict) and not isinstance(written["names"], list)
