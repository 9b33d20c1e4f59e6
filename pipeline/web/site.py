"""The player as static files, for a book or a daily archive."""

import datetime as dt
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike
from pipeline.files import Folder
from pipeline.products.playlist import PlayerPuzzle, make_playlist, site_folder
from pipeline.progress import Progress, quietly
from pipeline.storage import write_files
from pipeline.web import data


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
    folder = site_folder(config, out)
    with Workers(jobs) as workers:
        title, lettering, entries, notes = make_playlist(config, workers, progress, now)
        offer = data.Offer(lettering, data.ALWAYS_OFFERED)
        task = partial(_write_puzzle, folder, offer)
        for done, _ in enumerate(workers.each(task, entries), 1):
            progress("Explaining puzzles", done, len(entries))
    files = data.static_files(offer) | {"catalogue.json": data.catalogue(title, offer, entries)}
    write_files({folder / name: content for name, content in files.items()})
    if not entries:
        notes = [*notes, "No issue up to today has been made yet: run the daily command first."]
    return Site(folder, [entry.puzzle.id for entry in entries], list(notes))


def _write_puzzle(folder: Path, offer: data.Offer, entry: PlayerPuzzle) -> None:
    stem = folder / "puzzles" / entry.puzzle.id
    write_files(
        {Path(f"{stem}{part}"): data.puzzle_file(entry, part, offer) for part in data.PARTS}
    )
