"""A theme's colours as the inks that pages are drawn in.

Text and grid lines are always black, or white on a solid. Colour goes in shapes and pictures.
"""

from typing import NamedTuple

from pipeline.colour import LIGHTEST_GREY, contrast, mixed
from pipeline.figure import BLACK, WHITE, Ink, Rgb
from pipeline.themes import Theme

SHADE_SHARE, PANEL_SHARE = 0.12, 0.22  # of the accent, and of the highlight
LEAST_LINE_CONTRAST = 2.5


class Palette(NamedTuple):
    accent: Ink = BLACK  # bands and bars
    second: Ink = BLACK  # a puzzle's number
    highlight: Ink = WHITE  # small things beside the accent
    shade: Ink = LIGHTEST_GREY  # behind digits
    panel: Ink = WHITE  # behind text
    line: Ink = BLACK  # rules and ornaments
    is_coloured: bool = False  # if not, pale shapes need an outline, which a photocopier keeps


def palette_of(theme: Theme, *, colour: bool) -> Palette:
    if not (colour and theme.colours):
        return Palette(accent=BLACK if theme.greys == "solid" else LIGHTEST_GREY)
    inks: dict[str, Rgb] = dict(theme.colours)
    accent = inks.get("accent") or next(iter(inks.values()))
    highlight = inks.get("highlight", mixed(accent, WHITE, 0.6))
    return Palette(
        accent,
        inks.get("second", accent),
        highlight,
        inks.get("shade", mixed(WHITE, accent, SHADE_SHARE)),
        inks.get("panel", mixed(WHITE, highlight, PANEL_SHARE)),
        accent if contrast(accent, WHITE) >= LEAST_LINE_CONTRAST else mixed(accent, BLACK, 0.45),
        is_coloured=True,
    )
