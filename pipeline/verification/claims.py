"""What a manifest claims, turned into places to look and limits to hold the files to."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.book.model import Listing, Margins
from pipeline.book.style import CaptionOptions
from pipeline.figure import Box, length_text
from pipeline.formats.manifest import built_file
from pipeline.locales import words_in
from pipeline.printers import PrintJob, make_printer
from pipeline.puzzles.model import DrawingOptions, Puzzle, Record
from pipeline.puzzles.records import from_record
from pipeline.render.pdf import Press
from pipeline.verification.cards import Claim
from pipeline.verification.pages import PageClaim, StyleSnapshot
from pipeline.verification.report import Fault
from pipeline.verification.structure import Limits

Edges = tuple[float, ...]
TOLERANCE = 0.03


class FileClaim(NamedTuple):
    path: Path
    pages: int
    trim: tuple[float, float]
    press: Press | None
    limits: Limits

    def trim_box(self, page: int) -> Box:
        press = self.press or Press("")
        return Box(press.slug + press.bleeds(page)[0], press.slug + press.bleed, *self.trim)

    def bleed_box(self, page: int) -> Box:
        press = self.press or Press("")
        return Box(
            press.slug,
            press.slug,
            self.trim[0] + sum(press.bleeds(page)),
            self.trim[1] + 2 * press.bleed,
        )

    def boxes(self, page: int) -> tuple[tuple[float, float], Edges | None, Edges | None]:
        """The media's size, then the edges of the trim and of the bleed."""
        trim, bleed = self.trim_box(page), self.bleed_box(page)
        media = (bleed.right + bleed.x, bleed.bottom + bleed.y)
        if not self.press:
            return media, None, None
        return (
            media,
            (trim.x, trim.y, trim.right, trim.bottom),
            (bleed.x, bleed.y, bleed.right, bleed.bottom),
        )


class Claims:
    """Everything is read here, so that a damaged manifest fails at once."""

    def __init__(self, folder: Path, manifest: Record) -> None:
        self.manifest, self.pack = manifest, manifest.get("class") or {}
        self.records = sorted(manifest["puzzles"], key=lambda record: record["page"])
        self.press = Press(**manifest["press"]) if manifest["press"] else None
        self.margins, options = Margins(**manifest["margins"]), DrawingOptions(**manifest["look"])
        width, height = map(float, manifest["trim"])
        pages, shown = int(manifest["pages"]), manifest["shown"]
        self.printer = None
        if manifest["print"] is not None:
            self.printer = make_printer(PrintJob(**manifest["print"]), (width, height))
            options = options._replace(
                min_line=max(options.min_line, self.printer.min_line),
                min_type=max(options.min_type, self.printer.min_type),
            )
        language = words_in(manifest["language"]).language
        captions = CaptionOptions(shown["level"], shown["id"], shown["minutes"], manifest["player"])
        self.setting = StyleSnapshot(language, options, captions)
        limits = Limits(options.min_line, options.min_type, True, bool(self.press))
        self.interior = FileClaim(
            built_file(folder, manifest["pdf"]), pages, (width, height), self.press, limits
        )
        self.answers, self.answers_setting, self.files = (
            self.interior,
            self.setting,
            [self.interior],
        )
        if self.pack:
            self.answers = self.interior._replace(
                path=built_file(folder, self.pack["key"]), pages=int(self.pack["key_pages"])
            )
            self.answers_setting = self.setting._replace(captions=CaptionOptions())
            self.files.append(self.answers)
        if self.press and self.printer:
            size = (2 * width + (self.printer.spine(pages) or 0), height)
            press = self.press._replace(bleed=self.printer.bleed, bleed_inside=True)
            limits = Limits(
                self.printer.min_line, self.printer.min_type, False, True, self.printer.max_ink
            )
            self.files.append(
                FileClaim(built_file(folder, manifest["cover"]["pdf"]), 1, size, press, limits)
            )
        self.solution_pages([None] * len(self.records))
        self.puzzle_pages()

    def _page(self, file: FileClaim, number: int) -> PageClaim:
        if not 1 <= number <= file.pages:
            raise IndexError(number)
        trim, (left, right), outer = (
            file.trim_box(number),
            self.margins.sides(number),
            self.margins.outer,
        )
        live = Box(
            trim.x + left, trim.y + outer, trim.width - left - right, trim.height - 2 * outer
        )
        claim = PageClaim(number, file.bleed_box(number), live)
        if file is self.interior:
            if folio := self.manifest["folios"].get(str(number)):
                claim.texts.append(("page number", Box(*folio).inset(-2), str(number)))
            for row in self.manifest["contents"]:
                if row["on_page"] == number:
                    claim.texts.append(
                        (
                            f"page given for '{row['title']}'",
                            Box(*row["number_box"]),
                            str(row["page"]),
                        )
                    )
        return claim

    def puzzle_pages(self) -> list[PageClaim]:
        """All the interior's pages but those of the solutions."""
        later = set() if self.pack else {record["solution_page"] for record in self.records}
        numbers = {*range(1, self.interior.pages + 1)} - later | {
            record["page"] for record in self.records
        }
        pages = {number: self._page(self.interior, number) for number in sorted(numbers)}
        for record in self.records:
            other = 0 if self.pack else record["solution_page"]
            code = Box(*record["code"]) if "code" in record else None
            claim = Claim(
                _listing(record), Box(*record["box"]), Box(*record["card"]), False, other, code=code
            )
            pages[record["page"]].cards.append(claim)
        return list(pages.values())

    def solution_pages(self, read: Sequence[Puzzle | None]) -> list[PageClaim]:
        """Each printed solution is held to the puzzle as it was read, where it could be."""
        pages: dict[int, PageClaim] = {}
        for record, puzzle in zip(self.records, read, strict=True):
            number, listing = record["solution_page"], _listing(record)
            page = pages.get(number) or pages.setdefault(number, self._page(self.answers, number))
            other, label = (
                (0, record["key_label"])
                if self.pack
                else (record["page"], self.manifest["solution_label"])
            )
            boxes = Box(*record["solution_box"]), Box(*record["solution_card"])
            claim = Claim(
                listing._replace(puzzle=puzzle or listing.puzzle), *boxes, True, other, label
            )
            if claim not in page.cards:
                page.cards.append(claim)
        return list(pages.values())

    def check_figures(self) -> Iterator[Fault]:
        """The pages are held to these margins, so the margins must be the printer's or wider."""
        printer, pages, name = self.printer, self.interior.pages, self.interior.path.name
        if printer is None:
            return
        if not printer.min_pages <= pages <= printer.max_pages or pages % printer.multiple(pages):
            rule = (
                f"{printer.min_pages} to {printer.max_pages} pages,"
                f" in multiples of {printer.multiple(pages)}"
            )
            yield Fault("pages", f"{printer.name} takes {rule}; there are {pages}.", name)
        for side, have, need in (
            ("outer", self.margins.outer, printer.margin),
            ("inside", self.margins.gutter, printer.gutter(pages)),
        ):
            if have < need - TOLERANCE:
                yield Fault(
                    "margin", f"{printer.name} needs an {side} margin of {length_text(need)}.", name
                )


def _listing(record: Record) -> Listing:
    return Listing(
        from_record(record),
        int(record["number"]),
        record.get("symbols", "digits"),
        record.get("note", ""),
    )
