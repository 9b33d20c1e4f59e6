"""The player as static files. Several books and feeds may share a folder."""

import datetime as dt
import re
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pipeline.catalog.workers import Workers
from pipeline.config.load import ConfigLike
from pipeline.errors import listed, quoted
from pipeline.files import Folder
from pipeline.ledger.lock import locked
from pipeline.products.player.playlist import PlayerPuzzle, Playlist, make_playlist, site_folder
from pipeline.progress import Progress, quietly
from pipeline.storage import write_files
from pipeline.storage.single import has_content, unwritten
from pipeline.web import assets, data
from pipeline.web.catalogue import NAME, Catalogue, book_of, listed_of
from pipeline.web.page import scripts_folder, shell_of
from pipeline.web.theme import site_theme

DIGEST = re.compile(r"[0-9a-f]{12}(\.\w+)?")  # only what is so named is ever cleared away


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
    Catalogue.read(folder)  # a damaged one is refused before the puzzles take their time
    with Workers(jobs) as workers:
        playlist = make_playlist(config, workers, progress, now)
        theme = site_theme(playlist)
        with locked(folder / f".{NAME}"):
            catalogue = Catalogue.read(folder)
            book = book_of(playlist, catalogue.key_for(playlist), theme)
            placed = _places(playlist, book.key, catalogue)
            _remove_solutions(folder, playlist, catalogue)
            audience = data.Audience(book.key, playlist.lettering, [book.language])
            stamps: list[bytes] = []
            for stamp in workers.each(partial(_write_puzzle, folder, audience), placed):
                stamps.append(stamp.encode())
                progress("Explaining puzzles", len(stamps), len(placed))
            book.stamp = assets.digest(*stamps)
            puzzles = listed_of(playlist, book.key)
            copies = {entry.puzzle.id for entry, subfolder in placed if subfolder}
            for each in puzzles:
                each.copied = each.id in copies
            catalogue.enter(book, puzzles)
            _write_shell(folder, catalogue, theme.assets)
            _remove_withdrawn(folder, playlist, catalogue)
    notes = [*playlist.notes, *theme.notes, *_notes(playlist, book.key, catalogue)]
    return Site(folder, [entry.puzzle.id for entry in playlist.entries], notes)


def _places(playlist: Playlist, key: str, catalogue: Catalogue) -> list[tuple[PlayerPuzzle, str]]:
    """What to write, and in which subfolder of puzzles/.

    A puzzle's own name goes to its feed, or else to the first book that has it. Other books keep
    a copy in their own symbols and language, but never of a puzzle that is held.
    """
    others = [each for each in catalogue.puzzles if each.book != key]
    held = {each.id for each in others if each.held and each.date}
    rivals = [each for each in others if each.date or not playlist.is_daily]
    owned = {each.id for each in rivals if not each.copied}
    owned -= {each.id for each in catalogue.of(key) if not each.copied and each.date}
    shared = {each.id for each in others}
    placed = [(entry, "") for entry in playlist.ahead if entry.puzzle.id in shared]
    for entry in playlist.entries:
        if entry.held:
            placed.append((entry, ""))
        elif entry.puzzle.id not in held:
            placed.append((entry, key if entry.puzzle.id in owned else ""))
    return placed


def _remove_solutions(folder: Path, playlist: Playlist, catalogue: Catalogue) -> None:
    """Whatever an earlier build, of any book, left of what is held back now."""
    held = {each.puzzle.id for each in playlist.entries if each.held}
    secret, puzzles = held | {each.puzzle.id for each in playlist.ahead}, folder / "puzzles"
    if not secret:
        return
    for each in catalogue.puzzles:
        each.copied &= each.id not in secret
    kept = {puzzles / f"{each}{part}" for each in held for part in (data.RECORD, data.PICTURE)}
    names = {f"{each}{part}" for each in secret for part in data.PARTS}
    _remove(
        path
        for path in puzzles.rglob("*")
        # A killed run may have left a file half written, as .NAME.RANDOM.part.
        if re.sub(r"^\.(.+)\.\w+\.part$", r"\1", path.name) in names and path not in kept
    )


def _remove_withdrawn(folder: Path, playlist: Playlist, catalogue: Catalogue) -> None:
    """No printed code leads to them, unless an annual still has one."""
    gone = {*playlist.withdrawn} - {each.id for each in catalogue.puzzles}
    paths = (folder / "puzzles" / f"{each}{part}" for each in gone for part in data.PARTS)
    _remove(filter(Path.exists, paths))


def _write_puzzle(folder: Path, audience: data.Audience, placed: tuple[PlayerPuzzle, str]) -> str:
    entry, subfolder = placed
    files = {
        f"{entry.puzzle.id}{part}": data.puzzle_file(entry, part, audience)
        for part in data.parts_of(entry)
    }
    _write_changed(folder / "puzzles" / subfolder, files)
    return assets.digest(*files.values())


def _write_shell(folder: Path, catalogue: Catalogue, theme: assets.Assets) -> None:
    files, record = shell_of(catalogue)
    _write_changed(folder, theme | files | {NAME: data.compact_json(record)})
    used = {*files, scripts_folder(), *(path for book in catalogue.books for path in book.files)}
    found = [*(folder / "player").iterdir(), *(folder / assets.FOLDER).iterdir()]
    _remove(
        path
        for path in found
        if DIGEST.fullmatch(path.name) and path.relative_to(folder).as_posix() not in used
    )


def _write_changed(folder: Path, files: Mapping[str, bytes]) -> None:
    """The rest keep their dates, so that an upload can pass over them."""
    paths = {folder / name: content for name, content in files.items()}
    write_files(
        {path: content for path, content in paths.items() if not has_content(path, content)}
    )


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        try:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        except OSError as error:
            raise unwritten(error, path) from None


def _notes(playlist: Playlist, key: str, catalogue: Catalogue) -> list[str]:
    notes = []
    if not playlist.entries:
        notes.append("No issue up to today has been made yet: run the daily command first.")
    if held := sum(each.held for each in playlist.entries):
        is_one = playlist.is_daily and held == 1
        what = "The newest solution is" if is_one else f"Solutions ({held:,}) are"
        notes.append(f"{what} held back. Run this again on the day of the next issue.")
    if others := [quoted(book.title or book.key) for book in catalogue.books if book.key != key]:
        notes.append(f"The folder also lists {listed(others, 'and')}.")
    return notes
