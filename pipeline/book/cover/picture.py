"""A user's own picture as the whole front."""

from math import ceil
from pathlib import Path

from pipeline.book.cover.geometry import Wrap
from pipeline.figure import INCH, Box, Item
from pipeline.printers import Printer
from pipeline.render.images import fitted_picture

WANTED_DPI = 300


def front_picture(path: Path, wrap: Wrap, printer: Printer) -> tuple[list[Item], list[str]]:
    """The front's items, and notes."""
    box = Box(0, -wrap.bleed, wrap.width + wrap.bleed, wrap.height + 2 * wrap.bleed)
    picture, dpi, excess = fitted_picture(path, box, printer.max_ink)
    notes = []
    if dpi < WANTED_DPI - 0.5:
        pixels = " x ".join(str(ceil(side / INCH * WANTED_DPI)) for side in box[2:])
        notes.append(
            f"The cover picture has only {dpi:.0f} dpi and may print blurred."
            f" For {WANTED_DPI} dpi it needs {pixels} pixels."
        )
    if excess and printer.max_ink:
        peak = ceil((printer.max_ink + excess) * 100)
        notes.append(
            f"{printer.name} allows {printer.max_ink * 100:.0f} % of ink in all, so the cover"
            f" picture's darkest parts were reduced from {peak} %."
        )
    return [picture], notes
