"""Reads text however it was saved."""

import json
import os
from collections.abc import Callable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from pipeline.confinement import Outside, outside
from pipeline.decoding import decode_text
from pipeline.errors import refuse
from pipeline.near_files import mend_for_missing

Folder = str | os.PathLike[str]

MEGABYTE = 1 << 20


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, path, megabytes)
    except FileNotFoundError:
        raise refuse("There is no such file.", mend_for_missing(path), path) from None
    except Outside:
        raise outside(path) from None
    except IsADirectoryError:
        raise refuse("This is a folder.", "Name a file.", path) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refuse(f"It cannot be read: {reason}.", "Check the file.", path) from None


def read_stream(file: BinaryIO, name: object, megabytes: int) -> bytes:
    """In pieces, since asking for the whole limit at once would reserve that much memory."""
    data = b"".join(islice(iter(lambda: file.read(MEGABYTE), b""), megabytes + 1))
    if len(data) > megabytes * MEGABYTE:
        raise refuse(f"It is larger than the limit of {megabytes} MB.", "Split it.", name)
    return data


def read_json(path: Path, megabytes: int, abridge: Callable[[Any], Any] | None = None) -> Any:
    """`abridge` takes each object as it is read, and gives what to keep of it."""
    try:
        return json.loads(read_text(path, megabytes), object_hook=abridge)
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 0)
        raise refuse("This JSON is damaged.", "Build it again.", path, line) from None


def to_json(value: object, indent: int | None = None) -> str:
    return _encoder(indent).encode(value)


@cache
def _encoder(indent: int | None) -> json.JSONEncoder:
    return json.JSONEncoder(ensure_ascii=False, indent=indent)


def read_text(path: Path, megabytes: int) -> str:
    return decode(read_bytes(path, megabytes), path)


def decode(data: bytes, name: object) -> str:
    return decode_text(data, name).text


def from_folder(folder: Path, name: str) -> Path:
    """A leading ~ is the home folder. `Path.expanduser` would raise for an unknown user."""
    return folder / os.path.expanduser(name)  # noqa: PTH111
