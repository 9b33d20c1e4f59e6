"""Finds a folder's files, nearest first, and stops early in a big one."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pipeline.confinement import is_outside
from pipeline.products.output import OUTPUT

MAX_DEPTH = 3  # of subfolders
MAX_FOLDERS = 400
MAX_ENTRIES = 5000  # of each folder
MAX_FILES = 30_000
NOT_BOOKS = (OUTPUT.name, "node_modules", "site-packages", "__pycache__", "Library", "AppData")
SIGNS_OF_CODE = ("pyvenv.cfg", "__init__.py")


def files_in(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    found = (
        each for each in islice(_walk(folder), MAX_FILES) if each.name.lower().endswith(suffixes)
    )
    for entry in found:
        with suppress(OSError):
            leads_out = entry.is_symlink() and is_outside(entry.path, writing=True)
            if not leads_out and entry.is_file():
                yield Path(entry.path)


def holds_code(folder: Path) -> bool:
    return any(os.path.lexists(folder / name) for name in SIGNS_OF_CODE)


def _walk(top: Path) -> Iterator[os.DirEntry[str]]:
    waiting = deque([(top, 0)])
    for _ in range(MAX_FOLDERS):
        if not waiting:
            return
        folder, depth = waiting.popleft()
        if depth and holds_code(folder):
            continue
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in sorted(islice(entries, MAX_ENTRIES), key=lambda each: each.name):
                if entry.name.startswith(".") or not entry.name.isprintable():
                    continue
                if not entry.is_dir(follow_symlinks=False):
                    yield entry
                elif depth < MAX_DEPTH and entry.name not in NOT_BOOKS:
                    is_usual = entry.name == "configs" and not depth
                    (waiting.appendleft if is_usual else waiting.append)((Path(entry), depth + 1))
