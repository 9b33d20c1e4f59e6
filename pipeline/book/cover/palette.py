"""Every colour of a cover, derived from the one that the user chooses."""

from typing import NamedTuple

from pipeline.figure import Cmyk
from pipeline.printers import Printer
from pipeline.render.ink import colour_within

PAPER: Cmyk = (0, 0, 0, 0)
INK: Cmyk = (0, 0, 0, 1)
SUN: Cmyk = (0, 0.14, 0.95, 0)
NIGHT: Cmyk = (0.95, 0.75, 0.2, 0.35)


class Palette(NamedTuple):
    ground: Cmyk
    ink: Cmyk
    highlight: Cmyk
    accent: Cmyk
    on_accent: Cmyk
    pale: Cmyk
    band: Cmyk
    shadow: Cmyk


def palette_of(ground: Cmyk) -> Palette:
    cyan, magenta, yellow, black = ground
    pale = (cyan * 0.88, magenta * 0.86, yellow * 0.86, black * 0.8)
    if (1 - black) * (1 - 0.3 * cyan - 0.5 * magenta - 0.08 * yellow) > 0.68:
        return Palette(ground, INK, INK, INK, PAPER, pale, PAPER, INK)
    deep = (cyan * 0.9, magenta * 0.9, yellow * 0.9, min(1, black + 0.3))
    # Yellow words are lost on a warm ground, and black turns it brown.
    if cyan < 0.3 and magenta < 0.8 and black < 0.5:
        return Palette(ground, PAPER, PAPER, SUN, INK, pale, NIGHT, deep)
    return Palette(ground, PAPER, SUN, SUN, INK, pale, deep, deep)


def limited(palette: Palette, printer: Printer) -> tuple[Palette, list[str]]:
    """Within the printer's total ink, with a note on what that changed."""
    limit = printer.max_ink
    if limit is None:
        return palette, []
    within = Palette(*(colour_within(colour, limit) for colour in palette))
    if within == palette:
        return palette, []
    rule = f"{printer.name} allows {limit * 100:.0f} % of ink in all"
    if within.ground == palette.ground:
        most = max(map(sum, palette)) * 100
        return within, [f"{rule}, so the cover's darkest shade was reduced from {most:.0f} %."]
    before, after = (
        " ".join(f"{ink * 100:.0f}" for ink in each.ground) for each in (palette, within)
    )
    return within, [f"{rule}, so the cover's colour was changed from CMYK {before} to {after}."]
