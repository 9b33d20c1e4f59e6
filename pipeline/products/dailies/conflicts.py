"""Refuses a run whose issues contradict those that are in its folder."""

import datetime as dt
from collections.abc import Iterable
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import refuse
from pipeline.formats.issue import NAME
from pipeline.ledger.feed import Feed
from pipeline.ledger.origins import Ledgers
from pipeline.products.dailies.files import puzzle_svgs
from pipeline.products.dailies.folders import contents_of, difference, figure_files, printed_on
from pipeline.products.dailies.issue import read_issue
from pipeline.products.dailies.recovery import lost_ledger_advice
from pipeline.products.messages import command
from pipeline.storage import settle
from pipeline.storage.single import has_content


def check_days(
    config: Config, ledgers: Ledgers, feed: Feed, folder: Path, days: Iterable[dt.date]
) -> None:
    differing = []
    for day in sorted(days):
        settle(place := folder / str(day))
        if not place.is_dir():
            continue
        if contents_of(place):
            if cause := difference(place, printed_on(feed, day)):
                differing.append((place, cause))
        elif (figures := figure_files(place)) and not all(
            any(has_content(path, svg) for path in figures)
            for svg in puzzle_svgs(config, read_issue(config, feed, day))
        ):
            raise refuse(
                f"This folder has no sound {NAME}, and its puzzle may not be the one due that day.",
                "Move the folder away, or choose another with --out. Nothing has been changed.",
                place,
            )
    if differing:
        (place, cause), more = differing[0], len(differing) - 1
        others = f" Later issues ({more:,}) differ too." if more else ""
        raise refuse(
            f"{cause}{others} Nothing has been changed.", _mend(config, ledgers, folder), place
        )


def _mend(config: Config, ledgers: Ledgers, folder: Path) -> str:
    apart = "If they are another feed's, or were trials, choose another folder with --out."
    if ledgers.ledger.of(config.edition):
        return (
            f"{apart} If --redo-from or replace has changed them elsewhere, delete them."
            f" Otherwise restore this feed's latest {ledgers.ledger.path.name}, or if"
            f" that is lost, run `{command('adopt', config.path, folder)}`."
        )
    return f"{lost_ledger_advice(config, ledgers, folder)} {apart}"
