"""Checks a run of pages: their cards, their words, their margins and all their ink."""

from collections import deque
from collections.abc import Iterator, Sequence
from statistics import median
from typing import Any, NamedTuple

import pypdfium2 as pdfium

from pipeline.book.labels import CODE, labelled_code, labelled_grid, labelled_ids, refilled
from pipeline.book.style import Style
from pipeline.errors import quoted
from pipeline.figure import MM, Box, Figure, Group, Item, Picture, Placer, Point, Text, placed
from pipeline.puzzles.model import Puzzle
from pipeline.render.pdf import to_draft
from pipeline.render.separation import separated
from pipeline.text.fonts import RENDER_LOCK
from pipeline.verification.cards import card_captions, figure_area, read_card
from pipeline.verification.claims import CardClaim, FileClaim, PageClaim, StyleSnapshot
from pipeline.verification.objects import all_text, glyphs_of, without_marked
from pipeline.verification.pixels import FAINT, Memory, differences, raster, reused_memory
from pipeline.verification.report import Fault, Finding
from pipeline.verification.sameness import copied_pages
from pipeline.verification.scan import PageScan, holds, is_same_text, misread, squeezed

MAX_SHIFT = 0.75  # points by which a whole page may have moved
SHIFT_SAMPLES = 25
OPEN_PAGES = 3


class PageResult(NamedTuple):
    faults: list[Fault]
    puzzles: list[Puzzle | None]  # as read, for each card that is not a solution
    blank: bool


def check_pages(
    file: FileClaim, snapshot: StyleSnapshot, claims: Sequence[PageClaim]
) -> list[PageResult]:
    style, path, colour = snapshot.style(), file.path, not file.limits.black_only
    styles = [style.enlarged if claim.number in file.large else style for claim in claims]
    drawings = list(map(_drawing, claims, styles))
    if file.press and colour:
        limit = file.press.max_ink
        drawings = [each._replace(items=separated(each.items, limit)) for each in drawings]
    fresh = to_draft(drawings, style.fonts)
    copies = copied_pages(path, file.pages, [claim.number for claim in claims], fresh)
    results, for_pages, for_drawings = [], reused_memory(), reused_memory()
    with RENDER_LOCK, pdfium.PdfDocument(path) as document, pdfium.PdfDocument(fresh) as drawn:
        # PDFium forgets a font, and the glyphs that it has rendered, once no open page uses it.
        recent: deque[Any] = deque(maxlen=OPEN_PAGES)
        for index, claim in enumerate(claims):
            page, drawing = document[claim.number - 1], drawn[index]
            recent.append((page, drawing))
            read = _Page(file, claim, styles[index], page, for_pages)
            results.append(read.check(drawing, for_drawings, is_copy=claim.number in copies))
    return results


def _drawing(claim: PageClaim, style: Style) -> Figure:
    """How the page should look. With no recording, only its grids and codes are known."""
    if claim.recorded:
        return claim.recorded._replace(items=refilled(claim.recorded.items, claim.puzzles, style))
    items: list[Item] = []
    for card in claim.cards:
        puzzle, options = card.listing.puzzle, style.drawing_with(card.listing.symbols)
        items.append(
            labelled_grid(puzzle, card.box.width, options, solved=card.solved).at(*card.box[:2])
        )
        if card.code:
            items.append(
                labelled_code(card_captions(card, puzzle, style).address).at(*card.code[:2])
            )
    return Figure(
        claim.paper.right + claim.paper.x, claim.paper.bottom + claim.paper.y, tuple(items)
    )


