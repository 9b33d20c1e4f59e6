"""A title, as large as its space allows."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from pipeline.book.misfit import misfit
from pipeline.book.style import Style
from pipeline.figure import Anchor, Figure, Ink, Text
from pipeline.text.typesetter import ALIGNMENT, CLEARANCE

STEP = 0.96
SHADOW = 0.045  # ems
BREAKS_WORDS = 18  # points: only type this small may break a word that is longer than a line


def lettered(
    text: str,
    style: Style,
    room: tuple[float, float],
    largest: float,
    inks: Sequence[Ink],
    anchor: Anchor = "middle",
    leading: float = 1,
    stretch: float = 1,
) -> Figure:
    """As high as its ink. The last line takes the last ink, and a short one grows by `stretch`."""
    (width, height), setter = room, style.text
    if not text:
        return Figure(width, 0, ())
    longest = setter.longest_word(text, "heading")
    for size in _sizes(largest, setter.least_size):
        if size > max(BREAKS_WORDS, setter.least_size) and longest * size > width:
            continue
        lines = setter.wrap(text, width, size, "heading", even=True)
        items: list[Text] = []
        y = foot = 0.0
        for number, line in enumerate(lines):
            fills = width / (setter.width(line, 1, "heading") or 1)
            own = max(size, min(size * stretch, largest, fills))
            above, below = style.fonts.reach(line, "heading")
            step = leading * (0.2 * items[-1].size + 0.8 * own) if items else 0
            y = max(y + step, foot + (above + CLEARANCE * bool(items)) * own)
            foot = y + below * own
            ink = inks[-1] if 0 < number == len(lines) - 1 else inks[0]
            items.append(Text(width * ALIGNMENT[anchor], y, line, own, "heading", anchor, ink))
        if foot <= height:
            return Figure(width, foot, tuple(items))
    raise misfit("The title is too long for the cover.").about("title")


def _sizes(largest: float, least: float) -> Iterator[float]:
    yield from takewhile(lambda size: size > least, (largest * STEP**step for step in count()))
    yield least


def shadowed(title: Figure, ink: Ink) -> Figure:
    texts = [item for item in title.items if isinstance(item, Text)]
    shadows = (
        text._replace(x=text.x + text.size * SHADOW * 0.8, y=text.y + text.size * SHADOW, ink=ink)
        for text in texts
    )
    drop = texts[-1].size * SHADOW if texts else 0
    return Figure(title.width, title.height + drop, (*shadows, *texts))
