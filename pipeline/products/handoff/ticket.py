"""What the job ticket tells the printer, and the notes on the job's inks."""

from pipeline.book.cover import Cover
from pipeline.figure import length_text, size_text
from pipeline.printers import Printer
from pipeline.printers.checks import colour_notes
from pipeline.products.design import interior_press
from pipeline.products.draft import Draft
from pipeline.render.needs import has_colour

BINDINGS = {
    "perfect": "Perfect bound (glued), on the left",
    "saddle": "Saddle stitched (stapled), on the left",
}


def ticket_facts(draft: Draft, cover: Cover, printer: Printer) -> dict[str, str]:
    settings, pages, margins = printer.job, len(draft.book.pages), draft.book.margins
    bleed, whole = interior_press(printer).bleed, 2 * printer.bleed
    return {
        "Printer": printer.name,
        "Trim size": size_text(*printer.trim),
        "Pages": (
            f"{pages} ({pages // 2} leaves), printed on both sides; single pages in reading order"
        ),
        "Paper": f"{settings.paper.capitalize()}, uncoated, so that it takes a pencil",
        "Binding": BINDINGS[printer.binding(pages)],
        "Spine": f"{length_text(cover.spine)}. Please check this against your paper."
        if cover.spine
        else "None",
        "Inks": _inks(draft, printer),
        "Copies": f"{settings.copies:,}" if settings.copies else "To be agreed",
        "Interior": (
            f"interior.pdf, with {f'a bleed of {length_text(bleed)}' if bleed else 'no bleed'}"
        ),
        "Margins": f"{length_text(margins.outer)}; at the binding {length_text(margins.gutter)}",
        "Cover": (
            f"cover.pdf, {size_text(cover.figure.width + whole, cover.figure.height + whole)} with"
            f" its bleed of {length_text(printer.bleed)}"
        ),
        "Crop marks": "Yes, outside the bleed" if settings.crop_marks else "None",
        "Files": f"PDF/X-1a:2001 for {settings.condition}. Print at 100 %.",
        "ISBN": draft.config.settings.isbn
        or "None; the back cover has a clear space for a barcode",
    }


def ink_notes(draft: Draft, printer: Printer) -> list[str]:
    notes = [*colour_notes(printer)]
    if printer.job.in_colour and not _is_in_colour(draft):
        cause = "The pages have no colour, and colour printing costs more."
        mend = "Use 'ink: black', or a theme with colours."
        notes.append(draft.config.note(("ink",), cause, mend))
    return notes


def _inks(draft: Draft, printer: Printer) -> str:
    interior = "black only (1/1)"
    if printer.job.in_colour:
        grade = f", {printer.grade} colour" if printer.grade else ""
        use = "text and grids are on the black plate"
        interior = f"CMYK (4/4){grade}; {use if _is_in_colour(draft) else 'only black is used'}"
    return f"Interior: {interior}. Cover: CMYK, outside only (4/0)."


def _is_in_colour(draft: Draft) -> bool:
    return draft.style.colour and has_colour(page.figure for page in draft.book.pages)
