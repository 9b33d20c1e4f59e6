"""The player as static files, for a book or a daily archive."""

import datetime as dt
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pipeline.book.headings import heading
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.files import Folder, write_files
from pipeline.ledger.store import WITHDRAWN
from pipeline.products.class_pack import deal
from pipeline.products.daily import read_issue
from pipeline.products.design import style_for
from pipeline.products.draft import gather
from pipeline.products.ledger_lookup import open_feed, open_ledger
from pipeline.products.output import output_folder
from pipeline.progress import Progress, quietly
from pipeline.web import data
from pipeline.web.data import PlayerPuzzle


@dataclass
class Site:
    folder: Path
    ids: list[str]
    notes: list[str]


def build_site(
    config: ConfigLike,
    out: Folder | None = None,
    *,
    now: dt.datetime | None = None,
    jobs: int | None = None,
    progress: Progress = quietly,
) -> Site:
    """Puzzles already in the folder are kept, so that codes printed earlier go on working."""
    config = load_config(config)
    folder, settings = output_folder(config, out, "site"), config.settings
    with Workers(jobs) as workers:
        entries = player_puzzles(config, workers, progress, now)
        task = partial(_write_puzzle, folder, settings.language)
        for done, _ in enumerate(workers.each(task, entries), 1):
            progress("Explaining puzzles", done, len(entries))
    files = data.static_files() | {
        "catalogue.json": data.catalogue(settings.title, settings.language, entries)
    }
    write_files({folder / name: content for name, content in files.items()})
    notes = (
        [] if entries else ["No issue up to today has been made yet: run the daily command first."]
    )
    return Site(folder, [entry.puzzle.id for entry in entries], notes)


def _write_puzzle(folder: Path, language: str, entry: PlayerPuzzle) -> None:
    stem = folder / "puzzles" / entry.puzzle.id
    write_files(
        {Path(f"{stem}{part}"): data.puzzle_file(entry, part, language) for part in data.PARTS}
    )


def player_puzzles(
    config: Config, workers: Workers, progress: Progress = quietly, now: dt.datetime | None = None
) -> list[PlayerPuzzle]:
    """An archive has the newest issue first, and never one from the future."""
    style, ledger = style_for(config), open_ledger(config)
    if config.settings.daily:
        feed = open_feed(config, ledger)
        today = feed.today(now)
        issues = (read_issue(feed, day) for day in reversed(feed.issues) if day <= today)
        return [
            PlayerPuzzle(
                each.puzzle,
                each.symbols,
                each.number,
                style.words.date(each.date, "month"),
                str(each.date),
            )
            for each in issues
        ]
    if config.settings.pupils:
        handouts = deal(config, config.settings.pupils, style, workers, progress)
        return list(
            {
                each.puzzle.id: PlayerPuzzle(each.puzzle, each.symbols)
                for sheet in handouts
                for each in sheet.listings
            }.values()
        )
    entries = []
    for chapter in gather(config, style, ledger, workers, progress):
        group = heading(chapter, style)
        entries += [
            PlayerPuzzle(each.puzzle, each.symbols, each.number, group) for each in chapter.listings
        ]
    # Copies that were printed before a replacement still point at the old puzzle.
    withdrawn = ledger.of(config.edition, WITHDRAWN)
    return entries + [
        PlayerPuzzle(ledger.puzzle(each), each.record.get("symbols", "digits"))
        for each in withdrawn
    ]
