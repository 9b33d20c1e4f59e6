"""One face of a font: what it has, and the shapes that it gives to a run of text."""

import re
import threading
import unicodedata
from functools import cache, cached_property, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from pipeline.errors import listed, refuse
from pipeline.figure import CAP_HEIGHT, Outline
from pipeline.text.characters import NO_BREAK_SPACES, drawn
from pipeline.text.opening import open_member, outline_of, version_of
from pipeline.text.sources import FontFile

DIGITS = "0123456789"
DIGIT_HEIGHT = 0.73  # of Lato's digits with their overshoot, in ems
WIDEST_DIGIT = 0.66  # the most that a digit may be on average, so that two fit in a cell
CELL_FEATURES = ("lnum", "-onum", "-liga")
EMBOLDENED = 300  # what thickened stems add to a face's weight
REGULAR, HEAVY = 400, 800
HEAVY_ZERO = 0.46  # above a regular zero with a slash through it
POSTSCRIPT_NAME = 6
_LOADING = threading.Lock()

Glyphs = tuple[tuple[int, float, float], ...]  # each with its x and y, in ems


class Cluster(NamedTuple):
    """What is drawn as one: a letter with its marks, a ligature or a syllable."""

    face: "Face"
    text: str  # from left to right, which is the order in which readers of a PDF expect it
    glyphs: Glyphs
    width: float

    def outline(self) -> Outline:
        """In ems, with y upward."""
        unit = self.face.unit
        return tuple(
            (command, tuple([v * unit + by for v, by in zip(values, (x, y) * 3, strict=False)]))
            for glyph, x, y in self.glyphs
            for command, values in self.face.outline(glyph)
        )

    def bounds(self) -> tuple[float, float, float, float] | None:
        """The left, bottom, right and top of its ink."""
        boxes = [
            (box[0] + x, box[1] + y, box[2] + x, box[3] + y)
            for glyph, x, y in self.glyphs
            if (box := self.face.bounds(glyph))
        ]
        if not boxes:
            return None
        lefts, bottoms, rights, tops = zip(*boxes, strict=True)
        return min(lefts), min(bottoms), max(rights), max(tops)


Shaped = tuple[Cluster, int, float, float]  # with its start in the text, its offset and its advance


