"""The puzzles that a config puts in the player."""

import datetime as dt
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pipeline.book.column import solution_heading
from pipeline.book.headings import heading
from pipeline.book.style import Style
from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike, load_config
from pipeline.config.plan import Config
from pipeline.config.sections import Annual
from pipeline.figure import Pictogram
from pipeline.files import Folder
from pipeline.ledger.feed import Feed
from pipeline.ledger.store import WITHDRAWN
from pipeline.locales import Words
from pipeline.products.classes.dealing import deal
from pipeline.products.classes.roll import take_roll
from pipeline.products.dailies.issue import read_puzzles
from pipeline.products.draft import ledger_notes
from pipeline.products.editions.ledger_lookup import (
    ledger_path,
    open_feed,
    open_ledger,
    open_ledgers,
)
from pipeline.products.editions.published import source_edition
from pipeline.products.output import output_folder
from pipeline.products.parts import chapter_of
from pipeline.products.selection import select
from pipeline.products.styling import style_for
from pipeline.progress import Progress, quietly
from pipeline.puzzles.model import Puzzle
from pipeline.symbols import found_in
from pipeline.text.fonts import Fonts


class PlayerPuzzle(NamedTuple):
    """A puzzle as a book or an archive lists it. With no number it opens by its ID alone."""

    puzzle: Puzzle
    symbols: str = "digits"
    number: int | None = None
    group: str = ""
    date: str = ""
    held: bool = False  # its solution is not out yet
    name: str = ""  # among its day's puzzles, as readers are told it


class Lettering(NamedTuple):
    """A book's words, the fonts that can print them, and the pictures that its puzzles may show."""

    words: Words
    fonts: Fonts
    motif: tuple[Pictogram, ...] = ()


class Playlist(NamedTuple):
    title: str = ""
    style: Style = Style()  # in colour, whatever the book's ink
    entries: Sequence[PlayerPuzzle] = ()
    notes: Sequence[str] = ()
    edition: str = ""
    source: str = ""  # tells apart configs with one edition name
    is_daily: bool = False
    ahead: Sequence[PlayerPuzzle] = ()  # issues still to come, in a feed that holds solutions back
    web_fonts: bool = False
    withdrawn: Collection[str] = ()  # the IDs that a feed took out before they ran

    @property
    def lettering(self) -> Lettering:
        return Lettering(self.style.words, self.style.fonts, self.style.motif)


def site_folder(config: ConfigLike, out: Folder | None) -> Path:
    return output_folder(load_config(config), out, "site")


def make_playlist(
    config: ConfigLike,
    workers: Workers,
    progress: Progress = quietly,
    now: dt.datetime | None = None,
) -> Playlist:
    config = load_config(config)
    settings, notes, ahead = config.settings, list(config.notes), list[PlayerPuzzle]()
    withdrawn = set[str]()
    if settings.daily:
        entries, ahead, withdrawn = _archive(config, now)
    elif settings.pupils:
        pupils, list_notes = take_roll(config, settings.pupils, style_for(config))
        notes += list_notes
        weeks = deal(config, settings.pupils, pupils, workers, progress).weeks.values()
        by_id = {
            each.puzzle.id: each for week in weeks for sheet in week for each in sheet.listings
        }
        entries = [PlayerPuzzle(each.puzzle, each.symbols) for each in by_id.values()]
    else:
        entries, warnings = _book(config, workers, progress)
        held = _held_by_feeds(config, now)
        entries = [each._replace(held=each.puzzle.id in held) for each in entries]
        notes += warnings
    style, folder = style_for(config, colour=True), config.folder.absolute()
    entries, ahead = (
        [each._replace(symbols=found_in(folder, each.symbols)) for each in run]
        for run in (entries, ahead)
    )
    volume = style.words("book.volume", number=settings.volume) if settings.volume else ""
    title = style.words.facts(settings.title, volume)
    source = str(config.path.resolve()) if config.path else "" if settings.edition else title
    return Playlist(
        title,
        style,
        entries,
        notes,
        config.edition,
        source,
        bool(settings.daily),
        ahead,
        settings.web_fonts,
        withdrawn,
    )


def follow_playlist(config: ConfigLike, workers: Workers) -> Callable[[], Playlist]:
    """Gives the playlist as it is now. A feed's changes with the day, and with its ledger."""
    config = load_config(config)
    if not (daily := config.settings.daily):
        playlist = make_playlist(config, workers)
        return lambda: playlist

    @lru_cache(1)
    def made(_day: dt.date, _ledger_changed: int) -> Playlist:
        return make_playlist(config, Workers(1))

    def current() -> Playlist:
        ledger = ledger_path(config)
        changed = ledger.stat().st_mtime_ns if ledger.exists() else 0
        return made(dt.datetime.now(ZoneInfo(daily.timezone)).date(), changed)

    return current


def _held_days(config: Config, feed: Feed, now: dt.datetime | None) -> set[dt.date]:
    """The issues whose solutions the paper has yet to print."""
    if not (config.settings.daily and config.settings.daily.reveal == "next-issue"):
        return set()
    today = feed.today(now)
    newest = max((day for day in feed.issues if day <= today), default=None)
    to_come = {day for day in feed.issues if day > today}
    return to_come | {newest} if newest and feed.next_after(newest) > today else to_come


def _archive(
    config: Config, now: dt.datetime | None
) -> tuple[list[PlayerPuzzle], list[PlayerPuzzle], set[str]]:
    """The issues up to today, the newest first; those to come that are held; the withdrawn IDs."""
    style, feed = style_for(config), open_feed(config, open_ledger(config))
    today, held = feed.today(now), _held_days(config, feed, now)

    def entries(days: Iterable[dt.date]) -> list[PlayerPuzzle]:
        return [
            PlayerPuzzle(
                each.puzzle,
                each.symbols,
                each.number,
                style.words.date(day, "month"),
                str(day),
                day in held,
                each.name and solution_heading(each, style)[1],
            )
            for day in days
            for each in read_puzzles(config, feed, day)
        ]

    out = entries(day for day in reversed(feed.issues) if day <= today)
    withdrawn = {line.id for line in feed.ledger.of(config.edition, WITHDRAWN)}
    return out, entries(day for day in sorted(held) if day > today), withdrawn


def _held_by_feeds(config: Config, now: dt.datetime | None) -> set[str]:
    """An annual may collect issues that its feed still holds back."""
    held: set[str] = set()
    for path in {each.supply.config for each in config.sections if isinstance(each.supply, Annual)}:
        if path.exists():  # a published annual outlives its feed
            daily = load_config(path)
            feed = open_feed(daily, open_ledger(daily))
            held |= {line.id for day in _held_days(daily, feed, now) for line in feed.issues[day]}
    return held


def _book(
    config: Config, workers: Workers, progress: Progress
) -> tuple[list[PlayerPuzzle], list[str]]:
    style, ledgers, entries = style_for(config), open_ledgers(config), []
    ledger = ledgers.ledger
    selection = select(config, ledger, workers, progress)
    for section, listings in zip(config.sections, selection.sections, strict=True):
        group = heading(chapter_of(config, section, listings), style)
        for each in listings:
            number, letter = each.printed_number
            entries.append(PlayerPuzzle(each.puzzle, each.symbols, number, group, name=letter))
    # Copies that were printed before a replacement still point at the old puzzle.
    entries += [
        PlayerPuzzle(ledger.puzzle(line), line.record.get("symbols", "digits"))
        for line in ledger.of(source_edition(config, ledger), WITHDRAWN)
    ]
    return entries, ledger_notes(config, ledgers, selection)
