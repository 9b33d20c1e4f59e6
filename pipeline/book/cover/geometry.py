"""Where a printer lets things go on a cover, whatever its design."""

from typing import NamedTuple

from pipeline.book.barcode import least_height
from pipeline.errors import refuse
from pipeline.figure import Box
from pipeline.printers import Printer


class Wrap(NamedTuple):
    """Measured from the back's top-left corner, after trimming."""

    width: float  # of the back, and of the front
    height: float
    spine: float
    bleed: float
    safe: float  # text on the back and the front keeps this far from the trim and the folds
    spine_room: float  # across the middle of the spine, for text; 0 where none is allowed
    barcode: Box

    @property
    def whole(self) -> Box:
        return Box(0, 0, 2 * self.width + self.spine, self.height)

    @property
    def safe_areas(self) -> tuple[Box, Box, Box]:
        """For text: on the back, the front and the spine."""
        back = Box(0, 0, self.width, self.height).inset(self.safe)
        spine = back._replace(x=self.whole.centre[0] - self.spine_room / 2, width=self.spine_room)
        return back, back.moved(self.width + self.spine, 0), spine


def wrap_for(printer: Printer, pages: int) -> Wrap:
    spine, rules, (width, height) = printer.spine(pages), printer.cover, printer.trim
    if spine is None:
        mend = (
            f"Get their cover template for {pages} pages,"
            " and set 'spine' under 'print' to its width."
        )
        raise refuse(f"{printer.name} has no formula for the spine.", mend).about("print")
    room = max(0, spine - 2 * rules.fold_clearance) if pages >= rules.spine_text_from else 0
    inset = max(rules.barcode_inset, rules.safe)
    across = min(rules.barcode[0], width - 2 * inset)  # Lulu's is wider than a pocket book
    down = max(rules.barcode[1], least_height(printer.min_type))
    barcode = Box(width - inset - across, height - inset - down, across, down)
    return Wrap(width, height, spine, printer.bleed, rules.safe, room, barcode)


def front_alone(printer: Printer) -> Wrap:
    """For the screen, with no spine and no bleed."""
    return Wrap(*printer.trim, 0, 0, printer.cover.safe, 0, Box(0, 0, 0, 0))
