"""Reads text however it was saved."""

import codecs
import json
import os
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from pipeline.errors import refuse

Folder = str | os.PathLike[str]

MEGABYTE = 1 << 20
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
RESAVE = "Save it as plain text in UTF-8 (in a spreadsheet: CSV UTF-8)."


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file, path, megabytes)
    except FileNotFoundError:
        raise refuse("There is no such file.", "Check its name and folder.", path) from None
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


def read_json(path: Path, megabytes: int) -> Any:
    try:
        return json.loads(read_text(path, megabytes))
    except (ValueError, RecursionError) as error:
        line = getattr(error, "lineno", 0)
        raise refuse("This JSON is damaged.", "Build it again.", path, line) from None


def to_json(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent)


def read_text(path: Path, megabytes: int) -> str:
    return decode(read_bytes(path, megabytes), path)


def decode(data: bytes, name: object, *, strict: bool = True) -> str:
    """Text with plain newlines. `strict` is for text to be printed, where a guess is unsafe."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        if strict and not _is_western(data):
            line = data.count(b"\n", 0, error.start) + 1
            raise refuse("The text is in an unknown encoding.", RESAVE, name, line) from None
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        raise refuse("This is not a text file.", RESAVE, name)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _encoding_of(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else "utf-8"


def _is_western(data: bytes) -> bool:
    """Windows-1252 has accents among plain letters. Other old encodings have runs of high bytes."""
    pattern = data.translate(bytes(128) + b"\1" * 128)
    unassigned = any(byte in data for byte in b"\x81\x8d\x8f\x90\x9d")
    return not unassigned and b"\1\1\1" not in pattern and pattern.count(1) < len(data) / 5
