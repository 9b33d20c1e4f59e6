"""The puzzles that a config puts in the player."""

import datetime as dt
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.book.headings import heading
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.files import Folder
from pipeline.ledger.store import WITHDRAWN
from pipeline.locales import Words, words_in
from pipeline.products.class_pack import class_list, deal
from pipeline.products.daily import read_issue
from pipeline.products.draft import ledger_notes
from pipeline.products.ledger_lookup import open_feed, open_ledger, open_shelf
from pipeline.products.output import output_folder
from pipeline.products.parts import chapter_of
from pipeline.products.published import source_edition
from pipeline.products.selection import select
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import Puzzle
from pipeline.symbols import found_in
from pipeline.text.fonts import Fonts, default_fonts


class PlayerPuzzle(NamedTuple):
    """A puzzle as a book or an archive lists it. With no number it opens by its ID alone."""

    puzzle: Puzzle
    symbols: str = "digits"
    number: int | None = None
    group: str = ""
    date: str = ""


class Lettering(NamedTuple):
    """A book's words, and the fonts that can print them."""

    words: Words
    fonts: Fonts


def plain_lettering() -> Lettering:
    return Lettering(words_in(), default_fonts())


class Playlist(NamedTuple):
    title: str
    lettering: Lettering
    entries: Sequence[PlayerPuzzle] = ()
    notes: Sequence[str] = ()


def site_folder(config: ConfigLike, out: Folder | None) -> Path:
    return output_folder(load_config(config), out, "site")


def make_playlist(
    config: ConfigLike,
    workers: Workers,
    progress: Progress = quietly,
    now: dt.datetime | None = None,
) -> Playlist:
    config = load_config(config)
    settings, notes = config.settings, list(config.notes)
    if settings.daily:
        entries = _archive(config, now)
    elif settings.pupils:
        names, list_notes = class_list(config, settings.pupils, style_for(config))
        notes += list_notes
        handouts = deal(config, settings.pupils, names, workers, progress)
        by_id = {each.puzzle.id: each for sheet in handouts for each in sheet.listings}
        entries = [PlayerPuzzle(each.puzzle, each.symbols) for each in by_id.values()]
    else:
        entries, warnings = _book(config, workers, progress)
        notes += warnings
    style, folder = style_for(config), config.folder.absolute()
    entries = [each._replace(symbols=found_in(folder, each.symbols)) for each in entries]
    return Playlist(settings.title, Lettering(style.words, style.fonts), entries, notes)


def _archive(config: Config, now: dt.datetime | None) -> list[PlayerPuzzle]:
    """The newest issue first, and never one from the future."""
    words, feed = style_for(config).words, open_feed(config, open_ledger(config))
    today = feed.today(now)
    issues = (read_issue(feed, day) for day in reversed(feed.issues) if day <= today)
    return [
        PlayerPuzzle(
            each.puzzle, each.symbols, each.number, words.date(each.date, "month"), str(each.date)
        )
        for each in issues
    ]


def _book(
    config: Config, workers: Workers, progress: Progress
) -> tuple[list[PlayerPuzzle], list[str]]:
    style, shelf, entries = style_for(config), open_shelf(config), []
    ledger = shelf.ledger
    selection = select(config, ledger, workers, progress)
    for section, listings in zip(config.sections, selection.sections, strict=True):
        group = heading(chapter_of(config, section, listings), style)
        entries += [
            PlayerPuzzle(each.puzzle, each.symbols, each.number, group) for each in listings
        ]
    # Copies that were printed before a replacement still point at the old puzzle.
    entries += [
        PlayerPuzzle(ledger.puzzle(line), line.record.get("symbols", "digits"))
        for line in ledger.of(source_edition(config, ledger), WITHDRAWN)
    ]
    return entries, ledger_notes(config, shelf, selection)
