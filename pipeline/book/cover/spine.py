"""The title, the author and the volume down the spine, clear of both folds."""

from pipeline.book.cover.template import Template
from pipeline.figure import Box, Group, Ink, Item, Role, Shape, Text, rectangle

LARGEST_TYPE = 18
LEAST_DEPTH = 1.15  # ems across the spine, so that plain capitals do not fill it
MIDDLE = 0.3  # ems above the baseline, where a line looks centred
GAP = 2  # ems between the title and the author
VOLUME_PAD = 0.6  # ems on each side of the volume's number


def spine_text(cover: Template, ink: Ink, top: float) -> list[Item]:
    """Without the author if all do not fit, and nothing if the rest does not."""
    texts, wrap, fonts = cover.texts, cover.wrap, cover.style.fonts
    title, volume, length = texts.title, texts.volume_number, wrap.height - 2 * top
    tab = (fonts.width(volume, 1, "heading") + 2 * VOLUME_PAD) * bool(volume)
    foot = (tab + GAP / 2) * bool(volume)
    for author in (texts.author, ""):
        lines: list[tuple[str, Role]] = [(title, "heading"), (author, "bold"), (volume, "heading")]
        above, below = map(max, zip(*(fonts.reach(*line) for line in lines), strict=True))
        ems = fonts.width(title, 1, "heading") + foot
        ems += (fonts.width(author, 1, "bold") + GAP) * bool(author)
        across = wrap.spine_room / max(LEAST_DEPTH, above + below)
        size = min(LARGEST_TYPE, across, length / ems) if ems else 0
        if size >= cover.least_type:
            half = wrap.spine_room / 2
            y = min(max(MIDDLE * size, above * size - half), half - below * size)
            items: list[Item] = [
                Text(0, y, title, size, "heading", ink=ink),
                Text(length - foot * size, y, author, size, "bold", "end", ink),
            ]
            if volume:
                box, palette = Box(length - tab * size, -half, tab * size, 2 * half), cover.palette
                radius = min(box[2:]) * 0.3 * (cover.style.theme.corners == "round")
                items += [
                    Shape(rectangle(box, radius), fill=palette.accent),
                    Text(box.centre[0], y, volume, size, "heading", "middle", palette.on_accent),
                ]
            return [Group(wrap.width + wrap.spine / 2, top, tuple(items), turn=90)]
    return []
