"""The wraparound cover: back, spine and front on one page."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.book.barcode import TYPE_SIZE, barcode
from pipeline.book.cover.art import SIDES, art_box, placed_art
from pipeline.book.cover.bold import Bold
from pipeline.book.cover.framed import Framed
from pipeline.book.cover.geometry import Wrap, front_alone, wrap_for
from pipeline.book.cover.model import Cover, CoverDesign
from pipeline.book.cover.over_art import back_over, front_over, spine_over
from pipeline.book.cover.palette import PAPER, Palette, fixed_palette, limited, themed_palette
from pipeline.book.cover.patterned import Pattern
from pipeline.book.cover.spine import spine_text
from pipeline.book.cover.template import Template
from pipeline.book.cover.texts import texts_of
from pipeline.book.cover.tiled import Tiles
from pipeline.book.model import Imprint, Listing
from pipeline.book.style import Style
from pipeline.colour import as_rgb
from pipeline.errors import concerning, quoted, refuse
from pipeline.figure import (
    CAP_HEIGHT,
    Figure,
    Group,
    Ink,
    Item,
    Picture,
    Shape,
    length_text,
    rectangle,
)
from pipeline.printers import Printer
from pipeline.render.images import right_hand_part
from pipeline.render.separation import recoloured

__all__ = ["Cover", "CoverDesign", "lay_out_cover", "lay_out_front"]

TEMPLATES: dict[str, type[Template]] = {
    "tiles": Tiles,
    "pattern": Pattern,
    "frame": Framed,
    "bold": Bold,
}
THUMBNAIL, LEAST_CAPITALS = 160, 4.5  # pixels: a cover's height in a shop's list, and its title's


def lay_out_cover(
    imprint: Imprint,
    design: CoverDesign,
    listings: Sequence[Listing],
    pages: int,
    style: Style,
    printer: Printer,
) -> Cover:
    """`style` is in colour, whatever the interior's ink."""
    wrap = wrap_for(printer, pages)
    palette, notes = limited(_palette(design, style), printer)
    cover = _template(imprint, design, listings, style, wrap, palette, printer)
    art: dict[str, Picture] = {}
    for key in filter(design.art.__contains__, ("wrap_image", "back_image", "image")):
        with concerning("cover", key):
            picture, own = placed_art(key, design, wrap, printer)
        art |= dict.fromkeys(SIDES[key], picture)
        notes += own
    left, front = wrap.width + wrap.spine, art.get("front")
    items = (
        Shape(rectangle(wrap.whole.inset(-wrap.bleed)), fill=palette.ground),
        *dict.fromkeys(art.values()),
        *_back(cover, art.get("back")),
        *_barcode_space(imprint.isbn, design, wrap, printer, style),
        *_spine(cover, art.get("spine"), notes),
        Group(left, 0, _front(cover, front and front._replace(box=front.box.moved(-left, 0)))),
    )
    figure = Figure(wrap.whole.width, wrap.whole.height, items)
    return Cover(figure, wrap.spine, notes + _front_notes(cover))


def lay_out_front(
    imprint: Imprint,
    design: CoverDesign,
    listings: Sequence[Listing],
    style: Style,
    printer: Printer,
) -> Cover:
    """As it is after trimming, for the screen."""
    wrap, palette, art = front_alone(printer), _palette(design, style), None
    cover = _template(imprint, design, listings, style, wrap, palette, printer)
    page = wrap.whole._replace(width=wrap.width)
    if key := next(filter(design.art.__contains__, ("image", "wrap_image")), None):
        whole = art_box(key, wrap._replace(bleed=printer.bleed))
        with concerning("cover", key):
            jpeg = right_hand_part(
                design.art[key], page.moved(wrap.width, 0), whole, any_width=key == "wrap_image"
            )
        art = Picture(page, jpeg)
    items = (art or Shape(rectangle(page), fill=palette.ground), *_front(cover, art))
    return Cover(Figure(*page[2:], recoloured(items, _for_screen)), 0, _front_notes(cover))


def _for_screen(ink: Ink) -> Ink:
    return as_rgb(ink) if isinstance(ink, tuple) else ink


def _palette(design: CoverDesign, style: Style) -> Palette:
    colour = design.colour
    if design.fixed_palette and isinstance(colour, tuple) and len(colour) == 4:
        return fixed_palette(colour)
    return themed_palette(colour, style.theme.colours)


def _template(
    imprint: Imprint,
    design: CoverDesign,
    listings: Sequence[Listing],
    style: Style,
    wrap: Wrap,
    palette: Palette,
    printer: Printer,
) -> Template:
    # The cover is not part of the reading matter, so its small print need not be large.
    style = replace(style, drawing=style.drawing._replace(min_type=printer.min_type))
    texts = texts_of(imprint, design, listings, style)
    return TEMPLATES[design.template](texts, design, style, wrap, palette)


def _front(cover: Template, art: Picture | None) -> tuple[Item, ...]:
    if not art:
        return tuple(cover.front())
    return tuple(front_over(cover, art)) if "front" in cover.design.text_over else ()


def _back(cover: Template, art: Picture | None) -> list[Item]:
    if not art:
        return cover.back()
    return back_over(cover, art) if "back" in cover.design.text_over else []


def _spine(cover: Template, art: Picture | None, notes: list[str]) -> list[Item]:
    wrap, texts, design = cover.wrap, cover.texts, cover.design
    if "spine" in design.hidden or (art and "spine" not in design.text_over):
        return []
    ornament, top = ([], 0) if art else cover.spine_ornament()
    text = spine_over(cover, art) if art else spine_text(cover, cover.palette.ink, top)
    if not text and ornament:  # which may be what left too little room
        ornament, text = [], spine_text(cover, cover.palette.ink, cover.margin)
    if wrap.spine and not text and (texts.title or texts.author or texts.volume):
        why = "would not fit" if wrap.spine_room else "the printer allows only on a thicker book"
        notes.append(
            f"The spine is {length_text(wrap.spine)} wide and is left without text, which {why}."
        )
    return [Group(wrap.whole.centre[0], 0, tuple(ornament)), *text]


def _barcode_space(
    isbn: str | None, design: CoverDesign, wrap: Wrap, printer: Printer, style: Style
) -> list[Item]:
    if "barcode" in design.hidden:
        return []
    space = wrap.barcode
    items: list[Item] = [Shape(rectangle(space), fill=PAPER)]
    if isbn and design.barcode:
        label = style.words("cover.barcode", isbn=isbn)
        if style.text.width(label, max(TYPE_SIZE, printer.min_type)) > space.width * 0.9:
            cause = f"{quoted(label)} is too long to stand over the barcode."
            raise refuse(cause, "Shorten the phrase 'cover.barcode'.").about("wording")
        symbol = barcode(isbn, space.width, space.height, printer.min_type, label=label)
        items.append(symbol.at(space.x, space.y))
    return items


def _front_notes(cover: Template) -> list[str]:
    notes = []
    if 0 < cover.title_size * CAP_HEIGHT / cover.height * THUMBNAIL < LEAST_CAPITALS:
        notes.append(
            "The title is so long that it will be hard to read in a shop's thumbnail."
            " Move some of it to 'subtitle'."
        )
    if cover.lacks_puzzle and "puzzles" not in cover.design.hidden:
        notes.append("The front cover shows no puzzle, since its digits would be too small.")
    return notes
