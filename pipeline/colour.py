"""Inks, and how they look together."""

from pipeline.figure import BLACK, WHITE, Ink, Rgb

LARGE_TYPE_CONTRAST = 3.2  # a little over what WCAG asks


def as_rgb(ink: Ink) -> Rgb:
    if not isinstance(ink, tuple):
        return ink, ink, ink
    if len(ink) == 3:
        return ink
    red, green, blue = ((1 - part) * (1 - ink[3]) for part in ink[:3])
    return red, green, blue


def is_coloured(ink: Ink | None) -> bool:
    return isinstance(ink, tuple) and (len(ink) == 3 or any(ink[:3]))


def hex_code(ink: Ink) -> str:
    return "#" + bytes(round(255 * part) for part in as_rgb(ink)).hex()


def luminance(ink: Ink) -> float:
    linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in as_rgb(ink))
    return float(
        sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))
    )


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
