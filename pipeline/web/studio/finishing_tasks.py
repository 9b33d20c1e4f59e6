"""What each button of the Finish tab calls, and what it then has to tell."""

import datetime as dt
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict

import pipeline
from pipeline.config.load import ConfigLike
from pipeline.errors import counted, refuse
from pipeline.products.output import Build
from pipeline.progress import Progress


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    booklet: bool = False
    format: str = "png"
    transparent: bool = False
    date: dt.date | None = None
    through: dt.date | None = None


class Outcome(NamedTuple):
    summary: str
    folder: Path
    files: Sequence[Path]
    notes: Sequence[str]
    checks: Sequence[tuple[bool, str]] = ()


def _built(built: Build, summary: str, checks: Sequence[tuple[bool, str]] = ()) -> Outcome:
    return Outcome(summary, built.folder, built.files, built.notes, checks)


def _puzzles(built: Build) -> str:
    return counted(len(built.manifest["puzzles"]), "proved puzzle")


def _book(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    built = pipeline.build_book(config, booklet=options.booklet, progress=progress)
    return _built(built, f"Made {_puzzles(built)} on {counted(built.manifest['pages'], 'page')}.")


def _cover(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    built = pipeline.build_cover(config, progress=progress)
    return _built(built, f"The cover is measured for {built.manifest['pages']} pages.")


def _handoff(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    from pipeline.products.handoff.preflight import plain_preflight

    built = pipeline.build_handoff(config, progress=progress)
    return _built(built, *plain_preflight(config, built))


def _export(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    built = pipeline.export_book(
        config, format=options.format, transparent=options.transparent, progress=progress
    )
    return _built(built, f"Exported {_puzzles(built)}.")


def _bundle(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    built = pipeline.build_bundle(config, progress=progress)
    return _built(built, f"Bundled {_puzzles(built)}. Give your shop bundle.zip.")


def _publish(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    change = pipeline.publish_edition(config)
    summary = f"{change.summary} Keep {change.ledger.name} safe: reprints depend on it."
    return Outcome(summary, change.ledger.parent, [change.ledger], change.notes)


def _daily(config: ConfigLike, options: Options, progress: Progress) -> Outcome:
    def decline(question: str) -> bool:
        raise refuse(
            f"{question.removesuffix(' Go on?')} Nothing has been changed.",
            "Check the feed's start date. If it is right, run the daily command, which asks first.",
        )

    run = pipeline.build_daily(
        config, date=options.date, through=options.through, confirm=decline, progress=progress
    )
    made = f"Made {counted(len(run.folders), 'issue')}." if run.folders else "No issue is due."
    files = [each for folder in run.folders for each in sorted(folder.iterdir()) if each.is_file()]
    return Outcome(
        f"{made} The next is on {run.next_date:%A} {run.next_date}.",
        run.folders[0].parent if run.folders else Path(),
        [each for each in files if not each.name.startswith(".")],
        run.notes,
    )


TASKS: dict[str, Callable[[Any, Options, Progress], Outcome]] = {
    "book": _book,
    "cover": _cover,
    "handoff": _handoff,
    "export": _export,
    "bundle": _bundle,
    "publish": _publish,
    "daily": _daily,
}