class _Page:
    def __init__(
        self, file: FileClaim, claim: PageClaim, style: Style, page: Any, memory: Memory
    ) -> None:
        self.file, self.claim, self.style, self.page = file.path.name, claim, style, page
        self.limits = file.limits_on(claim.number)
        self.scan = PageScan(page, colour=not self.limits.black_only, memory=memory)
        self.placed = list(placed(claim.recorded.items)) if claim.recorded else []

    def check(self, drawing: Any, memory: Memory, *, is_copy: bool) -> PageResult:
        claim, scan = self.claim, self.scan
        readings = [read_card(scan, card, self.style, self.limits) for card in claim.cards]
        own = [reading.findings for reading in readings]
        loose = [*self._check_margins(), *self._check_texts()]
        if claim.recorded:
            loose += self._check_labels(claim.recorded)
            with without_marked(drawing):
                for card, findings in zip(claim.cards, own, strict=True):
                    findings += _check_clear(drawing, card)
        for index, finding in () if is_copy else self._check_ink(drawing, memory):
            findings = loose if index is None else own[index]
            if index is None or not findings:
                findings.append(finding)
        if claim.recorded and not (loose or any(own)):
            loose += self._check_words(drawing)
        faults = [Fault(*finding, self.file, claim.number) for finding in dict.fromkeys(loose)]
        for card, findings in zip(claim.cards, own, strict=True):
            faults += [
                Fault(*each, self.file, claim.number, card.listing.puzzle.id) for each in findings
            ]
        pairs = zip(claim.cards, readings, strict=True)
        blank = not scan.glyphs and not scan.has_ink(scan.pixels(claim.paper.inset(1)))
        return PageResult(
            faults, [reading.puzzle for card, reading in pairs if not card.solved], blank
        )

    def _check_margins(self) -> Iterator[Finding]:
        if self.claim.live:
            left, top, right, bottom = self.scan.pixels(self.claim.paper.inset(1))
            x1, y1, x2, y2 = self.scan.pixels(self.claim.live)
            across = (left, top, right, y1), (left, y2, right, bottom)
            if any(map(self.scan.has_ink, (*across, (left, y1, x1, y2), (x2, y1, right, y2)))):
                yield "margin", "There is ink in the margin."

    def _check_texts(self) -> Iterator[Finding]:
        is_loose = any(not each.box for each in self.claim.texts)
        whole = self.scan.text(self.claim.paper) if is_loose else ""
        for what, text, box in self.claim.texts:
            wanted = squeezed(text)
            if box and not is_same_text(printed := self.scan.text(box), wanted):
                yield "reference", f"The {what} should be {text}, but reads {quoted(printed)}."
            elif not box and not holds(whole, wanted):
                yield "reference", f"The {what}, {quoted(text)}, is not on the page."

    def _check_labels(self, recorded: Figure) -> Iterator[Finding]:
        """The recording must draw the manifest's puzzles, with their own numbers and codes."""
        for puzzle_id in labelled_ids(recorded.items):
            if puzzle_id not in self.claim.puzzles:
                yield "manifest", f"Puzzle {puzzle_id} is on the page, but not in the manifest."
        texts = [
            (squeezed(item.text), place(item.x, item.y))
            for item, place in self.placed
            if isinstance(item, Text)
        ]
        labels = {item.label for item, _ in self.placed if isinstance(item, Group)}
        for card in self.claim.cards:
            captions = card_captions(card, puzzle := card.listing.puzzle, self.style)
            if card.code and (CODE, captions.address) not in labels:
                yield "reference", f"The QR code does not lead to {puzzle.id}."
            for text in filter(None, (captions.number, captions.reference) if card.card else ()):
                wanted = squeezed(text)
                if not any(self._is_on(card, point) for own, point in texts if own == wanted):
                    yield "reference", f"Puzzle {puzzle.id} lacks the caption {quoted(text)}."

    def _check_ink(self, drawing: Any, memory: Memory) -> Iterator[tuple[int | None, Finding]]:
        """The first spot that differs in each card, and the first outside them."""
        claim, seen = self.claim, set[int | None]()
        pictures = list(_pictures(self.placed))
        for spot in differences(
            (self.page, drawing), self.scan.shown, lambda: self._shift(drawing), pictures, memory
        ):
            holders = (
                index for index, card in enumerate(claim.cards) if self._is_on(card, spot.centre)
            )
            index = next(holders, None)
            if index not in seen and (claim.recorded or index is not None):
                seen.add(index)
                where = f"{spot.x / MM:.0f} mm across and {spot.y / MM:.0f} mm down"
                yield index, ("visible", f"Something is painted over, added or missing, {where}.")
            if len(seen) > len(claim.cards):
                return

    def _is_on(self, card: CardClaim, point: Point) -> bool:
        areas = (figure_area(card), card.code, card.card if self.claim.recorded else None)
        return any(area.inset(-2).holds(*point) for area in areas if area)

    def _shift(self, drawing: Any) -> Point:
        """How far the page has moved as a whole, going by its characters."""
        moves = [
            (found.x - glyph.x, found.y - glyph.y)
            for glyph in glyphs_of(drawing.get_textpage(), self.scan.height)[:SHIFT_SAMPLES]
            for found in self.scan.within(Box(glyph.x, glyph.y, 0, 0).inset(-MAX_SHIFT))
            if found.char == glyph.char
        ]
        return (median(x for x, _ in moves), median(y for _, y in moves)) if moves else (0, 0)

    def _check_words(self, drawing: Any) -> Iterator[Finding]:
        """Text that does not show, and text that shows but reads as something else."""
        texts = self.scan.text_page, drawing.get_textpage()
        if odd := misread(*(squeezed(all_text(text)) for text in texts)):
            yield "text", f"The page's text is not what it shows: {quoted(odd)} differs."


def _check_clear(surround: Any, card: CardClaim) -> Iterator[Finding]:
    greys = raster(surround, figure_area(card).inset(1), 1).pixels
    if greys != greys[:1] * len(greys) and max(greys) - min(greys) > FAINT:
        yield "visible", "Something else on the page runs into the grid."


def _pictures(items: list[tuple[Item, Placer]]) -> Iterator[Box]:
    for item, place in items:
        if isinstance(item, Picture):
            box = item.box
            xs, ys = zip(
                *(place(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)), strict=True
            )
            yield Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
