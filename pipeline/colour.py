"""Inks, and how they look together."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from pipeline.figure import BLACK, WHITE, Ink, Rgb

LARGE_TYPE_CONTRAST = 3.2  # a little over what WCAG asks
DARKEST_COLOUR, FAINTEST_HUE = 0.36, 0.02  # in Oklab: a colour under both looks black
SOLID = 0.95
LIGHTEST_GREY = 0.9  # printers ask for a tint of 10 % or more

# A press as a Neugebauer model, fitted to how PDFium shows SWOP inks. For red, green and blue:
# what the 16 overprints of solid inks reflect, counting in binary from paper to CMYK, with black
# as the lowest bit. A value outside 0 to 255 is one that no screen shows.
OVERPRINTS = (
    (255, 28, 260, 27, 234, 30, 236, 25, -84, -26, -23, -38, 44, -10, 49, -10),
    (255, 24, 242, 23, 29, -15, 34, -15, 173, 19, 165, 18, 45, -28, 51, -19),
    (255, 27, 40, -11, 140, 7, 37, -26, 236, 32, 77, -6, 144, 11, 57, -21),
)
# And for each ink, how much its dots spread, and how much more in light tones than in dark.
DOT_GAINS = (
    ((-0.26, 0.11), (0.41, 0.05), (0.61, 0.51), (-0.16, 0.28)),
    ((0.33, 0.02), (-0.22, 0.24), (0.37, -0.08), (-0.23, 0.28)),
    ((0.42, -0.23), (0.15, 0.05), (-0.08, 0.06), (-0.24, 0.26)),
)


def as_rgb(ink: Ink) -> Rgb:
    """CMYK as it looks in print."""
    if not isinstance(ink, tuple):
        return ink, ink, ink
    return ink if len(ink) == 3 else printed(ink)


def printed(inks: Sequence[float]) -> Rgb:
    red, green, blue = (
        _reflected(inks, *channel) for channel in zip(OVERPRINTS, DOT_GAINS, strict=True)
    )
    return red, green, blue


def _reflected(
    inks: Sequence[float], solids: Sequence[float], gains: Sequence[tuple[float, float]]
) -> float:
    for ink, (spread, skew) in zip(inks, gains, strict=True):
        covered, half = ink + ink * (1 - ink) * (spread + skew * (1 - 2 * ink)), len(solids) // 2
        solids = [solids[at] + (solids[half + at] - solids[at]) * covered for at in range(half)]
    return min(1.0, max(0.0, solids[0] / 255))


def oklab(ink: Ink) -> tuple[float, float, float]:
    """Lightness from 0 to 1, and two axes of hue. Equal distances look equally different."""
    red, green, blue = map(_linear, as_rgb(ink))
    long = (0.41222 * red + 0.53633 * green + 0.05145 * blue) ** (1 / 3)
    middle = (0.21190 * red + 0.68070 * green + 0.10740 * blue) ** (1 / 3)
    short = (0.08830 * red + 0.28172 * green + 0.62998 * blue) ** (1 / 3)
    return (
        0.21045 * long + 0.79362 * middle - 0.00407 * short,
        1.97800 * long - 2.42859 * middle + 0.45059 * short,
        0.02590 * long + 0.78277 * middle - 0.80867 * short,
    )


def looks_black(ink: Ink) -> bool:
    light, *hue = oklab(ink)
    has_solid_black = isinstance(ink, tuple) and len(ink) == 4 and ink[3] >= SOLID
    return has_solid_black or (light < DARKEST_COLOUR and hypot(*hue) < FAINTEST_HUE)


def _linear(part: float) -> float:
    return float(part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4)


def is_coloured(ink: Ink | None) -> bool:
    return isinstance(ink, tuple) and (len(ink) == 3 or any(ink[:3]))


@lru_cache(256)
def hex_code(ink: Ink) -> str:
    return "#" + bytes(round(255 * part) for part in as_rgb(ink)).hex()


def luminance(ink: Ink) -> float:
    red, green, blue = map(_linear, as_rgb(ink))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Ink, other: Ink) -> float:
    """From 1, for none, to 21."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def readable_on(ground: Ink) -> float:
    """White where it is clear enough for large type, else black."""
    return WHITE if contrast(ground, WHITE) >= LARGE_TYPE_CONTRAST else BLACK


def mixed(one: Ink, other: Ink, share: float) -> Rgb:
    """With this share of the other."""
    red, green, blue = (
        round(a + (b - a) * share, 3) for a, b in zip(as_rgb(one), as_rgb(other), strict=True)
    )
    return red, green, blue
