"""Writes files whole or not at all."""

import glob
import os
import stat
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pipeline.errors import refuse

ABANDONED_SECONDS = 3600


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and only then move them all in, in the order given."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files.items():
            if path.exists() and not path.is_file():
                raise refuse("A file cannot be written here.", "Choose another name.", path)
            target = path.resolve()
            target.parent.mkdir(parents=True, exist_ok=True)
            _sweep(target)
            staged[target] = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
            _write_durably(staged[target], data)
            if target.exists():
                staged[target].chmod(stat.S_IMODE(target.stat().st_mode))
        for path, part in staged.items():
            part.replace(path)
    except OSError as error:
        raise refuse(
            f"It could not be written: {error.strerror or error}.",
            "Check that the disk has room, that the folder is yours and that no program has the"
            " file open, then run the command again.",
            path,
        ) from None
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink()


def _sweep(target: Path) -> None:
    """Remove what a killed run left of this file, once it is too old to be a live run's."""
    for part in target.parent.glob(f".{glob.escape(target.name)}.*.part"):
        with suppress(OSError):
            if time.time() - part.stat().st_mtime > ABANDONED_SECONDS:
                part.unlink()


def _write_durably(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
