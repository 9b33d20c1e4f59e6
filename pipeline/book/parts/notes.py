"""Ruled lines: where a bound book needs one more page, and under a section's last puzzles."""

from pipeline.book.frame import Frame
from pipeline.book.grids import Sheet
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.figure import MM, Box, Item, Shape, polyline

NOTES_PITCH = 9 * MM
RULE_GREY = 0.45
LEAST_LINES = 3


def notes_page(frame: Frame) -> UnnumberedPage:
    rules = _rules(frame.body()._replace(x=0, y=0), frame.style)
    return UnnumberedPage(frame.style.words("book.notes"), items=(rules,))


def notes_under(sheet: Sheet, used: int, frame: Frame) -> tuple[Item, ...]:
    """In the rows that a short last page leaves empty."""
    last = sheet.slots[used - 1][1]
    if last == sheet.slots[-1][1]:
        return ()
    body, style = frame.body(), frame.style
    label = style.text.paragraph(
        style.words("book.notes"), body.width, style.sizes.strong, "heading"
    )
    top = last + sheet.plan.size[1] + NOTES_PITCH
    room = Box(0, top + label.height, body.width, body.height - top - label.height)
    return (
        (label.at(0, top), _rules(room, style)) if room.height > LEAST_LINES * NOTES_PITCH else ()
    )


def _rules(room: Box, style: Style) -> Shape:
    ys = (
        room.y + line * NOTES_PITCH for line in range(1, int((room.height - 1) / NOTES_PITCH) + 1)
    )
    lines = (polyline((room.x + 1, y), (room.right - 1, y)) for y in ys)
    return Shape(sum(lines, ()), style.drawing.min_line, ink=RULE_GREY)
