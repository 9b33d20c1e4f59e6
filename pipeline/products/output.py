"""Output folders, and what a command reports of them."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.config.plan import Config
from pipeline.errors import PuzzlepressError, refuse
from pipeline.files import Folder
from pipeline.formats import manifest
from pipeline.puzzles.model import Record
from pipeline.storage import write_package

OUTPUT = Path("output")


@dataclass
class Build:
    """The files that were written, the manifest among them, and what the user should know."""

    folder: Path
    files: list[Path]
    manifest: Record
    notes: list[str] = field(default_factory=list)
    repeats_a_volume: bool = False  # so it must not be printed as it is


def output_folder(config: Config, out: Folder | None, part: str = "") -> Path:
    """Checked now, since the work may take minutes."""
    folder = Path(out) if out is not None else OUTPUT / config.name / part
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise refuse(
            "This is not a folder that can be written to.", "Choose another with --out.", nearest
        )
    return folder


def check_is_book(config: Config, product: str) -> None:
    """`product` comes with its article."""
    if config.settings.pupils:
        cause = f"A class pack is one class's sheets, and {product} is made from a book."
        mend = "Use the book command for the pack. For its puzzles alone, remove 'class'."
        raise config.refuse(("class",), cause, mend)
    if not config.sections:
        cause = f"This config is a daily feed, and {product} is made from a book."
        mend = "Use the daily command. For past issues, collect them in a book with 'dailies'."
        raise config.refuse(("daily",), cause, mend)


def check_not_a_package(folder: Path) -> None:
    if (folder / "SHA256SUMS").exists() and (folder / "interior.pdf").exists():
        raise refuse("This folder holds a printer's package.", "Choose another with --out.", folder)


def write_build(
    folder: Path, files: Mapping[str, bytes], record: Record, notes: list[str]
) -> Build:
    """An earlier build's files that this one lacks are removed, lest they be printed with it."""
    contents = {
        **files,
        manifest.NAME: files.get(manifest.NAME) or manifest.encode_manifest(record),
    }
    paths = [folder / name for name in contents]
    contents[manifest.NAME] = contents.pop(manifest.NAME)  # last, since it vouches for the rest
    write_package(folder, contents, lambda: _earlier_files(folder))
    return Build(folder, paths, record, notes)


def _earlier_files(folder: Path) -> list[str]:
    with suppress(PuzzlepressError, KeyError, TypeError):
        earlier = manifest.read_manifest(folder, lambda _: False)
        names = map(str, earlier["files"])
        return [name for name in names if name.endswith(".pdf") or "bundle" in earlier]
    return []
