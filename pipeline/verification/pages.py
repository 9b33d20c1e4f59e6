"""Checks a run of pages: their cards, their pixels, their margins and their page numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
from PIL import Image, ImageChops, ImageFilter

from pipeline.book.style import CaptionOptions, Style
from pipeline.errors import quoted
from pipeline.figure import MM, Box, Figure, Page
from pipeline.locales import words_in
from pipeline.puzzles.model import DrawingOptions, Puzzle
from pipeline.render.pdf import Info, to_pdf
from pipeline.text.fonts import RENDER_LOCK
from pipeline.verification.cards import Claim, Finding, Reading, read_card
from pipeline.verification.report import Fault
from pipeline.verification.scan import SCALE, PageScan, render

DIFFERENT = [255 * (step > 110) for step in range(256)]
STRAY_PIXELS = 3
PRINTED_ID = re.compile(r"[a-z]?\d{1,2}-\d-[2-9a-z]{7}")


class StyleSnapshot(NamedTuple):
    """A style as plain values, which can be sent to a worker."""

    language: str
    drawing: DrawingOptions
    captions: CaptionOptions

    def style(self) -> Style:
        return Style(words_in(self.language), drawing=self.drawing, captions=self.captions)


@dataclass
class PageClaim:
    number: int
    paper: Box  # the trim and the bleed; crop marks lie outside it
    live: Box
    cards: list[Claim] = field(default_factory=list)
    texts: list[tuple[str, Box, str]] = field(default_factory=list)  # what, where, and its text


class PageResult(NamedTuple):
    faults: list[Fault]
    puzzles: list[Puzzle | None]
    blank: bool


def check_pages(
    path: Path, setting: StyleSnapshot, claims: Sequence[PageClaim]
) -> list[PageResult]:
    style = setting.style()
    with RENDER_LOCK, pdfium.PdfDocument(path) as document:
        scans = [PageScan(document[claim.number - 1]) for claim in claims]
        readings = [
            [read_card(scan, card, style) for card in claim.cards]
            for scan, claim in zip(scans, claims, strict=True)
        ]
        redrawn = _redrawn(scans, readings, style)
    results = []
    for claim, scan, cards, reference in zip(claims, scans, readings, redrawn, strict=True):
        faults = [Fault(*found, path.name, claim.number) for found in _check_page(scan, claim)]
        for card, reading in zip(claim.cards, cards, strict=True):
            findings = reading.findings or list(_compare(scan, reference, reading))
            faults += [
                Fault(*found, path.name, claim.number, card.listing.puzzle.id) for found in findings
            ]
        blank = not scan.glyphs and not scan.has_ink(scan.pixels(claim.paper.inset(1)))
        results.append(PageResult(faults, [reading.puzzle for reading in cards], blank))
    return results


def _redrawn(
    scans: list[PageScan], readings: list[list[Reading]], style: Style
) -> list[Image.Image]:
    """What was read, drawn afresh: how each page looks if nothing hides, clips or adds to it."""
    figures = (
        Figure(scan.width, scan.height, tuple(item for each in cards for _, item in each.expected))
        for scan, cards in zip(scans, readings, strict=True)
    )
    with pdfium.PdfDocument(
        to_pdf([Page(figure) for figure in figures], style.fonts, Info(""))
    ) as document:
        return [render(page) for page in document]


def _unlike(one: Image.Image, other: Image.Image) -> Image.Image:
    """The pixels that differ. PDFium snaps text to pixels, so a shift of one is no difference."""
    unlike = ImageChops.difference(one, other).point(DIFFERENT)
    if not unlike.getbbox():
        return unlike
    beyond = []
    for image, guide in ((one, other), (other, one)):
        beyond.append(ImageChops.subtract(guide.filter(ImageFilter.MinFilter(3)), image))
        beyond.append(ImageChops.subtract(image, guide.filter(ImageFilter.MaxFilter(3))))
    return reduce(ImageChops.lighter, beyond).point(DIFFERENT)


def _compare(scan: PageScan, reference: Image.Image, reading: Reading) -> Iterator[Finding]:
    for area, _ in reading.expected:
        unlike = _unlike(scan.crop(area), reference.crop(scan.pixels(area)))
        if (spot := unlike.getbbox()) and unlike.histogram()[255] > STRAY_PIXELS:
            left, top, _, _ = spot
            x, y = (area.x + left / SCALE) / MM, (area.y + top / SCALE) / MM
            yield (
                "visible",
                "Something is painted over, clipped or missing,"
                f" {x:.0f} mm across and {y:.0f} mm down.",
            )


def _check_page(scan: PageScan, claim: PageClaim) -> Iterator[Finding]:
    left, top, right, bottom = scan.pixels(claim.paper.inset(1))
    x1, y1, x2, y2 = scan.pixels(claim.live)
    strips = (
        (left, top, right, y1),
        (left, y2, right, bottom),
        (left, y1, x1, y2),
        (x2, y1, right, y2),
    )
    if any(map(scan.has_ink, strips)):
        yield "margin", "There is ink in the margin."
    for what, box, text in claim.texts:
        if (printed := scan.text(box)) != text:
            yield "reference", f"The {what} should be {text}, but reads {quoted(printed)}."
    in_cards = {glyph for card in claim.cards for glyph in scan.within(card.card.inset(-3))}
    if stray := PRINTED_ID.search(
        "".join(glyph.char for glyph in scan.glyphs if glyph not in in_cards)
    ):
        yield "manifest", f"Puzzle {stray[0]} is on the page, but not in the manifest."
