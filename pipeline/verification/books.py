"""The claims of a book, a class pack or a printer's package."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from pipeline.book.labels import labelled_ids
from pipeline.book.model import Listing, Margins
from pipeline.book.style import CaptionOptions
from pipeline.figure import Box, length_text
from pipeline.formats.manifest import built_file
from pipeline.printers import MAX_BLANK_RUN, PrintJob, make_printer
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Puzzle, Record
from pipeline.puzzles.records import from_record
from pipeline.render.needs import has_inserts
from pipeline.render.press import Press
from pipeline.render.recording import Recording, replay
from pipeline.verification.claims import (
    CardClaim,
    FileClaim,
    PageClaim,
    Proof,
    TextClaim,
    has_shapes,
    is_black_only,
    snapshot_of,
)
from pipeline.verification.inspector import Limits
from pipeline.verification.report import Fault

TOLERANCE = 0.03


class BookClaims:
    """Everything is read here, so that a damaged manifest fails at once."""

    def __init__(self, folder: Path, manifest: Record) -> None:
        self.folder, self.manifest, self.pack = folder, manifest, manifest.get("class") or {}
        self.records = sorted(manifest["puzzles"], key=lambda record: record["page"])
        self.listings = [_listing(record) for record in self.records]
        self.puzzles = {listing.puzzle.id: listing.puzzle for listing in self.listings}
        self.is_recorded = "recording" in manifest
        self.recording = replay(manifest["recording"]) if self.is_recorded else Recording({}, "")
        self.style = snapshot_of(manifest, self.recording.fonts)
        self.margins = Margins(**manifest["margins"])
        width, height = map(float, manifest["trim"])
        job = manifest["print"]
        self.printer = None if job is None else make_printer(PrintJob(**job), (width, height))
        press = Press(**manifest["press"]) if manifest["press"] else None
        path, pages = built_file(folder, manifest["pdf"]), int(manifest["pages"])
        figures = self.recording.files.get(path.name, ())
        self.has_front = bool(manifest.get("front_cover")) and not press
        self.black_only = is_black_only(manifest, self.style, figures[self.has_front :])
        self.inserts = ("printed" if self.printer else "free") if has_inserts(figures) else ""
        self.interior = FileClaim(
            path,
            pages,
            (width, height),
            press,
            self._limits(bool(press)),
            self.has_front,
            frozenset(map(int, self.pack.get("turned_pages", ()))),
            frozenset(int(each["page"]) for each in self.records if each.get("large_print")),
        )
        self.proofs = [*self._with_cards(), *self._cover()]
        done = {proof.file.path.name for proof in self.proofs}
        self.proofs += [self._other(name) for name in self.recording.files if name not in done]

    def _limits(self, for_press: bool) -> Limits:
        own, printer = self.style.drawing, self.printer or self.style.drawing
        least = max(own.min_line, printer.min_line), max(own.min_type, printer.min_type)
        max_ink = self.printer.max_ink if self.printer else None
        return Limits(
            *least,
            self.black_only,
            for_press,
            max_ink,
            black_plate=for_press and not self.black_only,
            hidden_text=not self.is_recorded and any(map(has_shapes, self.listings)),
            inserts=self.inserts,
        )

    def _inserted(self, file: FileClaim) -> set[int]:
        """The pages that come from the publisher's PDFs."""
        figures = self.recording.files.get(file.path.name, ()) if self.inserts else ()
        return {number for number, figure in enumerate(figures, 1) if has_inserts([figure])}

    def _pages(self, file: FileClaim, margins: Margins | None = None) -> list[PageClaim]:
        recorded = self.recording.files[file.path.name] if self.is_recorded else [None] * file.pages
        pages, inserted = [], self._inserted(file)
        for number, figure in zip(range(1, file.pages + 1), recorded, strict=True):
            page = PageClaim(number, figure, file.bleed_box(number))
            is_free = self.inserts == "free" and number in inserted
            if margins and not (is_free or (file.has_front and number == 1)):
                trim, (left, right) = file.trim_box(number), margins.sides(number)
                across, down = trim.width - left - right, trim.height - 2 * margins.outer
                page.live = Box(trim.x + left, trim.y + margins.outer, across, down)
            ids = labelled_ids(figure.items) if figure else ()
            page.puzzles = {each: self.puzzles[each] for each in ids if each in self.puzzles}
            pages.append(page)
        return pages

    def _with_cards(self) -> list[Proof]:
        interior = answers = Proof(
            self.interior, self.style, self._pages(self.interior, self.margins)
        )
        if self.pack:
            path, length = built_file(self.folder, self.pack["key"]), int(self.pack["key_pages"])
            width, height = map(float, self.pack.get("key_trim", self.interior.trim))
            key = FileClaim(path, length, (width, height), None, self.interior.limits)
            answers = Proof(
                key, self.style._replace(captions=CaptionOptions()), self._pages(key, self.margins)
            )
        for record, listing in zip(self.records, self.listings, strict=True):
            page = page_at(interior, record["page"])
            other = 0 if self.pack else record["solution_page"]
            page.cards.append(card_claim(listing, record, other))
            if record.get("pupil"):
                page.texts.append(TextClaim("pupil's name", record["pupil"]))
        self._add_solutions(answers)
        add_references(interior, self.manifest, self._inserted(self.interior))
        return [interior, answers] if self.pack else [interior]

    def _add_solutions(self, proof: Proof) -> None:
        named: set[tuple[int, int]] = set()
        for record, listing in zip(self.records, self.listings, strict=True):
            page = page_at(proof, record["solution_page"])
            label = record["key_label"] if self.pack else self.manifest["solution_label"]
            if self.pack and self.is_recorded:  # a row of the key has its label once
                label = "" if (row := (_sheet(record), page.number)) in named else label
                named.add(row)
            boxes = Box(*record["solution_box"]), Box(*record["solution_card"])
            card = CardClaim(listing, *boxes, True, 0 if self.pack else record["page"], label)
            if card not in page.cards:
                page.cards.append(card)

    def _cover(self) -> list[Proof]:
        printer, (_, pages, (width, height), press, *_) = self.printer, self.interior
        if not (press and printer):
            return []
        file = FileClaim(
            built_file(self.folder, self.manifest["cover"]["pdf"]),
            1,
            (2 * width + (printer.spine(pages) or 0), height),
            press._replace(bleed=printer.bleed, bleed_inside=True),
            Limits(
                printer.min_line,
                printer.min_type,
                black_only=False,
                for_press=True,
                max_ink=printer.max_ink,
                hidden_text=self.interior.limits.hidden_text,
            ),
        )
        return [Proof(file, self.style, self._pages(file))]

    def _other(self, name: str) -> Proof:
        """A booklet or a job ticket."""
        figures = self.recording.files[name]
        black_only = self.black_only and not self.has_front
        limits = Limits(0, 0, black_only, for_press=False, inserts=self.inserts)
        file = FileClaim(built_file(self.folder, name), len(figures), figures[0][:2], None, limits)
        return Proof(file, self.style, self._pages(file))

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
                cause = f"{printer.name} needs an {side} margin of {length_text(need)}."
                yield Fault("margin", cause, name)

    def check_order(self, read: Sequence[Puzzle | None]) -> Iterator[Fault]:
        """In a class pack every sheet numbers from 1, and may have the same puzzles on purpose."""
        seen: dict[tuple[int, int], int] = {}
        pairs = zip(self.records, read, strict=True)
        for sheet, run in groupby(pairs, lambda pair: _sheet(pair[0]) if self.pack else 0):
            for number, (record, puzzle) in enumerate(run, 1):
                place = self.interior.path.name, record["page"], record["id"]
                if record["number"] != number:
                    says = f"This is puzzle {number} in order, but is numbered {record['number']}."
                    yield Fault("number", says, *place)
                if puzzle:
                    may_recur = self.pack.get("puzzles") == "same"
                    key = sheet if may_recur else 0, repeat_key(puzzle.board)
                    if key in seen:
                        yield Fault("repeat", f"It repeats a puzzle on page {seen[key]}.", *place)
                    seen.setdefault(key, record["page"])

    def check_blanks(self, blanks: set[int]) -> Iterator[Fault]:
        name, last, printer = self.interior.path.name, self.interior.pages, self.printer
        if printer and printer.last_page_blank and last not in blanks:
            yield Fault("pages", f"{printer.name} needs the last page blank.", name, last)
        for page in sorted(blanks):
            if page - 1 not in blanks and blanks >= {*range(page, page + MAX_BLANK_RUN + 1)}:
                cause = f"More than {MAX_BLANK_RUN} pages in a row are blank."
                yield Fault("pages", cause, name, page)