class Face:
    """With `in_cell`, its digits are scaled and raised to stand where Lato's would."""

    def __init__(self, file: FontFile, *, in_cell: bool = False) -> None:
        self.file, self.in_cell = file, False
        self.font = hb.Font(open_member(file.source, file.member))
        if file.axes:
            self.font.set_variations(dict(file.axes))
        if file.embolden:
            self.font.synthetic_bold = (file.embolden, file.embolden / 2 * in_cell, False)
        if file.slant:
            self.font.synthetic_slant = file.slant
        self.unit: float = 1 / self.font.face.upem
        names = (*(CELL_FEATURES if in_cell else ()), *file.features)
        self.features = {name.removeprefix("-"): not name.startswith("-") for name in names}
        self.has = cache(self._has)
        self.advance = cache(self._advance)
        self.outline = lru_cache(4096)(self._outline)
        self._single = lru_cache(4096)(self._of_one_glyph)
        if in_cell:
            self._fit_digits()

    @cached_property
    def name(self) -> str:
        return re.sub(r"[^\w-]", "", self.font.face.get_name(POSTSCRIPT_NAME) or "Font", flags=re.A)

    @cached_property
    def weight(self) -> float:
        """From 100 to 900. A display font is often heavy though it calls itself regular."""
        own: float = self.font.get_style_value(hb.StyleTag.WEIGHT)
        if self.file.embolden:
            return own + EMBOLDENED
        disguised = own <= REGULAR and not self.file.axes and self._blackness() > HEAVY_ZERO
        return HEAVY if disguised else own

    def _blackness(self) -> float:
        """Roughly the area of its zero, against the square of that digit's height."""
        if not self.has("0"):
            return 0
        area = 0.0
        contour: list[complex] = []
        heights: list[float] = []
        for command, values in self.outline(self.font.get_nominal_glyph(ord("0"))):
            contour += [*map(complex, values[::2], values[1::2])]
            heights += values[1::2]
            if command == "Z":
                area += sum((one.conjugate() * other).imag for one, other in pairwise(contour)) / 2
                contour = []
        return abs(area) / ((max(heights) - min(heights)) ** 2 or 1)

    def _has(self, char: str) -> bool:
        """Some fonts map characters to empty glyphs, so an outline is required."""
        if unicodedata.category(char) == "Zs":  # HarfBuzz makes other spaces from the plain one
            return bool(self.font.get_nominal_glyph(32))
        glyph = self.font.get_nominal_glyph(ord(char))
        return bool(glyph) and char >= " " and bool(self.outline(glyph))

    def _advance(self, char: str) -> float:
        """Unshaped, in thousandths of an em."""
        glyph = self.font.get_nominal_glyph(ord(char)) or 0
        return float(self.font.get_glyph_h_advance(glyph) * 1000 / self.font.face.upem)

    def _outline(self, glyph: int) -> Outline:
        return outline_of(self.font, glyph)

    def bounds(self, glyph: int) -> tuple[float, float, float, float] | None:
        extents = self.font.get_glyph_extents(glyph)
        if not extents or not extents.width:
            return None
        left, top, width, height = (value * self.unit for value in extents)
        return left, top + height, left + width, top

    def shape(
        self, text: str, language: str = "en", *, leftward: bool = False, spaced: bool = False
    ) -> list[Shaped]:
        """From left to right. Letters that will be `spaced` are not joined in ligatures."""
        buffer = hb.Buffer()
        buffer.add_codepoints([*map(ord, text)])
        buffer.direction, buffer.language = "rtl" if leftward else "ltr", language
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, self.features | {"liga": False} if spaced else self.features)
        infos, places, unit = buffer.glyph_infos, buffer.glyph_positions or (), self.unit
        starts = [info.cluster for info in infos]
        if starts == [*range(len(text))]:  # a glyph for each character, as in most Latin text
            single = self._single
            return [
                (
                    single(info.codepoint, at.y_offset, char),
                    start,
                    at.x_offset * unit,
                    at.x_advance * unit,
                )
                for info, at, start, char in zip(infos, places, starts, text, strict=True)
            ]
        ends = dict(pairwise([*sorted(set(starts)), len(text)]))
        shaped: list[Shaped] = []
        for start, group in groupby(zip(infos, places, strict=True), lambda each: each[0].cluster):
            own, glyphs = text[start : ends[start]][:: -1 if leftward else 1], list(group)
            pen, parts = 0, []
            for info, at in glyphs:
                parts.append((info.codepoint, (pen + at.x_offset) * unit, at.y_offset * unit))
                pen += at.x_advance
            if len(glyphs) == 1:
                cluster, offset = self._single(info.codepoint, at.y_offset, own), parts[0][1]
            else:
                cluster, offset = self._cluster(own, tuple(parts), pen * unit), 0
            shaped.append((cluster, start, offset, pen * unit))
        return shaped

    def _of_one_glyph(self, glyph: int, rise: int, text: str) -> Cluster:
        """Its kerning is left out, so that one copy serves everywhere."""
        width = self.font.get_glyph_h_advance(glyph) * self.unit
        return self._cluster(text, ((glyph, 0.0, rise * self.unit),), width)

    def _cluster(self, text: str, glyphs: Glyphs, width: float) -> Cluster:
        cluster = Cluster(self, _extracted(text), glyphs, width)
        return self._centred(cluster) if self.in_cell else cluster

    def _fit_digits(self) -> None:
        if missing := [digit for digit in DIGITS if not self.has(digit)]:
            raise refuse(
                f"This font has no {listed(missing)}, so it cannot fill a grid.",
                "Use a font that has all ten digits.",
                "" if isinstance(self.file.source, bytes) else self.file.source,
            )
        clusters = [cluster for digit in DIGITS for cluster, *_ in self.shape(digit)]
        boxes = [box for cluster in clusters if (box := cluster.bounds())] or [(0, 0, 1, 1)]
        height = sorted(top - bottom for _, bottom, _, top in boxes)[len(boxes) // 2]
        width = sum(right - left for left, _, right, _ in boxes) / len(boxes)
        self.unit *= min(DIGIT_HEIGHT / (height or 1), WIDEST_DIGIT / width)
        self.in_cell = True
        self._single.cache_clear()

    def _centred(self, cluster: Cluster) -> Cluster:
        """Digits by their own ink, which evens out old-style ones, and the rest by the capitals."""
        if cluster.text.isdecimal():
            box = cluster.bounds()
        else:
            box = self.bounds(self.font.get_nominal_glyph(ord("H")) or 0) if self.has("H") else None
        rise = (CAP_HEIGHT - box[1] - box[3]) / 2 if box else 0
        return cluster._replace(glyphs=tuple((g, x, y + rise) for g, x, y in cluster.glyphs))


def _extracted(text: str) -> str:
    """The text that a search of the PDF should find."""
    if text.isascii():
        return text
    kept = (char for char in text if drawn(char) or char in "\u200c\u200d")
    return "".join(" " if char in NO_BREAK_SPACES else char for char in kept)


def load_face(file: FontFile, *, in_cell: bool = False) -> Face:
    with _LOADING:  # faces are told apart by identity, so two threads must not each make one
        return _loaded(file, in_cell, version_of(file.source))


@lru_cache(256)
def _loaded(file: FontFile, in_cell: bool, _version: object) -> Face:
    return Face(file, in_cell=in_cell)
