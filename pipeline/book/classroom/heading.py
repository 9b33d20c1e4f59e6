"""What stands over the puzzles: the title, the subtitle and the week, and the pupil's name."""

from math import ceil

from pipeline.book.classroom.model import Handout
from pipeline.book.frame import HEAD_GAP, Frame
from pipeline.book.style import Style
from pipeline.errors import quoted
from pipeline.figure import Anchor, Figure, Item, Shape, Text, polyline

NAME_SHARES = (0.62, 0.74)  # of the line that the name and the date share
LEAST_NAME_SIZE = 9.0
MOST_LINES, LONGEST_NAME = 3, 100  # past both it is no name, and would crowd out the puzzles


def subheading(frame: Frame, *texts: str) -> Figure:
    """From the top of the body. It starts in the gap under the head, to which it belongs."""
    style, width = frame.style, frame.body().width
    if not any(texts):
        return Figure(width, 0, ())
    anchor: Anchor = "middle" if style.theme.heads in ("centred", "band") else "start"
    size = style.sizes.small if style.large else style.sizes.body + 1
    line = style.text.paragraph(style.words.facts(*texts), width, size, anchor=anchor, leading=1.2)
    rise = HEAD_GAP * 0.55 * frame.furniture.has_head
    return Figure(width, line.height - rise + 5, (line.at(0, -rise),))


def week_text(week: int, style: Style) -> str:
    return style.words("class.week", number=week) if week else ""


def name_band(handout: Handout, aside: str, width: float, style: Style) -> Figure:
    """Lines for the name and the date, with `aside` under the date. A long name deepens it."""
    size = style.sizes.small if style.large else style.sizes.body
    name, date = style.words("class.name"), style.words("class.date")
    start = style.text.width(name, size, "bold") + size / 2
    y = size * (1 if style.large else 1.5)
    written, split = _written(handout, start + 2 * size, width, y + 4, style)
    y += ceil(max(0, written.height - y - 4))
    after_date = min(width - 1, split + style.text.width(date, size, "bold") + size / 2)
    lines = (
        *polyline((start, y + 3), (split - size, y + 3)),
        *polyline((after_date, y + 3), (width - 1, y + 3)),
    )
    items: list[Item] = [
        Text(0, y, name, size, "bold"),
        Text(split, y, date, size, "bold"),
        Shape(lines, max(0.6, style.drawing.min_line)),
        written.at(start + size / 2, y + 3 - written.height + 1 * (not style.large)),
    ]
    under = y + 4 + style.sizes.small
    if aside:
        items.append(Text(width, under, aside, style.sizes.small, anchor="end"))
    return Figure(width, under + 5, tuple(items))


def _written(
    handout: Handout, taken: float, width: float, height: float, style: Style
) -> tuple[Figure, float]:
    """The name, and where the date starts. The date's line is shortened before a name wraps."""
    text, pupil = style.text, handout.pupil
    if not pupil:
        return Figure(0, 0, ()), width * NAME_SHARES[0]
    least = max(LEAST_NAME_SIZE, style.sizes.small)
    for share in NAME_SHARES:
        split = width * share
        room = max(least, split - taken)
        size = min(style.sizes.strong, height / 1.25, int(room / max(1, text.width(pupil, 1))))
        if text.width(pupil, size := max(size, least)) <= room:
            break
    written = text.paragraph(pupil, room, size, leading=1.15)
    if len(written.items) > MOST_LINES and len(pupil) > LONGEST_NAME:
        raise handout.misfit(too_long(handout, "sheet"))
    return written, split


def too_long(handout: Handout, where: str) -> str:
    return f"The name {quoted(handout.pupil or handout.group)} is too long for the {where}."
