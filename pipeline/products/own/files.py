"""Reads the Markdown, pictures and PDFs that a config lists."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from math import isinf
from pathlib import Path
from typing import TYPE_CHECKING

from pipeline.book.blocks import scaled_into
from pipeline.config.page_entries import SUFFIXES, kind_of
from pipeline.config.page_lists import all_entries
from pipeline.config.plan import Config
from pipeline.decoding import decode_text, is_garbled
from pipeline.errors import InputError, Keys, Problem, blaming, quoted, refuse
from pipeline.figure import MM, Figure
from pipeline.files import read_bytes
from pipeline.formats.manifest import sha256
from pipeline.pictures import dpi_at, load_picture, picture_notes

if TYPE_CHECKING:
    from pipeline.book.prose.model import Illustration, Prose

PROSE_MEGABYTES, MAX_MEGABYTES = 2, 100
SHARP_DPI = 300
SMALL_PICTURE = 40 * MM
REMOTE = re.compile(r"(?i)[a-z][a-z0-9+.-]+:|//")


def path_of(config: Config, name: str) -> Path:
    return config.folder / os.path.expanduser(name)  # noqa: PTH111 (never raises)


@contextmanager
def naming(config: Config, keys: Keys, path: Path) -> Iterator[None]:
    """A fault of the file as a whole goes on the config's line that lists it."""
    try:
        yield
    except InputError as error:
        problem = error.problems[0]
        if problem.line:
            raise
        cause = problem.cause if problem.cause.startswith(str(path)) else f"{path}: {problem.cause}"
        raise config.refuse(keys, cause, problem.mend) from None


def read_prose(config: Config, keys: Keys, name: str, *, colour: bool) -> Prose:
    path = path_of(config, name)
    with naming(config, keys, path):
        prose = _parsed(config, path)[1]
        if not prose.blocks:
            is_listed = isinstance(keys[-1], int)
            instead = "list 'blank' in its place" if is_listed else f"remove '{keys[-1]}'"
            raise refuse("This file is empty.", f"Write in it, or {instead}.")
    return _illustrated(prose, path.parent, colour)


def copyright_text(config: Config, *, colour: bool) -> Prose | None:
    return own_text(config, ("copyright",), config.settings.copyright, colour=colour)


def own_text(config: Config, keys: Keys, text: str, *, colour: bool) -> Prose | None:
    """A setting that names a Markdown file or holds the text, where each line is a paragraph."""
    if _is_file_name(text):
        return read_prose(config, keys, text, colour=colour)
    if not text:
        return None
    with config.blaming(*keys):
        prose = _illustrated(_typed(text), config.folder, colour)
    return prose._replace(notes=tuple(config.source.problem(keys, *n[:2]) for n in prose.notes))


def _is_file_name(text: str) -> bool:
    return "\n" not in text and kind_of(text) == "prose" and text != "prose"


def _typed(text: str) -> Prose:
    """In a config, where each line is a paragraph."""
    from pipeline.book.prose import parse_markdown  # a plain book need not wait for it

    return parse_markdown(text.replace("\n", "\n\n"))


def _parsed(config: Config, path: Path) -> tuple[str, Prose]:
    from pipeline.book.prose import parse_markdown

    decoded = decode_text(read_bytes(path, PROSE_MEGABYTES), path, config.settings.language)
    prose, notes = parse_markdown(decoded.text, str(path)), decoded.notes(path)
    lines = enumerate(decoded.text.split("\n"), 1)
    if garbled := next((number for number, text in lines if is_garbled(text)), 0):
        cause = "This line looks garbled by a change of encoding."
        notes.append(Problem(cause, "Type it again.", str(path), garbled))
    return decoded.text, prose._replace(notes=(*notes, *prose.notes))


def _illustrated(prose: Prose, folder: Path, colour: bool) -> Prose:
    pictures, notes = {}, list(prose.notes)
    for block in prose.illustrations:
        with blaming(prose.file, block.line):
            if REMOTE.match(block.source):
                cause = f"Nothing is fetched, so {quoted(block.source)} cannot be printed."
                raise refuse(cause, "Save the picture beside this file, and give its name.")
            path = _picture_path(block, folder)
            figure, own = load_picture(path, colour=colour), picture_notes(path)
        sharp = figure.width * dpi_at(figure, figure.width) / SHARP_DPI
        if sharp * max(1, figure.height / figure.width) < SMALL_PICTURE:
            own.append(
                f"{path.name} has so few pixels that it is printed only {sharp / MM:.0f} mm wide."
            )
        natural = max(figure.width, SMALL_PICTURE * min(1, figure.width / figure.height))
        pictures[block.source] = partial(_fitted, figure, natural if isinf(sharp) else sharp)
        notes += [Problem(note, "", prose.file, block.line) for note in own]
    return prose._replace(pictures=pictures, notes=tuple(notes))


def _picture_path(block: Illustration, folder: Path) -> Path:
    return folder / block.source.replace("\\", "/")


def _fitted(figure: Figure, widest: float, width: float, height: float) -> Figure:
    return scaled_into(figure, min(width, widest), height)


def file_digests(config: Config) -> list[str]:
    """Of every file that the pages are made from. A text's encoding and line ends do not count."""
    settings, digests = config.settings, []
    names = [entry.file for _, entry in all_entries(settings) if entry.kind in SUFFIXES]
    paths = [path_of(config, name) for name in names]
    for own in (settings.copyright, settings.bundle.terms):
        if _is_file_name(own):
            paths.append(path_of(config, own))
        elif "![" in own:
            paths += [_picture_path(block, config.folder) for block in _typed(own).illustrations]
    for path in paths:
        digests.append("unread")
        with suppress(InputError):
            if kind_of(path.name) != "prose":
                digests[-1] = sha256(read_bytes(path, MAX_MEGABYTES))
                continue
            text, prose = _parsed(config, path)
            digests[-1] = sha256(text.encode())
            for block in prose.illustrations:
                digests.append(sha256(read_bytes(_picture_path(block, path.parent), MAX_MEGABYTES)))
    return digests
