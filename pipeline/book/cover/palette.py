"""Every colour of a cover, derived from the one that the user chooses and the theme's."""

from collections.abc import Mapping
from math import dist
from typing import NamedTuple

from pipeline.colour import LARGE_TYPE_CONTRAST, contrast, looks_black, mixed, oklab
from pipeline.figure import BLACK, WHITE, Cmyk, Ink, Rgb
from pipeline.printers import Printer
from pipeline.render.ink import colour_within

PAPER: Cmyk = (0, 0, 0, 0)
INK: Cmyk = (0, 0, 0, 1)
SUN: Cmyk = (0, 0.14, 0.95, 0)
NIGHT: Cmyk = (0.95, 0.75, 0.2, 0.35)
RICH_BLACK: Cmyk = (0.4, 0.3, 0.3, 1)  # black ink alone looks thin over a large area
SMALL_TYPE_CONTRAST = 4.5
WHITE_BIAS = 1.25  # on a strong colour of middle tone, white reads better than its ratio says
APART = 0.16  # in Oklab, for a shape to stand out from its ground


class Palette(NamedTuple):
    ground: Ink
    ink: Ink  # large type on the ground
    highlight: Ink  # more large type
    accent: Ink  # a badge
    on_accent: Ink
    pale: Ink  # a pattern on the ground
    band: Ink
    shadow: Ink
    second: Ink


def legible(ground: Ink, *preferred: Ink, least: float = SMALL_TYPE_CONTRAST) -> Ink:
    """The first of these that reads well on the ground, or else white or black."""
    plain = PAPER if contrast(PAPER, ground) * WHITE_BIAS >= contrast(INK, ground) else INK
    return next((ink for ink in (*preferred, PAPER) if contrast(ink, ground) >= least), plain)


def themed_palette(ground: Ink, colours: Mapping[str, Rgb]) -> Palette:
    def rich(ink: Ink) -> Ink:
        is_screen = not isinstance(ink, tuple) or len(ink) == 3
        return RICH_BLACK if is_screen and looks_black(ink) else ink

    def apart(*preferred: Ink) -> Ink:
        return next(ink for ink in (*preferred, INK) if dist(oklab(ink), oklab(ground)) >= APART)

    ground, gold = rich(ground), colours.get("highlight", SUN)
    ink = legible(ground, least=LARGE_TYPE_CONTRAST)
    if ink == INK and "accent" in colours:
        ink = legible(ground, colours["accent"])
    deep = rich(mixed(ground, (0.03, 0.05, 0.14), 0.62 if ink == PAPER else 0.88))
    second = rich(apart(colours.get("second", deep), deep, gold, PAPER))
    accent = apart(gold, second, PAPER)
    return Palette(
        ground,
        ink,
        legible(ground, gold, ink, least=3),
        accent,
        legible(accent, deep, INK),
        mixed(ground, WHITE, 0.13) if ink == PAPER else mixed(ground, BLACK, 0.09),
        deep,
        deep,
        second,
    )


def fixed_palette(ground: Cmyk) -> Palette:
    cyan, magenta, yellow, black = ground
    pale = (cyan * 0.88, magenta * 0.86, yellow * 0.86, black * 0.8)
    if (1 - black) * (1 - 0.3 * cyan - 0.5 * magenta - 0.08 * yellow) > 0.68:
        return Palette(ground, INK, INK, INK, PAPER, pale, PAPER, INK, INK)
    deep = (cyan * 0.9, magenta * 0.9, yellow * 0.9, min(1, black + 0.3))
    # Yellow words are lost on a warm ground, and black turns it brown.
    if cyan < 0.3 and magenta < 0.8 and black < 0.5:
        return Palette(ground, PAPER, PAPER, SUN, INK, pale, NIGHT, deep, deep)
    return Palette(ground, PAPER, SUN, SUN, INK, pale, deep, deep, deep)


def limited(palette: Palette, printer: Printer) -> tuple[Palette, list[str]]:
    """Within the printer's total ink, with a note on what that changed.

    Screen colours are kept within it later, as they become inks.
    """
    limit = printer.max_ink
    inks = [ink for ink in palette if isinstance(ink, tuple) and len(ink) == 4]
    changes: dict[Ink, Cmyk] = {
        ink: colour_within(ink, limit) for ink in inks if limit and sum(ink) > limit + 1e-9
    }
    if not (limit and changes):
        return palette, []
    within = Palette(*(changes.get(ink, ink) for ink in palette))
    rule = f"{printer.name} allows {limit * 100:.0f} % of ink in all"
    if palette.ground not in changes:
        most = max(map(sum, inks)) * 100
        return within, [f"{rule}, so the cover's darkest shade was reduced from {most:.0f} %."]
    before, after = (
        " ".join(f"{ink * 100:.0f}" for ink in each) for each in (inks[0], changes[inks[0]])
    )
    return within, [f"{rule}, so the cover's colour was changed from CMYK {before} to {after}."]