def card_claim(listing: Listing, record: Record, other_page: int) -> CardClaim:
    code = Box(*record["code"]) if "code" in record else None
    boxes = Box(*record["box"]), Box(*record["card"])
    return CardClaim(listing, *boxes, False, other_page, code=code)


def add_references(proof: Proof, record: Record, inserted: set[int]) -> None:
    """The page numbers, and the lines of the contents."""
    for number, box in record["folios"].items():
        page_at(proof, int(number)).texts.append(
            TextClaim("page number", number, Box(*box).inset(-2))
        )
    for row in record["contents"]:
        what, title = f"page given for '{row['title']}'", str(row["title"])
        page_at(proof, row["on_page"]).texts.append(
            TextClaim(what, str(row["page"]), Box(*row["number_box"]))
        )
        if row["page"] not in inserted:  # the title of such a page is not printed on it
            page_at(proof, row["page"]).texts.append(TextClaim("heading in the contents", title))


def page_at(proof: Proof, number: int) -> PageClaim:
    if number < 1:
        raise IndexError(number)
    return proof.pages[number - 1]


def _sheet(record: Record) -> int:
    """In a class pack. A sheet is a page, unless the record says otherwise."""
    return int(record.get("sheet") or record["page"])


def _listing(record: Record) -> Listing:
    symbols, note = record.get("symbols", "digits"), record.get("note", "")
    return Listing(
        from_record(record), int(record["number"]), symbols, note, issue=record.get("issue", "")
    )
