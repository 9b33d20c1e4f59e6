"""A book's wording, fonts and type sizes, and the setting of text with them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pipeline.config.plan import Config
from pipeline.config.printers import Printer
from pipeline.figure import BLACK, Anchor, Figure, Ink, Item, Text, Weight
from pipeline.locales import Words, words_in
from pipeline.puzzles.model import DrawingOptions
from pipeline.render.fonts import Fonts, default_fonts

LARGE_PRINT = 16.0
LARGE_PRINT_LINE = 0.75
LEADING = 1.38
ASCENT = 0.98  # of a line's first baseline, leaving room for accents
DESCENT = 0.3
ALIGNMENT = {"start": 0, "middle": 0.5, "end": 1}


@dataclass(frozen=True)
class Style:
    words: Words = field(default_factory=words_in)
    fonts: Fonts = field(default_factory=default_fonts)
    drawing: DrawingOptions = field(default_factory=DrawingOptions)
    show_level: bool = True
    show_id: bool = True
    show_minutes: bool = False
    player: str = ""

    @property
    def large(self) -> bool:
        return self.drawing.min_type >= LARGE_PRINT

    @property
    def small(self) -> float:
        return max(self.drawing.min_type, 8)

    @property
    def body(self) -> float:
        return max(
            self.drawing.min_type, 18 if self.large else 11.5 if self.drawing.friendly else 10.5
        )

    @property
    def strong(self) -> float:
        return max(self.drawing.min_type, 20 if self.large else 14)

    @property
    def heading(self) -> float:
        return max(self.drawing.min_type, 26 if self.large else 20)

    def drawing_with(self, symbols: str) -> DrawingOptions:
        return self.drawing._replace(symbols=symbols)

    def address(self, puzzle_id: str) -> str:
        return f"{self.player}{'&' if '?' in self.player else '?'}sudoku={puzzle_id}"

    def width(self, text: str, size: float, weight: Weight = "regular") -> float:
        return self.fonts.width(text, size, weight)

    def wrap(self, text: str, width: float, size: float, weight: Weight = "regular") -> list[str]:
        """Lines that fit. A word longer than a line is broken, never cut short."""
        lines = [""]
        for word in text.split():
            joined = f"{lines[-1]} {word}".strip()
            if self.width(joined, size, weight) <= width:
                lines[-1] = joined
                continue
            if lines[-1]:
                lines.append("")
            for char in word:
                if lines[-1] and self.width(lines[-1] + char, size, weight) > width:
                    lines.append("")
                lines[-1] += char
        return lines

    def paragraph(
        self,
        text: str,
        width: float,
        size: float = 0,
        weight: Weight = "regular",
        anchor: Anchor = "start",
        ink: Ink = BLACK,
        leading: float = LEADING,
    ) -> Figure:
        size = size or self.body
        lines = self.wrap(text, width, size, weight)
        if anchor == "middle":
            lines = self._balanced(text, lines, width, size, weight)
        x = width * ALIGNMENT[anchor]
        items = (
            Text(x, size * (ASCENT + number * leading), line, size, weight, anchor, ink)
            for number, line in enumerate(lines)
        )
        return Figure(width, size * (ASCENT + (len(lines) - 1) * leading + DESCENT), tuple(items))

    def _balanced(
        self, text: str, lines: list[str], width: float, size: float, weight: Weight
    ) -> list[str]:
        """The narrowest setting with no more lines, so that no word is left on its own."""
        longest = max((self.width(word, size, weight) for word in text.split()), default=0)
        for percent in range(95, 45, -5):
            narrower = self.wrap(text, max(longest, width * percent / 100), size, weight)
            if len(narrower) != len(lines) or longest > width:
                break
            lines = narrower
        return lines

    def fitted(
        self,
        text: str,
        width: float,
        height: float,
        size: float,
        weight: Weight = "regular",
        anchor: Anchor = "middle",
        ink: Ink = BLACK,
    ) -> Figure:
        """Display type, at the largest size up to `size` that fits without breaking a word."""
        least = max(self.small, self.drawing.min_type)
        for points in range(round(size), round(least) - 1, -1):
            size = max(points, least)
            figure = self.paragraph(
                text, width, size, weight, anchor, ink, 1.12 if size > 18 else 1.3
            )
            unbroken = size <= 18 or all(
                self.width(word, size, weight) <= width for word in text.split()
            )
            if figure.height <= height and unbroken:
                return figure
        return self.paragraph(text, width, least, weight, anchor, ink, 1.3)


def stack(figures: Iterable[Figure], gap: float = 0, *, centred: bool = False) -> Figure:
    parts = list(figures)
    width, top = max((part.width for part in parts), default=0), 0.0
    items: list[Item] = []
    for part in parts:
        items.append(part.at((width - part.width) / 2 if centred else 0, top))
        top += part.height + gap
    return Figure(width, max(0, top - gap), tuple(items))


def beside(figures: Iterable[Figure], gap: float) -> Figure:
    parts = list(figures)
    left = 0.0
    items: list[Item] = []
    for part in parts:
        items.append(part.at(left, 0))
        left += part.width + gap
    return Figure(left - gap, max(part.height for part in parts), tuple(items))


def space(height: float) -> Figure:
    return Figure(0, height, ())


def style_for(config: Config, printer: Printer | None = None) -> Style:
    """Every text of the config is checked against the fonts here, while its line is known."""
    settings = config.settings
    with config.blaming("font"):
        fonts = Fonts(config.folder / settings.font) if settings.font else default_fonts()
    options = DrawingOptions(friendly=settings.style == "friendly")
    if printer:
        options = options._replace(min_line=printer.min_line, min_type=printer.min_type)
    if settings.large_print:
        options = options._replace(
            min_line=max(options.min_line, LARGE_PRINT_LINE),
            min_type=max(options.min_type, LARGE_PRINT),
        )
    words = words_in(settings.language)
    texts: dict[tuple[str | int, ...], str] = {
        ("language",): words("book.solutions"),
        ("cover", "blurb"): settings.cover.blurb.replace("\n", " "),
        **{(key,): getattr(settings, key) for key in ("title", "subtitle", "author", "publisher")},
        **{(*section.keys, "title"): section.title for section in config.sections if section.title},
    }
    config.check_each(texts, lambda text: fonts.width(text, 1))
    player = settings.player.url if settings.player else ""
    return Style(
        words, fonts, options, settings.show_level, settings.show_id, settings.show_minutes, player
    )
