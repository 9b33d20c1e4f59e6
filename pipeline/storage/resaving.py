"""Saves changed text as its file was saved: lines that stay keep their very bytes."""

import codecs
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from typing import NamedTuple

from pipeline.decoding import (
    LEGACY,
    WIDE_CODECS,
    WINDOWS,
    decode_roughly,
    decode_text,
    unicode_codec,
)
from pipeline.errors import InputError

MAX_COMPARED = 2000  # lines between the first change and the last; more are matched by their text


class SavedText(NamedTuple):
    data: bytes
    text: str  # with plain newlines
    codec: str
    language: str = ""

    def with_text(self, text: str) -> bytes:
        """In UTF-8 only if the file's own encoding cannot hold the text."""
        if (data := self.in_own_encoding(text)) is not None:
            return data
        return text.replace("\n", _line_end(self.data).decode()).encode()

    def in_own_encoding(self, text: str) -> bytes | None:
        with suppress(UnicodeError, InputError):
            if self.codec in WIDE_CODECS:
                narrow = self.data.decode(self.codec).encode()
                return _merged(narrow, self.text, text, "utf-8").decode().encode(self.codec)
            data = _merged(self.data, self.text, text, self.codec)
            # An old encoding is only ever guessed, and other words may lead to another guess.
            if self.codec == "utf-8" and _is_utf8(data):
                return data
            if saved_text(data, "", self.language).text == text:
                return data
        return None


def saved_text(data: bytes, name: object, language: str = "") -> SavedText:
    try:
        text, encoding, is_guess = decode_text(data, name, language)
    except InputError:
        return SavedText(data, decode_roughly(data, name), WINDOWS.codec, language)
    guessed = (each.codec for each in LEGACY if each.name == encoding)
    return SavedText(data, text, next(guessed) if is_guess else unicode_codec(data), language)


def _is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data


def _line_end(data: bytes) -> bytes:
    ends = Counter(line[len(line.rstrip(b"\r\n")) :] for line in data.splitlines(keepends=True))
    return next((end for end, _ in ends.most_common() if end), b"\n")


def _merged(data: bytes, old: str, new: str, codec: str) -> bytes:
    mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    stored = [*data.removeprefix(mark).splitlines(keepends=True), b""]
    before, after, usual = old.split("\n"), new.split("\n"), _line_end(data)
    lines = []
    for number, (line, origin) in enumerate(zip(after, origins(before, after), strict=True), 1):
        whole = line.encode(codec) if origin is None else stored[origin]
        body = whole.rstrip(b"\r\n")
        lines.append(body if number == len(after) else body + (whole[len(body) :] or usual))
    return mark + b"".join(lines)


def origins(before: Sequence[str], after: Sequence[str]) -> list[int | None]:
    """For each line, its place before: also if it has moved, and None if it is new."""
    places = {line: at for at, line in enumerate(before)}
    found = [places.get(line) for line in after]
    most = min(len(before), len(after))
    head = next((at for at in range(most) if before[at] != after[at]), most)
    tail = next((at for at in range(most - head) if before[~at] != after[~at]), most - head)
    blocks = [(0, 0, head), (len(before) - tail, len(after) - tail, tail)]
    old, new = before[head : len(before) - tail], after[head : len(after) - tail]
    if len(old) + len(new) <= MAX_COMPARED:
        alike = SequenceMatcher(None, old, new).get_matching_blocks()
        blocks += [(head + source, head + target, size) for source, target, size in alike]
    for source, target, size in blocks:
        found[target : target + size] = range(source, source + size)
    return found
