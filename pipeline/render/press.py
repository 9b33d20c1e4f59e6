"""What a press wants around a page: bleed and crop marks."""

from typing import NamedTuple

from pipeline.figure import MM, Figure, Group, Shape, polyline

MARK_LENGTH = 5 * MM
MARK_CLEARANCE = 1 * MM
MARK_LINE = 0.75  # no profile or large print asks for more


class Press(NamedTuple):
    """Makes the file PDF/X, which has no links or bookmarks."""

    condition: str
    bleed: float = 0
    bleed_inside: bool = True
    crop_marks: bool = False
    max_ink: float | None = None  # for screen colours, as they become inks

    def bleeds(self, page: int) -> tuple[float, float]:
        """On the left and on the right."""
        inside = self.bleed if self.bleed_inside else 0
        return (inside, self.bleed) if page % 2 else (self.bleed, inside)

    @property
    def slug(self) -> float:
        return MARK_LENGTH + 2 * MARK_CLEARANCE if self.crop_marks else 0


def on_media(figure: Figure, press: Press | None, number: int) -> Figure:
    """The whole PDF page: the trim, and any bleed and marks around it."""
    if not press:
        return figure
    (width, height, items), (left, right) = figure, press.bleeds(number)
    x, y = press.slug + left, press.slug + press.bleed
    marks = [_crop_marks(width, height, press.bleed)] if press.crop_marks else []
    return Figure(x + width + right + press.slug, height + 2 * y, (Group(x, y, (*items, *marks)),))


def _crop_marks(width: float, height: float, bleed: float) -> Shape:
    near = bleed + MARK_CLEARANCE
    far = near + MARK_LENGTH
    lines = []
    for x, across in ((0.0, -1), (width, 1)):
        for y, down in ((0.0, -1), (height, 1)):
            lines += [*polyline((x + across * near, y), (x + across * far, y))]
            lines += [*polyline((x, y + down * near), (x, y + down * far))]
    return Shape(tuple(lines), MARK_LINE)
