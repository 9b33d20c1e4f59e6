"""Copies inserted pages, with all that they refer to, among another PDF's objects."""

import io
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from pikepdf import Array, Dictionary, Object, Pdf, Stream

from pipeline.figure import Insert
from pipeline.render.pdf.objects import Objects, Reference, stream


class Copier:
    """What pages of one file share is copied once."""

    def __init__(self, objects: Objects) -> None:
        self.objects = objects
        self.copies: dict[bytes, dict[tuple[int, int], Reference]] = {}

    def copy(self, insert: Insert) -> Reference:
        copies, waiting = self.copies.setdefault(insert.pdf, {}), list[Any]()

        def reference(original: Any) -> Reference:
            if original.objgen not in copies:
                copies[original.objgen] = self.objects.reserve()
                waiting.append(original)
            return copies[original.objgen]

        with Pdf.open(io.BytesIO(insert.pdf)) as source:
            form = reference(source.pages[insert.page].Resources.XObject.Page)
            for original in waiting:  # which grows until every object has been met
                self.objects.fill(copies[original.objgen], _source(original, reference))
        return form


def _source(original: Any, reference: Callable[[Any], Reference]) -> bytes:
    def part(value: Any) -> bytes:
        if isinstance(value, Object) and value.is_indirect:
            return reference(value).encode()
        return _source(value, reference)

    if isinstance(original, Array):
        return b"[%b]" % b" ".join(map(part, original))
    if isinstance(original, Dictionary | Stream):
        is_stream, entries = isinstance(original, Stream), b""
        for key, value in original.items():
            if not (is_stream and key == "/Length"):
                entries += b"%b %b" % (_name(key), part(value))
        return stream(entries, original.read_raw_bytes()) if is_stream else b"<<%b>>" % entries
    if isinstance(original, Object):
        return original.unparse(resolved=True)
    if isinstance(original, Decimal):
        return f"{original:f}".encode()
    return b"null" if original is None else str(original).lower().encode()


def _name(key: str) -> bytes:
    """A name is any bytes, and those that are not UTF-8 come as surrogates."""
    letters = key[1:].encode(errors="surrogateescape")
    return b"/" + re.sub(rb"[^\w.+-]", lambda match: b"#%02x" % match[0][0], letters)
