"""A ruled page, for where a bound book needs one more."""

from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage
from pipeline.figure import MM, Item, Shape, polyline

NOTES_PITCH = 9 * MM
RULE_GREY = 0.45


def notes_page(frame: Frame) -> UnnumberedPage:
    body, style = frame.body(), frame.style
    count = int((body.height - 1) / NOTES_PITCH)
    ends = (
        ((1, line * NOTES_PITCH), (body.width - 1, line * NOTES_PITCH))
        for line in range(1, count + 1)
    )
    rules: Item = Shape(
        sum((polyline(*pair) for pair in ends), ()), style.drawing.min_line, ink=RULE_GREY
    )
    return UnnumberedPage(style.words("book.notes"), items=(rules,))
