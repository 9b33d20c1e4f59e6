"""What a book's pages share: wording, type, and how grids and their captions are drawn."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from pipeline.figure import Figure, Pictogram
from pipeline.locales import Words, words_in
from pipeline.pictures.gallery import Gallery
from pipeline.puzzles.model import DrawingOptions
from pipeline.text.fonts import Fonts, default_fonts
from pipeline.text.typesetter import Typesetter
from pipeline.themes import Theme
from pipeline.themes.palette import Palette, palette_of

LARGE_PRINT = 16.0
LARGE_PRINT_LINE = 0.75


class TypeScale(NamedTuple):
    small: float
    body: float
    strong: float
    heading: float


ORDINARY = TypeScale(8, 10.5, 14, 20)


def in_large_print(options: DrawingOptions) -> DrawingOptions:
    least = max(options.min_line, LARGE_PRINT_LINE), max(options.min_type, LARGE_PRINT)
    return options._replace(min_line=least[0], min_type=least[1])


class CaptionOptions(NamedTuple):
    """What is printed beside a puzzle."""

    level: bool = True
    id: bool = True
    minutes: bool = False
    player: str = ""  # the player's address, for a QR code
    references: bool = True  # to the page of the solution, and back
    ladders: frozenset[str] = frozenset()  # in use in the book: level marks count the longest


@dataclass(frozen=True)
class Style:
    words: Words = field(default_factory=words_in)
    fonts: Fonts = field(default_factory=default_fonts)
    drawing: DrawingOptions = field(default_factory=DrawingOptions)
    captions: CaptionOptions = field(default_factory=CaptionOptions)
    theme: Theme = field(default_factory=Theme)
    colour: bool = False  # the ink
    motif: tuple[Pictogram, ...] = ()  # for ornaments
    logo: Figure | None = None
    gallery: Gallery = field(default_factory=Gallery)  # of the pictures that stand in grids

    @cached_property
    def palette(self) -> Palette:
        return palette_of(self.theme, colour=self.colour)

    @property
    def large(self) -> bool:
        return self.drawing.min_type >= LARGE_PRINT

    @cached_property
    def enlarged(self) -> "Style":
        return replace(self, drawing=in_large_print(self.drawing))

    @cached_property
    def sizes(self) -> TypeScale:
        body = self.theme.text_size
        sizes = (
            (8, 18, 20, 26)
            if self.large
            else ORDINARY._replace(body=body, strong=max(ORDINARY.strong, body * 1.2))
        )
        return TypeScale(*(max(self.drawing.min_type, size) for size in sizes))

    @cached_property
    def text(self) -> Typesetter:
        return Typesetter(self.fonts, self.sizes.body, self.sizes.small)

    def drawing_with(self, symbols: str) -> DrawingOptions:
        if symbols not in self._drawings:
            pictures = self.gallery.pictures(symbols)
            options = self.drawing._replace(symbols=symbols, pictures=pictures, art=self.gallery)
            self._drawings[symbols] = options
        return self._drawings[symbols]

    @cached_property
    def _drawings(self) -> dict[str, DrawingOptions]:
        return {}
