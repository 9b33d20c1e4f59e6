"""The parts that the publisher's files become, and the printer's rules that they must meet."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from pipeline.book.blocks import scaled_into
from pipeline.book.frame import Frame
from pipeline.book.pagination import Pagination
from pipeline.book.parts import Part
from pipeline.config.matter import all_entries
from pipeline.config.page_entries import SUFFIXES, PageEntry
from pipeline.config.plan import Config
from pipeline.errors import InputError, Keys, Problem, listed, refuse
from pipeline.figure import MM, Box, Group, Insert
from pipeline.files import read_bytes
from pipeline.pictures import dpi_at, load_picture, picture_notes
from pipeline.printers import Printer
from pipeline.products.own.files import (
    MAX_MEGABYTES,
    SHARP_DPI,
    copyright_text,
    naming,
    path_of,
    read_prose,
)

if TYPE_CHECKING:
    from pipeline.book.parts.own import PdfSheet, PicturePage
    from pipeline.render.inserts import ReadPage

LEAST_DPI = 150
MARGIN_TOLERANCE = 0.6  # points: one of the pixels that the ink is found by
SAME_SIZE = 1.0  # points
LIKE_SHAPE = 1.2  # one page's proportions over another's, up to which it is fitted unasked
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


class _Breach(NamedTuple):
    cause: str
    mend: str
    is_refused: bool


class OwnPages:
    """With no printer, a page that breaks a printer's rule gets a note, and is not refused."""

    def __init__(self, config: Config, printer: Printer | None, *, colour: bool) -> None:
        self.config, self.printer, self.colour = config, printer, colour
        self.trim = printer.trim if printer else config.settings.page.size
        self.parts: dict[Keys, Part] = {}
        self._pictures: list[tuple[Keys, str, PicturePage]] = []
        self.notes: list[Problem] = []
        self._read: dict[int, tuple[Keys, PageEntry, ReadPage]] = {}  # by the identity of inserts
        problems: list[Problem] = []
        for keys, entry in all_entries(config.settings):
            try:
                if entry.kind in SUFFIXES:
                    self.parts[keys] = self._part(keys, entry)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(*problems)
        self.copyright = copyright_text(config, colour=colour)
        self.notes += self.copyright.notes if self.copyright else ()

    def _part(self, keys: Keys, entry: PageEntry) -> Part:
        from pipeline.book.parts.own import PdfPages, PicturePage, ProsePages

        path = path_of(self.config, entry.file)
        if entry.kind == "prose":
            prose = read_prose(self.config, keys, entry.file, colour=self.colour)
            self.notes += prose.notes
            return ProsePages(prose, entry.title)
        with naming(self.config, keys, path):
            if entry.kind == "picture":
                self.notes += [self.config.source.problem(keys, n) for n in picture_notes(path)]
                figure = load_picture(path, colour=self.colour)
                picture = PicturePage(partial(scaled_into, figure), entry.title)
                self._pictures.append((keys, entry.file, picture))
                return picture
            from pipeline.render.inserts import read_pdf

            data = read_bytes(path, MAX_MEGABYTES)
            pages, was_repaired = read_pdf(data, entry.pages, for_press=bool(self.printer))
            sheets = [self._sheet(keys, entry, page) for page in pages]
        if was_repaired:
            cause = f"{path}: This PDF is damaged, and was read as far as could be."
            self.notes.append(self.config.source.problem(keys, cause, "Check its pages."))
        return PdfPages(sheets, entry.title)

    def _sheet(self, keys: Keys, entry: PageEntry, page: "ReadPage") -> "PdfSheet":
        from pipeline.book.parts.own import PdfSheet

        insert, (width, height) = Insert(*page.insert), self.trim  # a file may be listed twice
        self._read[id(insert)] = keys, entry, page
        is_same = max(abs(insert.width - width), abs(insert.height - height)) <= SAME_SIZE
        if not (is_same or entry.fit):
            shape = insert.width / insert.height * height / width
            if entry.fit is False or max(shape, 1 / shape) > LIKE_SHAPE:
                raise refuse(
                    f"Page {page.number} is {_size(*insert[:2])}, not {_size(*self.trim)}.",
                    f"Save it at the book's size, or {_to_fit(entry)}.",
                )
        return PdfSheet(insert, page.ink, bool(entry.fit) or not is_same)

    def check(self, pagination: Pagination) -> list[str]:
        """Raises every breach at once, or gives the notes."""
        frame, found = pagination.frame, dict[tuple[Keys, str, _Breach], list[int]]()
        for number, page in enumerate(pagination.pages, 1):
            for group in page.items[:1]:
                if isinstance(group, Group) and group.items and id(group.items[0]) in self._read:
                    keys, entry, read = self._read[id(group.items[0])]
                    breaches = [*self._breaches(entry, read, group.scale, frame)]
                    breaches += self._in_margin(entry, read, frame, number) if page.on_trim else []
                    for breach in breaches:
                        found.setdefault((keys, entry.file, breach), []).append(read.number)
        for keys, name, part in self._pictures:
            found |= {(keys, name, each): [] for each in self._coarse(part, frame)}
        problems: dict[bool, list[Problem]] = {True: [], False: list(self.notes)}
        for (keys, name, (cause, mend, is_refused)), numbers in found.items():
            where = f", page{'s' * (len(numbers) > 1)} {listed(numbers, 'and')}" * bool(numbers)
            cause = f"{path_of(self.config, name)}{where}: {cause}"
            problems[is_refused].append(self.config.source.problem(keys, cause, mend))
        if problems[True]:
            raise InputError(*problems[True])
        return list(dict.fromkeys(map(str, problems[False])))

    def _breaches(
        self, entry: PageEntry, page: "ReadPage", scale: float, frame: Frame
    ) -> Iterator[_Breach]:
        from pipeline.verification.inserts import check_insert
        from pipeline.verification.structure import Limits

        printer, drawing, is_strict = self.printer, frame.style.drawing, bool(self.printer)
        if abs(scale - 1) > 0.005 and not entry.fit:
            cause = f"Its size is {_size(*page.insert[:2])}, so it is scaled to {scale:.0%}."
            yield _Breach(cause, "", False)
        if page.is_coloured and not self.colour:
            mend = f"Save the PDF in greys, set 'ink: colour', or {AS_PICTURE}."
            yield _Breach("It is in colour, and the book is in black ink.", mend, True)
        if page.annotations - {"Link"}:
            cause = "It has annotations (comments, stamps or form fields), which are not printed."
            yield _Breach(cause, "Remove them, or print it to a new PDF.", is_strict)
        elif page.annotations:
            yield _Breach("Its link annotations are left out.", "", False)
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
                yield _Breach(cause, mend, is_strict or check == "file")

    def _in_margin(
        self, entry: PageEntry, page: "ReadPage", frame: Frame, number: int
    ) -> list[_Breach]:
        (left, right), outer, (width, height) = (
            frame.margins.sides(number),
            frame.margins.outer,
            self.trim,
        )
        if not page.ink:
            return []
        ink: Box = page.ink.moved(
            (width - page.insert.width) / 2, (height - page.insert.height) / 2
        )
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
        mend = f"Move it further in, or {_to_fit(entry)}."
        return [_Breach(cause, mend, bool(self.printer))] if crossed else []

    def _coarse(self, part: "PicturePage", frame: Frame) -> Iterator[_Breach]:
        picture = part.artwork(*(frame.body() if part.title else frame.live())[2:])
        dpi, wanted = dpi_at(picture, picture.width), SHARP_DPI if self.printer else LEAST_DPI
        if dpi < wanted - 1:
            pixels = ceil(picture.width / 72 * wanted)
            yield _Breach(
                f"It is coarse: {dpi:.0f} dpi at {picture.width / MM:.0f} mm wide.",
                f"Use one at least {pixels:,} pixels wide.",
                bool(self.printer) and dpi < LEAST_DPI,
            )


def _size(width: float, height: float) -> str:
    return f"{width / MM:.0f} × {height / MM:.0f} mm"


def _to_fit(entry: PageEntry) -> str:
    if entry.model_fields_set - {"file"}:
        return "give it 'fit: true'"
    name = f'"{entry.file}"' if {*entry.file} & {*",[]{}#:"} else entry.file
    return f"list it as {{file: {name}, fit: true}}"
