"""Proves that a page is a copy of its fresh drawing, so that the drawing need not be rendered.

A copy has the same operators, byte for byte, and its names stand for the same forms and glyphs.
Whatever is unusual or in doubt is no copy, and is compared by its pixels.
"""

import io
import re
import struct
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pikepdf

from pipeline.puzzles.records import DAMAGE
from pipeline.render.pdf.painter import MARK_END, MARK_START
from pipeline.render.pdf.truetype import Glyph, glyphs_in

NAME = re.compile(rb"(/[A-Za-z0-9.]+)")
CODES = re.compile(rb"<([0-9a-f]*)>")
# Entries that cannot change how a page renders, or that are compared by other means.
PAGE_KEYS = {"/Parent", "/Contents", "/Resources", "/Annots", "/TrimBox", "/BleedBox"}
FORM_KEYS = {"/Length", "/Filter", "/Resources"}
FONT_KEYS = {"/BaseFont", "/FirstChar", "/LastChar", "/Widths", "/FontDescriptor", "/ToUnicode"}
DESCRIPTOR_KEYS = {"/FontName", "/FontBBox", "/FontFile2"}
SUBSET_TAG = len("/ABCDEF+")
DOUBTS = (pikepdf.PdfError, pikepdf.PasswordError, struct.error, OSError, *DAMAGE)


def copied_pages(path: Path, count: int, numbers: Sequence[int], draft: bytes) -> set[int]:
    """Which of these pages, of the file's `count`, are copies of the draft's pages in turn."""
    copies: set[int] = set()
    with suppress(*DOUBTS), _opened(path) as pdf, _opened(io.BytesIO(draft)) as drawn:
        # Not `pdf.pages`, which would read every page of a long book for each run.
        pages: Any = pdf.Root.Pages.Kids
        matcher = _Matcher()
        for number, drawing in zip(numbers, drawn.pages, strict=True):
            with suppress(*DOUBTS):
                if len(pages) == count and matcher.is_same_page(pages[number - 1], drawing.obj):
                    copies.add(number)
    return copies


def _opened(source: Path | io.BytesIO) -> pikepdf.Pdf:
    return pikepdf.open(source, attempt_recovery=False, inherit_page_attributes=False)


class _Font(NamedTuple):
    entries: list[Any]
    by_code: dict[int, tuple[tuple[Glyph, int], Any]]


class _Matcher:
    """Each method takes something of the file's, and then its like in the draft."""

    def __init__(self) -> None:
        self.forms: dict[Any, bool] = {}
        self.fonts: dict[Any, set[int]] = {}

    def is_same_page(self, page: Any, drawing: Any) -> bool:
        drawn = drawing.Contents.read_bytes().replace(f"{MARK_START}\n".encode(), b"")
        return (
            page.Parent.keys() == {"/Type", "/Kids", "/Count"}  # so nothing is inherited
            and _entries(page, PAGE_KEYS) == _entries(drawing, PAGE_KEYS)
            and self._is_same_content(
                (page.Contents.read_bytes(), drawn.replace(f"\n{MARK_END}".encode(), b"")),
                page.Resources,
                drawing.Resources,
            )
        )

    def _is_same_content(self, streams: tuple[bytes, bytes], own: Any, drawn: Any) -> bool:
        found, wanted = map(NAME.split, streams)
        if found[::2] != wanted[::2] or b"(" in streams[1]:
            return False
        if own.keys() - {"/Font", "/XObject"}:
            return False
        unlike: set[int] = set()
        for names in set(zip(found[1::2], wanted[1::2], strict=True)):
            name, other = map(bytes.decode, names)
            if other.startswith("/X"):
                if not self._is_same_form(own.XObject[name], drawn.XObject[other]):
                    return False
            else:
                unlike |= self._unlike_codes(own.Font[name], drawn.Font[other])
        return not unlike or unlike.isdisjoint(
            bytes.fromhex(b"".join(CODES.findall(streams[1])).decode())
        )

    def _is_same_form(self, form: Any, drawn: Any) -> bool:
        if (key := (form.objgen, drawn.objgen)) not in self.forms:
            self.forms[key] = False
            self.forms[key] = (
                drawn.Subtype == "/Form"
                and "/Inserted" not in drawn
                and _entries(form, FORM_KEYS) == _entries(drawn, FORM_KEYS)
                and self._is_same_content(
                    (form.read_bytes(), drawn.read_bytes()), form.Resources, drawn.Resources
                )
            )
        return self.forms[key]

    def _unlike_codes(self, font: Any, drawn: Any) -> set[int]:
        key = font.objgen, drawn.objgen
        if key not in self.fonts:
            self.fonts[key] = set(range(256))
            own, wanted = _read_font(font), _read_font(drawn)
            if font.is_indirect and own.entries == wanted.entries:
                pairs = wanted.by_code.items()
                self.fonts[key] = {code for code, each in pairs if own.by_code.get(code) != each}
        return self.fonts[key]


def _read_font(font: Any) -> _Font:
    descriptor, codes = font.FontDescriptor, range(font.FirstChar, font.LastChar + 1)
    widths = dict(zip(codes, font.Widths, strict=True))
    glyphs = glyphs_in(descriptor.FontFile2.read_bytes())
    name = str(font.BaseFont)[SUBSET_TAG:]
    entries = [name, _entries(font, FONT_KEYS), _entries(descriptor, DESCRIPTOR_KEYS)]
    return _Font(entries, {code: (glyph, widths[code]) for code, glyph in glyphs.items()})


def _entries(owner: Any, but: set[str]) -> dict[str, Any]:
    return {key: owner[key] for key in owner.keys() - but}
