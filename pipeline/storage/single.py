"""Writes each file whole or not at all."""

import os
import stat
import threading
import time
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from pipeline.confinement import Outside, outside
from pipeline.errors import InputError, refuse

ABANDONED_SECONDS = 3600
_REPLACING = threading.Lock()


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, and only then move them all in, in the order given."""
    staged: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in files.items():
            target = path.resolve()
            staged[target] = _part_for(target)
            stage(path, staged[target], data)
        for path, part in staged.items():
            part.replace(path)
    except OSError as error:
        raise unwritten(error, path) from None
    finally:
        for part in staged.values():
            with suppress(OSError):
                part.unlink()


def stage(path: Path, part: Path, data: bytes) -> None:
    """Put on the disk, as `part`, what is to become `path`."""
    if path.exists() and not path.is_file():
        raise refuse("A file cannot be written here.", "Choose another name.", path)
    part.parent.mkdir(parents=True, exist_ok=True)
    _sweep(followed(path))
    with part.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if path.exists():
        part.chmod(stat.S_IMODE(path.stat().st_mode))


def followed(path: Path) -> Path:
    """The file that a link leads to. Resolving every path would take longer than writing it."""
    return path.resolve() if path.is_symlink() else path


def has_content(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def as_compared(name: str) -> str:
    """Names that are the same here are one file on some drives."""
    return unicodedata.normalize("NFKC", name.upper().casefold())


def unwritten(error: OSError, path: Path, outcome: str = "") -> InputError:
    if isinstance(error, Outside):
        return outside(path)
    return refuse(
        f"It could not be written: {error.strerror or error}. {outcome}".strip(),
        "Check that the disk has room, that the folder is yours and that no program has the"
        " file open, then run the command again.",
        path,
    )


def _sweep(target: Path) -> None:
    """Remove what a killed run left of this file, once it is too old to be a live run's."""
    names, start = [], f".{target.name}."
    with suppress(OSError):
        names = os.listdir(target.parent)  # noqa: PTH208 (a tenth of the time of a glob)
    for name in (x for x in names if x.startswith(start) and x[len(start) :].endswith(".part")):
        with suppress(OSError):
            part = target.with_name(name)
            if time.time() - part.stat().st_mtime > ABANDONED_SECONDS:
                part.unlink()


def replace_if(path: Path, data: bytes, is_expected: Callable[[], bool]) -> bool:
    """Write a file, unless by the last moment someone else has changed it or made it."""
    target = path.resolve()
    part = _part_for(target)
    try:
        stage(path, part, data)
        with _REPLACING:
            if is_unchanged := is_expected():
                part.replace(target)
        return is_unchanged
    except OSError as error:
        raise unwritten(error, path) from None
    finally:
        with suppress(OSError):
            part.unlink()


def _part_for(target: Path) -> Path:
    return target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
