"""Lato, and character by character a fallback for what it lacks."""

import os
import struct
import threading
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path

import fontpkg_lato
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from pipeline.errors import refuse
from pipeline.figure import Role
from pipeline.files import read_bytes
from pipeline.puzzles.stream import key_of
from pipeline.text.sources import FontFile

LATO = {
    "regular": "Lato-Regular.ttf",
    "bold": "Lato-Bold.ttf",
    "italic": "Lato-Italic.ttf",
    "bold-italic": "Lato-BoldItalic.ttf",
    "heading": "Lato-Black.ttf",
    "given": "Lato-Bold.ttf",
    "answer": "Lato-Regular.ttf",
}
INSTALLED = (  # regular and bold
    ("NanumGothic.ttf", "NanumGothicBold.ttf"),
    ("NanumGothic-Regular.ttf", "NanumGothic-Bold.ttf"),
    ("malgun.ttf", "malgunbd.ttf"),
    ("AppleGothic.ttf", "AppleGothic.ttf"),
)
FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$WINDIR/Fonts",
)
MAX_MEGABYTES = 100
SHAPED_SCRIPTS = range(
    0x0590, 0x0E00
)  # Hebrew to Sinhala: their letters must be joined or reordered

# ReportLab's fonts keep state while a document is written, and PDFium allows one thread.
RENDER_LOCK = threading.RLock()


class Face:
    """One TrueType file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = f"Face{key_of(str(path)):x}"
        self.font = TTFont(self.name, str(path))
        pdfmetrics.registerFont(self.font)
        self.font = pdfmetrics.getFont(self.name)  # a second copy of a font gives way to the first

    def has(self, char: str) -> bool:
        """Some fonts map characters to empty glyphs, so an outline is required."""
        face = self.font.face
        glyph = face.charToGlyph.get(ord(char))
        return bool(glyph) and (char == " " or face.glyphPos[glyph + 1] > face.glyphPos[glyph])

    def width(self, text: str) -> float:
        """In ems."""
        widths = self.font.face.charWidths
        return float(sum(widths[ord(char)] for char in text)) / 1000

    def reach(self, char: str) -> tuple[float, float]:
        """How far its outline goes above and below the baseline, in ems."""
        face = self.font.face
        start = face.glyphPos[face.charToGlyph[ord(char)]]
        _, _, bottom, _, top = struct.unpack_from(">5h", self._outlines, start)
        return top / face.unitsPerEm, -bottom / face.unitsPerEm

    @cached_property
    def _outlines(self) -> bytes:
        return bytes(self.font.face.get_table("glyf"))


@cache
def load_face(path: Path) -> Face:
    with RENDER_LOCK:
        return Face(path)


@cache
def lato(role: Role) -> Face:
    return load_face(fontpkg_lato.ROOT / "files" / LATO[role])


@cache
def installed_fonts() -> dict[str, Path]:
    wanted = {name for pair in INSTALLED for name in pair}
    folders = (os.path.expandvars(os.path.expanduser(folder)) for folder in FONT_FOLDERS)  # noqa: PTH111
    walks = (each for folder in folders for each in sorted(os.walk(folder)))
    return {name: Path(root, name) for root, _, names in walks for name in wanted & {*names}}


class Fonts:
    def __init__(
        self,
        faces: Mapping[Role, FontFile] = {},
        fallback: Path | None = None,
        language: str = "en",
    ) -> None:
        self.faces, self.language = dict(faces), language
        self.custom = fallback and _user_face(fallback)
        self.runs = lru_cache(4096)(self._runs)
        self.em_width = lru_cache(65_536)(self._em_width)
        self._face_for = cache(self._find_face)

    def width(self, text: str, size: float, role: Role = "regular") -> float:
        return self.em_width(text, role) * size

    def reach(self, text: str, role: Role = "regular") -> tuple[float, float]:
        """How far its ink goes above and below the baseline, in ems."""
        runs = self.runs(text, role)
        reaches = [face.reach(char) for face, run in runs for char in run if char != " "]
        above, below = map(max, zip((0.0, 0.0), *reaches, strict=True))
        return above, below

    def _em_width(self, text: str, role: Role) -> float:
        return sum(face.width(run) for face, run in self.runs(text, role))

    def _runs(self, text: str, role: Role) -> tuple[tuple[Face, str], ...]:
        """The text, cut where the face changes. A character that no face has is an error."""
        composed = unicodedata.normalize("NFC", text)
        pieces = groupby(composed, lambda char: self._face_for(char, role))
        return tuple((face, "".join(chars)) for face, chars in pieces)

    def _faces(self, role: Role) -> Iterator[Face]:
        yield lato(role)
        if self.custom:
            yield self.custom
        for regular, bold in INSTALLED:
            names = (regular,) if role == "regular" else (bold, regular)
            yield from (load_face(installed_fonts()[n]) for n in names if n in installed_fonts())

    def _find_face(self, char: str, role: Role) -> Face:
        shown = f"{char if char.isprintable() else repr(char)} (U+{ord(char):04X}"
        shown += f" {unicodedata.name(char, '')}".rstrip() + ")"
        if ord(char) in SHAPED_SCRIPTS:
            raise refuse(
                f"The script of {shown} cannot be typeset correctly.", "Use another script."
            )
        face = next((face for face in self._faces(role) if face.has(char)), None)
        if face is None:
            korean = "HANGUL" in shown
            install = (
                "Install NanumGothic (on Debian and Ubuntu: fonts-nanum)" if korean else "Remove it"
            )
            raise refuse(
                f"No font has {shown}.", f"{install}, or set 'font' to a .ttf file that has it."
            )
        return face


def _user_face(path: Path) -> Face:
    read_bytes(path, MAX_MEGABYTES)
    try:
        return load_face(path.resolve())
    except Exception as error:  # ReportLab's parser fails in many ways on a damaged font
        mend = "Use a static TrueType (.ttf) font that allows embedding; .otf files do not load."
        raise refuse(f"This font cannot be used ({str(error)[:120]}).", mend, path) from None


@cache
def default_fonts() -> Fonts:
    return Fonts()
