"""The title and the author down the spine, clear of both folds."""

from pipeline.book.cover.geometry import Wrap
from pipeline.book.cover.model import SMALLEST_TYPE
from pipeline.book.model import Imprint
from pipeline.book.style import Style
from pipeline.figure import Cmyk, Group, Item, Text

LARGEST_TYPE = 18
LEAST_DEPTH = 1.15  # ems across the spine, so that plain capitals do not fill it
MIDDLE = 0.3  # ems above the baseline, where a line looks centred
GAP = 2  # ems between the title and the author


def spine_text(imprint: Imprint, wrap: Wrap, style: Style, ink: Cmyk, margin: float) -> list[Item]:
    """Without the author if both do not fit, and nothing if the title does not."""
    title, fonts, length = imprint.title, style.fonts, wrap.height - 2 * margin
    for author in (imprint.author, ""):
        reaches = fonts.reach(title, "heading"), fonts.reach(author, "bold")
        above, below = map(max, zip(*reaches, strict=True))
        ems = fonts.width(title, 1, "heading") + (fonts.width(author, 1, "bold") + GAP) * bool(
            author
        )
        size = min(LARGEST_TYPE, wrap.spine_room / max(LEAST_DEPTH, above + below), length / ems)
        if size >= max(SMALLEST_TYPE, style.drawing.min_type):
            half = wrap.spine_room / 2
            y = min(max(MIDDLE * size, above * size - half), half - below * size)
            texts = (
                Text(0, y, title, size, "heading", ink=ink),
                Text(length, y, author, size, "bold", "end", ink),
            )
            return [Group(wrap.width + wrap.spine / 2, margin, texts, turn=90)]
    return []
