"""What a folder's manifest claims: places to look, and limits to hold its files to."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing
from pipeline.book.style import LARGE_PRINT, LARGE_PRINT_LINE, CaptionOptions, Style
from pipeline.colour import is_coloured
from pipeline.figure import Box, Figure
from pipeline.locales import Overrides, words_in
from pipeline.pictures.gallery import Gallery
from pipeline.puzzles.model import DrawingOptions, Puzzle, Record
from pipeline.render.needs import has_colour
from pipeline.render.pictograms import unpack
from pipeline.render.press import Press
from pipeline.render.recording import frozen
from pipeline.text.fonts import Fonts, default_fonts
from pipeline.verification.inspector import Limits

Edges = tuple[float, ...]


class StyleSnapshot(NamedTuple):
    """A style as plain values, which can be sent to a worker."""

    language: str
    drawing: DrawingOptions
    captions: CaptionOptions
    fonts: str = ""  # a recording's
    voice: str = "terse"
    overrides: Overrides = ()
    pictures: str = ""  # packed

    def style(self) -> Style:
        return Style(
            words_in(self.language, self.voice, self.overrides),
            _fonts(self.fonts),
            self.drawing,
            self.captions,
            gallery=_gallery(self.pictures),
        )


def snapshot_of(manifest: Record, fonts: str) -> StyleSnapshot:
    shown = manifest["shown"]
    captions = CaptionOptions(
        shown["level"],
        shown["id"],
        shown["minutes"],
        manifest["player"],
        shown.get("references", True),
    )
    language = words_in(manifest["language"]).language
    options = DrawingOptions(**{key: frozen(value) for key, value in manifest["look"].items()})
    wording = manifest.get("wording", {"voice": "terse", "overrides": {}})
    overrides = tuple(wording["overrides"].items())
    snapshot = StyleSnapshot(
        language,
        options,
        captions,
        fonts,
        wording["voice"],
        overrides,
        manifest.get("pictures", ""),
    )
    snapshot.style()  # so that a damaged manifest fails at once
    return snapshot


@lru_cache(4)
def _fonts(recorded: str) -> Fonts:
    return Fonts.from_record(json.loads(recorded)) if recorded else default_fonts()


@lru_cache(4)
def _gallery(packed: str) -> Gallery:
    return Gallery(None, drawn=unpack(packed) if packed else {})


class CardClaim(NamedTuple):
    """A puzzle or a solution, at one place."""

    listing: Listing
    box: Box
    card: Box | None  # with its captions, where they are the usual ones
    solved: bool
    other_page: int = 0
    label: str = ""
    code: Box | None = None


class TextClaim(NamedTuple):
    what: str
    text: str
    box: Box | None = None  # with none, anywhere on the page


@dataclass
class PageClaim:
    number: int
    recorded: Figure | None  # the first release recorded no pages
    paper: Box  # the trim and the bleed; crop marks lie outside it
    live: Box | None = None  # where ink may go
    cards: list[CardClaim] = field(default_factory=list)
    texts: list[TextClaim] = field(default_factory=list)
    puzzles: Mapping[str, Puzzle] = field(default_factory=dict)  # that the recording may draw


class FileClaim(NamedTuple):
    path: Path
    pages: int
    trim: tuple[float, float]
    press: Press | None
    limits: Limits
    has_front: bool = False  # its first page is a cover: in colour, and with small print
    turned: frozenset[int] = frozenset()  # pages whose sides are the other way round
    large: frozenset[int] = frozenset()  # pages in large print, where the rest are not

    def size(self, page: int) -> tuple[float, float]:
        return self.trim[::-1] if page in self.turned else self.trim

    def limits_on(self, page: int) -> Limits:
        if page in self.large:
            return replace(self.limits, min_line=LARGE_PRINT_LINE, min_type=LARGE_PRINT)
        return Limits(0, 0, False, False) if self.has_front and page == 1 else self.limits

    def trim_box(self, page: int) -> Box:
        press = self.press or Press("")
        return Box(press.slug + press.bleeds(page)[0], press.slug + press.bleed, *self.size(page))

    def bleed_box(self, page: int) -> Box:
        press = self.press or Press("")
        return Box(
            press.slug,
            press.slug,
            self.size(page)[0] + sum(press.bleeds(page)),
            self.size(page)[1] + 2 * press.bleed,
        )

    def boxes(self, page: int) -> tuple[tuple[float, float], Edges | None, Edges | None]:
        """The media's size, then the edges of the trim and of the bleed."""
        trim, bleed = self.trim_box(page), self.bleed_box(page)
        media = (bleed.right + bleed.x, bleed.bottom + bleed.y)
        if not self.press:
            return media, None, None
        return (
            media,
            (trim.x, trim.y, trim.right, trim.bottom),
            (bleed.x, bleed.y, bleed.right, bleed.bottom),
        )


class Proof(NamedTuple):
    """One PDF, and all that its pages should show."""

    file: FileClaim
    style: StyleSnapshot
    pages: Sequence[PageClaim]


def has_shapes(listing: Listing) -> bool:
    return listing.symbols == "shapes"


def is_black_only(manifest: Record, style: StyleSnapshot, figures: Iterable[Figure]) -> bool:
    """A book whose ink may be colour, but which has none, is held to black all the same."""
    in_grids = any(map(is_coloured, (style.drawing.shade, style.drawing.route)))
    pictures = (each for choice in _gallery(style.pictures).drawn.values() for each in choice)
    figures = chain(figures, (Figure(0, 0, each.items) for each in pictures))
    return manifest.get("ink") != "colour" or not (in_grids or has_colour(figures))
