"""A sheet of the cover's exact size, to draw one's own over."""

from pipeline.book.blocks import stack
from pipeline.book.cover.art import WANTED_DPI, art_box, pixels_for
from pipeline.book.cover.geometry import Wrap, wrap_for
from pipeline.book.style import Style
from pipeline.figure import (
    BLACK,
    WHITE,
    Box,
    Figure,
    Group,
    Ink,
    Item,
    Shape,
    Text,
    length_text,
    polyline,
    rectangle,
    size_text,
)
from pipeline.printers import Printer

BLEED, UNSAFE, BARCODE, FOLD = (0.97, 0.7, 0.7), (1, 0.93, 0.75), (0.8, 0.88, 0.97), (0, 0.35, 0.8)
LINE, DASH, PAD = 0.5, 6.0, 12.0


def lay_out_guide(printer: Printer, pages: int) -> Figure:
    wrap, style = wrap_for(printer, pages), Style()
    whole, bleed = wrap.whole, wrap.bleed
    back, front, spine = wrap.safe_areas
    dashes = tuple(
        segment
        for x in dict.fromkeys((wrap.width, wrap.width + wrap.spine))
        for step in range(int((wrap.height + 2 * bleed) / (2 * DASH)) + 1)
        for segment in polyline((x, 2 * DASH * step - bleed), (x, 2 * DASH * step + DASH - bleed))
    )
    x, y = wrap.barcode.centre
    key = _key(wrap, style, back.width - 2 * PAD)
    facts = _facts(wrap, printer, pages, style, front.width - 2 * PAD)
    items: tuple[Item, ...] = (
        Shape(rectangle(whole.inset(-bleed)), fill=BLEED),
        Shape(rectangle(whole), LINE, UNSAFE),
        *(Shape(rectangle(box), fill=WHITE) for box in (back, spine, front) if box.width),
        Shape(dashes, LINE, ink=FOLD),
        Shape(rectangle(wrap.barcode), fill=BARCODE),
        Text(x, y + 3, "Barcode", 10, "bold", "middle"),
        _within(key, back._replace(height=wrap.barcode.y - back.y).inset(PAD)),
        _within(facts, front.inset(PAD)),
    )
    return Figure(*whole.inset(-bleed)[2:], (Group(bleed, bleed, items),))


def _within(figure: Figure, box: Box) -> Group:
    return Group(box.x, box.y, figure.items, scale=max(0.1, min(1, box.height / figure.height)))


def _key(wrap: Wrap, style: Style, width: float) -> Figure:
    def row(ink: Ink, text: str) -> Figure:
        words = style.text.paragraph(text, width - 20)
        swatch = Shape(rectangle(Box(0, 1, 12, 12)), LINE, ink, BLACK)
        return Figure(width, words.height, (swatch, words.at(20, 0)))

    room = f"{length_text(wrap.spine_room)} of it" if wrap.spine_room else "none of it"
    rows = [
        row(BLEED, f"Bleed: {length_text(wrap.bleed)}. Run your art through it; it is cut off."),
        row(UNSAFE, f"Keep text {length_text(wrap.safe)} from the trim and the folds."),
        row(WHITE, "Safe for text."),
        row(FOLD, f"Folds. The spine is {length_text(wrap.spine)}, and text may use {room}."),
        row(BARCODE, f"Leave this clear for the barcode: {size_text(*wrap.barcode[2:])}."),
    ]
    return stack([style.text.paragraph("Back", width, 20, "heading"), *rows], 8)


def _facts(wrap: Wrap, printer: Printer, pages: int, style: Style, width: float) -> Figure:
    whole, side = art_box("wrap_image", wrap), art_box("image", wrap)
    paper = f"{printer.job.paper} paper" + (f", {printer.grade} colour" if printer.grade else "")
    facts = {
        "For": f"{printer.name}: {pages} pages on {paper}. Another count changes the spine.",
        "Trim size": size_text(wrap.width, wrap.height),
        "This sheet (wrap_image)": f"{size_text(*whole[2:])}: {pixels_for(whole)} pixels",
        "One side with its bleed (image, back_image)": (
            f"{size_text(*side[2:])}: {pixels_for(side)} pixels"
        ),
        "Before you export": f"Hide this guide. The pixels are for {WANTED_DPI} dpi.",
    }
    rows = (
        stack([style.text.paragraph(label, width, role="bold"), style.text.paragraph(text, width)])
        for label, text in facts.items()
    )
    return stack([style.text.paragraph("Front", width, 20, "heading"), *rows], 8)
