"""The files that a config names, and a mark that changes when one of them does."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from pipeline.config.load import read_source
from pipeline.config.page_entries import kind_of
from pipeline.config.theme import SUFFIXES as YAML
from pipeline.confinement import is_outside
from pipeline.errors import InputError, Keys
from pipeline.files import decode, from_folder, read_bytes
from pipeline.ledger.store import SUFFIX as LEDGER
from pipeline.products.editions.status import ledger_of
from pipeline.products.own.files import PROSE_MEGABYTES
from pipeline.text.opening import version_of
from pipeline.web.studio.revisions import revision_of

MAX_FILES = 1000
FILE_NAME = re.compile(r"\s*(\S.{0,300}\.[A-Za-z]{2,10})(?: [0-9]{3})?\s*")  # a font has a weight


def versions_of_inputs(config: Path) -> list[tuple[str, object]]:
    """Also of what those files name in turn, and of the ledger."""
    found = {config: None}
    for path in (waiting := [config]):
        for each in _named_by(path, version_of(path)):
            if each not in found and len(found) < MAX_FILES and not is_outside(each):
                found[each] = None
                waiting.append(each)
    return [(str(path), version) for path in waiting[1:] if (version := version_of(path))]


def marks_of(config: Path) -> dict[str, str]:
    """`inputs` changes with any of those, and `sources` with any that is printed."""
    versions = versions_of_inputs(config)
    own = {
        "inputs": versions,
        "sources": [each for each in versions if not each[0].endswith(LEDGER)],
    }
    return {name: revision_of(ascii(each).encode()) for name, each in own.items()}


def files_named(values: Any, folder: Path) -> Iterator[tuple[Keys, Path]]:
    """Every text that could be a file's name counts, so that no new setting is missed."""
    for keys, text in _texts_in(values, ()):
        matches = map(FILE_NAME.fullmatch, dict.fromkeys([text, *re.split("[,|]", text)]))
        for name in (*(match[1] for match in matches if match), *_pictures_in(text)):
            yield keys, _path(folder, name)


def leads_to(path: Path, wanted: Path) -> bool:
    """Whether this is that file, or names it."""
    return path == wanted or (not is_outside(path) and wanted in _named_by(path, version_of(path)))


@lru_cache(256)
def _named_by(path: Path, version: object) -> tuple[Path, ...]:
    with suppress(InputError):
        if version and path.suffix.lower() in YAML:
            source = read_source(path)
            named = (each for _, each in files_named(source.data, path.parent))
            return (ledger_of(path, source), *named)
        if version and kind_of(path.name) == "prose":
            text = decode(read_bytes(path, PROSE_MEGABYTES), path)
            return tuple(_path(path.parent, name) for name in _pictures_in(text))
    return ()


def _path(folder: Path, name: str) -> Path:
    name = name.replace("\\", "/").replace("\0", "")
    return Path(os.path.normpath(from_folder(folder, name)))


def _pictures_in(text: str) -> list[str]:
    if "![" not in text:
        return []
    from pipeline.book.prose import parse_markdown

    with suppress(InputError):
        return [block.source for block in parse_markdown(text).illustrations]
    return []


def _texts_in(value: Any, keys: Keys) -> Iterator[tuple[Keys, str]]:
    if isinstance(value, str):
        yield keys, value
    elif isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts_in(item, (*keys, key))
