"""The wraparound cover: back, spine and front on one page."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.book.barcode import barcode
from pipeline.book.cover.geometry import Wrap, wrap_for
from pipeline.book.cover.model import Cover, CoverDesign
from pipeline.book.cover.palette import PAPER, limited, palette_of
from pipeline.book.cover.picture import front_picture
from pipeline.book.cover.spine import spine_text
from pipeline.book.cover.tiled import TiledDesign
from pipeline.book.model import Imprint, Listing
from pipeline.book.style import Style
from pipeline.figure import Figure, Group, Item, Shape, length_text, rectangle
from pipeline.printers import Printer

__all__ = ["Cover", "CoverDesign", "lay_out_cover"]


def lay_out_cover(
    imprint: Imprint,
    design: CoverDesign,
    listings: Sequence[Listing],
    pages: int,
    style: Style,
    printer: Printer,
) -> Cover:
    wrap = wrap_for(printer, pages)
    # The cover is not part of the reading matter, so its small print need not be large.
    style = replace(style, drawing=style.drawing._replace(min_type=printer.min_type))
    palette, notes = limited(palette_of(design.colour), printer)
    artist = TiledDesign(imprint, design, listings, style, wrap, palette)
    back = artist.back()
    spine = spine_text(imprint, wrap, style, palette.ink, artist.margin)
    if wrap.spine and not spine:
        notes.append(
            f"The spine is {length_text(wrap.spine)} wide and is left without text,"
            " which would not fit."
        )
    if design.image:
        front, picture_notes = front_picture(design.image, wrap, printer)
        notes += picture_notes
    else:
        front = artist.front()
    items = (
        Shape(rectangle(wrap.whole.inset(-wrap.bleed)), fill=palette.ground),
        *back,
        *_barcode_space(imprint.isbn if design.barcode else None, wrap, printer),
        *spine,
        Group(wrap.width + wrap.spine, 0, tuple(front)),
    )
    return Cover(Figure(wrap.whole.width, wrap.whole.height, items), wrap.spine, notes)


def _barcode_space(isbn: str | None, wrap: Wrap, printer: Printer) -> list[Item]:
    space = wrap.barcode
    items: list[Item] = [Shape(rectangle(space), fill=PAPER)]
    if isbn:
        items.append(
            barcode(isbn, space.width, space.height, printer.min_type).at(space.x, space.y)
        )
    return items
