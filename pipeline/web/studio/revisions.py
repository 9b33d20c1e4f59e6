"""Revisions of a file, and saving that overwrites nobody's work."""

import os
from collections.abc import Iterator
from hashlib import sha256
from itertools import chain
from pathlib import Path

from pipeline.decoding import plain_lines
from pipeline.errors import quoted
from pipeline.files import MEGABYTE, read_bytes
from pipeline.storage.single import replace_if
from pipeline.web.studio.requests import Refusal

MAX_NAMESAKES = 1000


def revision_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def stored(path: Path, megabytes: int) -> bytes | None:
    if path.is_fifo():  # reading it would wait for ever
        raise Refusal(422, f"{quoted(path.name)} is not an ordinary file.", "Use another name.")
    return read_bytes(path, megabytes) if os.path.lexists(path) else None


def plain_text(text: str) -> str:
    """As it will be read back."""
    if "\0" in text:
        raise Refusal(422, "This text holds a character that no text file may.", "Type it again.")
    return plain_lines(text)


def save(path: Path, old: bytes | None, new: bytes, megabytes: int) -> bool:
    """False, with nothing written, if the file no longer holds `old`. None is for a new file."""
    if len(new) > megabytes * MEGABYTE:
        raise Refusal(413, f"This is larger than the limit of {megabytes} MB.", "Shorten it.")
    if new == old:
        return True
    if old is not None and path.exists() and not os.access(path, os.W_OK):
        raise Refusal(403, f"{quoted(path.name)} is read-only.", "Unlock it, or work on a copy.")
    return replace_if(path, new, lambda: stored(path, megabytes) == old)


def save_new(path: Path, data: bytes) -> bool:
    return not os.path.lexists(path) and replace_if(path, data, lambda: not os.path.lexists(path))


def namesakes(path: Path) -> Iterator[Path]:
    """The path, and then the same with a number."""
    endings = chain([""], (f"-{number}" for number in range(2, MAX_NAMESAKES)))
    yield from (path.with_stem(path.stem + ending) for ending in endings)
    raise Refusal(422, f"Too many files are called {quoted(path.stem)}.", "Choose another name.")
