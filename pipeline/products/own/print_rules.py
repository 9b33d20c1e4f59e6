"""The printer's rules, for pages that were made in another program."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from pipeline.book.frame import Frame
from pipeline.config.page_entries import PageEntry
from pipeline.errors import listed
from pipeline.figure import MM
from pipeline.pictures import dpi_at
from pipeline.printers import Printer
from pipeline.products.own.files import SHARP_DPI

if TYPE_CHECKING:
    from pipeline.book.parts.own import PicturePage
    from pipeline.render.inserts import ReadPage

LEAST_DPI = 150
MARGIN_TOLERANCE = 0.6  # points: one of the pixels that the ink is found by
AS_PICTURE = "save the page as a PNG at 300 dpi and list that"
MENDS = {
    "file": "Save it again from the program that made it.",
    "font": f"Save the PDF with its fonts embedded, or {AS_PICTURE}.",
    "colour": f"Save the PDF as PDF/X-1a in {{inks}}, or {AS_PICTURE}.",
    "ink": f"Lighten it, or {AS_PICTURE}.",
    "pdfx": f"Save the PDF as PDF/X-1a, or {AS_PICTURE}.",
    "line": "Thicken it.",
    "type": "Enlarge it.",
    "picture": "Use one with more pixels, or make it smaller.",
    "text": f"Remove it, or {AS_PICTURE}.",
}


class Breach(NamedTuple):
    cause: str
    mend: str
    is_refused: bool


@dataclass(frozen=True)
class PrintRules:
    """With no printer, a page that breaks one gets a note, and is not refused."""

    printer: Printer | None
    frame: Frame
    colour: bool

    def of_pdf_page(self, entry: PageEntry, page: "ReadPage", scale: float) -> Iterator[Breach]:
        from pipeline.verification.inserts import check_insert
        from pipeline.verification.inspector import Limits

        printer, drawing, is_strict = self.printer, self.frame.style.drawing, bool(self.printer)
        if abs(scale - 1) > 0.005 and not entry.fit:
            cause = f"Its size is {size_in_mm(*page.insert[:2])}, so it is scaled to {scale:.0%}."
            yield Breach(cause, "", False)
        if page.is_coloured and not self.colour:
            mend = f"Save the PDF in greys, set 'ink: colour', or {AS_PICTURE}."
            yield Breach("It is in colour, and the book is in black ink.", mend, True)
        if page.annotations - {"Link"}:
            cause = "It has annotations (comments, stamps or form fields), which are not printed."
            yield Breach(cause, "Remove them, or print it to a new PDF.", is_strict)
        elif page.annotations:
            yield Breach("Its link annotations are left out.", "", False)
        max_ink = printer.max_ink if printer else None
        limits = Limits(
            drawing.min_line,
            drawing.min_type,
            not self.colour,
            is_strict,
            max_ink,
            is_strict and self.colour,
        )
        for check, cause in check_insert(page.insert, scale, limits, LEAST_DPI):
            is_told = check == "colour" and page.is_coloured and not self.colour
            if not is_told and (is_strict or check not in ("colour", "pdfx", "text")):
                mend = MENDS[check].format(inks="CMYK" if self.colour else "greys")
                if scale < 1 and check in ("line", "type"):
                    mend += f" The page is reduced to {scale:.0%}."
                yield Breach(cause, mend, is_strict or check == "file")

    def of_margins(self, entry: PageEntry, page: "ReadPage", number: int) -> list[Breach]:
        if not page.ink:
            return []
        margins, (width, height) = self.frame.margins, self.frame.trim
        (left, right), outer = margins.sides(number), margins.outer
        ink = page.ink.moved((width - page.insert.width) / 2, (height - page.insert.height) / 2)
        sides = {
            "left": (ink.x, left),
            "right": (width - ink.right, right),
            "top": (ink.y, outer),
            "bottom": (height - ink.bottom, outer),
        }
        crossed = [
            f"{side} ({need / MM:.1f} mm)"
            for side, (clear, need) in sides.items()
            if clear < need - MARGIN_TOLERANCE
        ]
        cause = f"There is ink in the margin at the {listed(crossed, 'and')}."
        mend = f"Move it further in, or {fit_advice(entry)}."
        return [Breach(cause, mend, bool(self.printer))] if crossed else []

    def of_picture(self, part: "PicturePage") -> Iterator[Breach]:
        room = self.frame.body() if part.title else self.frame.live()
        picture = part.artwork(room.width, room.height)
        dpi, wanted = dpi_at(picture, picture.width), SHARP_DPI if self.printer else LEAST_DPI
        if dpi < wanted - 1:
            pixels = ceil(picture.width / 72 * wanted)
            yield Breach(
                f"It is coarse: {dpi:.0f} dpi at {picture.width / MM:.0f} mm wide.",
                f"Use one at least {pixels:,} pixels wide.",
                bool(self.printer) and dpi < LEAST_DPI,
            )


def size_in_mm(width: float, height: float) -> str:
    return f"{width / MM:.0f} × {height / MM:.0f} mm"


def fit_advice(entry: PageEntry) -> str:
    if entry.model_fields_set - {"file"}:
        return "give it 'fit: true'"
    name = f'"{entry.file}"' if {*entry.file} & {*",[]{}#:"} else entry.file
    return f"list it as {{file: {name}, fit: true}}"
