"""A book's faces, one for each role, and fallbacks for what they lack."""

import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from pipeline.errors import InputError, refuse
from pipeline.figure import Role
from pipeline.text import characters
from pipeline.text.characters import composed, drawn, graphemes
from pipeline.text.face import Face, load_face
from pipeline.text.records import Choice, read_record, write_record
from pipeline.text.shaping import Line, shape_line, unjoined
from pipeline.text.sources import CJK_PACKAGE, EMOJI, LATO, NOTO, FontFile, LocalFonts, local_fonts

CELL_ROLES: tuple[Role, ...] = ("given", "answer")
BOLD = 600  # from this weight up
AS_EMOJI = re.compile("[\ufe0f\u20e3]")
# Hebrew to Sinhala, and spaces of a fixed width: no book was laid out with their unshaped widths.
ALWAYS_SHAPED = re.compile("[\u0590-\u0dff\u00a0\u2000-\u200f\u202f\u3000]")
PUZZLE_ID = re.compile("[a-z]*[0-9]+-[a-z0-9-]+")

# PDFium allows one thread.
RENDER_LOCK = threading.RLock()


class Fonts:
    """Roles that `faces` leaves out are Lato. `fallback` is tried first for what a face lacks."""

    def __init__(
        self,
        faces: Mapping[Role, FontFile] = {},
        fallback: Path | FontFile | None = None,
        language: str = "en",
        local: LocalFonts | None = None,
    ) -> None:
        self.faces = {role: file for role, file in faces.items() if file != LATO[role]}
        self.fallback = FontFile(fallback) if isinstance(fallback, Path) else fallback
        self.language, self._local = language, local
        self.face = cache(self._face)
        self.line = lru_cache(8192)(self._line)
        self.em_width = lru_cache(65_536)(self._em_width)
        self.reach = lru_cache(8192)(self._reach)
        self._face_for = lru_cache(65_536)(self._find_face)
        self._spare = load_face(self.fallback) if self.fallback else None
        for role, file in self.faces.items():
            if not isinstance(file.source, str):
                self.face(role)  # so that a bad file is refused now

    def __reduce__(self) -> tuple[Any, ...]:
        return Fonts, (self.faces, self.fallback, self.language, self._local)

    @property
    def local(self) -> LocalFonts:
        return local_fonts() if self._local is None else self._local

    def width(self, text: str, size: float, role: Role = "regular", tracking: float = 0) -> float:
        """The room to leave for a line. It is never drawn wider."""
        return self.em_width(text, role, tracking) * size

    def is_plain(self, text: str, role: Role) -> bool:
        """Plain text is laid out by its unkerned widths, which keeps existing books' pages."""
        return self._plain_faces(composed(text), role) is not None

    def is_unjoined(self, text: str, role: Role, tracking: float) -> bool:
        """An ID is to be typed, so it has no ligatures. Lato's digits need no shaping."""
        if tracking or len(text) < 2:
            return False
        return self._is_bare(text, role) if text.isdigit() else bool(PUZZLE_ID.fullmatch(text))

    def advances(self, text: str, role: Role, tracking: float = 0) -> list[float]:
        """The room for each character of a composed text, in ems."""
        if not tracking and (faces := self._plain_faces(text, role)) is not None:
            return [face.advance(char) / 1000 for face, char in zip(faces, text, strict=True)]
        advances = [0.0] * len(text)
        for each in self.line(text, role, tracking).clusters:
            advances[each.start] += each.advance
        return advances

    def tag_for(self, paragraph: str, role: Role) -> str:
        """What to put before each part of a CJK paragraph, so that all take its font and forms."""
        if self.language[:2] in ("ja", "zh") or not characters.has_cjk(paragraph):
            return ""
        if not self._any_cjk(self._choose(paragraph, role)[1], role):
            return ""
        return characters.language_tag(characters.han_language(paragraph, self.language))

    def needs_fallback(self, text: str, role: Role) -> bool:
        return self._spare in self._choose(composed(text), role)[1]

    def record(self, texts: Iterable[tuple[str, Role]]) -> dict[str, Any]:
        """Plain JSON, from which these texts and a grid's symbols can be drawn on any machine."""
        used: set[Face] = set()
        chars: set[str] = set()
        for text, role in set(texts):
            chars.update(text)
            if role in self.faces or not text.isascii():
                used.update(self._choose(composed(text), role)[1])
                chars.update(composed(text))
        local = LocalFonts() if all(f.file in LATO.values() for f in used) else self.local
        choice = Choice(self.faces, self.fallback, self.language, local)
        return write_record(choice, {face.file for face in used}, chars)

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Fonts":
        return cls(*read_record(record))

    def _face(self, role: Role) -> Face:
        if role in self.faces:
            return load_face(self.faces[role], in_cell=role in CELL_ROLES)
        return load_face(LATO[role])

    def _reach(self, text: str, role: Role = "regular") -> tuple[float, float]:
        """How far its ink goes above and below the baseline, in ems."""
        _, bottom, _, top = self.line(text, role).bounds()
        return max(top, 0.0), max(-bottom, 0.0)

    def _em_width(self, text: str, role: Role, tracking: float = 0) -> float:
        if not tracking and self._is_bare(text, role):
            return sum(map(self.face(role).advance, text)) / 1000
        whole = composed(text)
        faces = None if tracking else self._plain_faces(whole, role)
        if faces is None:
            return self.line(text, role, tracking).width
        runs = groupby(zip(faces, whole, strict=True), lambda pair: pair[0])
        return sum(sum(face.advance(char) for _, char in run) / 1000 for face, run in runs)

    def _line(self, text: str, role: Role, tracking: float = 0) -> Line:
        if self.is_unjoined(text, role, tracking):
            return unjoined(self.line(char, role).clusters[0] for char in text)
        if not tracking and self._is_bare(text, role):
            line = shape_line(text, [self.face(role)] * len(text), self.language, 0)
            return line.within(self.em_width(text, role, 0))
        whole = composed(text)
        spacing = 0 if characters.JOINED.search(whole) else tracking
        line = shape_line(*self._choose(whole, role), self.language, spacing)
        if tracking or self._plain_faces(whole, role) is None:
            return line
        return line.within(self.em_width(text, role, 0))

    def _is_bare(self, text: str, role: Role) -> bool:
        """Printable ASCII in Lato, which has all of it."""
        return text.isascii() and text.isprintable() and role not in self.faces

    def _plain_faces(self, text: str, role: Role) -> list[Face] | None:
        """Each character's face, if all are Lato, the user's fallback or an installed font."""
        if role in self.faces:
            return None
        if self._is_bare(text, role):
            return [self.face(role)] * len(text)
        units, faces = self._choose(text, role)
        if ALWAYS_SHAPED.search(text) or drawn(text) != text:
            return None
        for face in set(faces) - {self.face(role), self._spare}:
            if face.file not in (*self.local.regular, *self.local.bold):
                return None
        return [face for unit, face in zip(units, faces, strict=True) for _ in unit]

    def _choose(self, text: str, role: Role) -> tuple[list[str], list[Face]]:
        """The text's graphemes and their faces. A character that no face has is an error."""
        units, own = graphemes(text), self.face(role)
        if not characters.BEYOND_LATIN.search(text) and all(map(own.has, text)):
            return units, [own] * len(units)
        first = self.language[:2] in ("ja", "zh") or bool(characters.LANGUAGE_TAG.match(text))
        chosen = self._assign(units, role, cjk_first=first)
        if not first and self._any_cjk(chosen[1], role):
            return self._assign(units, role, cjk_first=True)  # one design for the whole line
        return chosen

    def _any_cjk(self, faces: Iterable[Face], role: Role) -> bool:
        others = set(faces) - {self.face(role)}
        return any(face.file._replace(axes=()) in self.local.cjk for face in others)

    def _assign(
        self, units: list[str], role: Role, *, cjk_first: bool
    ) -> tuple[list[str], list[Face]]:
        parts: list[str] = []
        faces: list[Face] = []
        for unit in units:
            for part in [unit] if self._face_for(unit, role, cjk_first) else unit:
                face = self._face_for(part, role, cjk_first)
                if face is None:
                    raise self._no_font(part)
                if faces and _stays(faces[-1], face, part):
                    face = faces[-1]
                parts.append(part)
                faces.append(face)
        return parts, faces

    def _find_face(self, unit: str, role: Role, cjk_first: bool) -> Face | None:
        needed = drawn(unit)
        candidates = self._candidates(role, cjk_first, bool(needed and AS_EMOJI.search(unit)))
        return next((face for face in candidates if all(map(face.has, needed))), None)

    def _candidates(self, role: Role, cjk_first: bool, emoji_first: bool) -> Iterator[Face]:
        own = self.face(role)
        if emoji_first:
            yield load_face(FontFile(EMOJI).at_weight(own.weight))
        yield own
        if self._spare:
            yield self._spare
        yield load_face(LATO[role])
        cjk = [file.at_weight(own.weight) for file in self.local.cjk]
        installed = self.local.bold if own.weight >= BOLD else self.local.regular
        noto = [FontFile(name).at_weight(own.weight) for name in NOTO]
        yield from map(load_face, (*cjk * cjk_first, *installed, *noto, *cjk))

    def _no_font(self, char: str) -> InputError:
        eastern = re.match(characters.HANGUL, char) or characters.has_cjk(char)
        mend = "Remove it"
        if eastern and not self.local.cjk:
            mend = f"Add the fonts of the cjk extra (pip install {CJK_PACKAGE})"
        if unicodedata.category(char) not in ("Cc", "Cs", "Zl", "Zp"):
            mend += ", or set 'font' to a font file that has it"
        return refuse(f"No font has {characters.described(char)}.", f"{mend}.")


def _stays(last: Face, found: Face, part: str) -> bool:
    """A sign that several scripts share stays in the Noto face of the letter before it."""
    if last is found or last.file.source not in NOTO or found.file.source not in NOTO:
        return False
    return not AS_EMOJI.search(part) and all(map(last.has, drawn(part)))


@cache
def default_fonts() -> Fonts:
    return Fonts()
