"""Puts a book's parts in a row and gives every page its number."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from pipeline.book.frame import Frame, PageSetup
from pipeline.book.margins import check_length, raised_notes
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts import Part
from pipeline.book.parts.contents import Contents, Entry
from pipeline.book.parts.notes import notes_page
from pipeline.book.style import Style
from pipeline.errors import refuse
from pipeline.printers import MAX_BLANK_RUN, Printer
from pipeline.printers.checks import trim_notes

Run = list[UnnumberedPage]


class Excerpt(NamedTuple):
    """All that it takes to draw some consecutive pages."""

    frame: Frame
    pages: Sequence[UnnumberedPage]
    first: int
    other_page: Mapping[tuple[bool, int], int]  # a puzzle's solution's, and a solution's puzzle's


@dataclass(frozen=True)
class Pagination:
    frame: Frame
    pages: Sequence[UnnumberedPage]
    notes: Sequence[str] = ()

    @cached_property
    def page_of(self) -> dict[tuple[bool, int], int]:
        """By whether it is the solution, and the puzzle's number."""
        return {
            (page.solved, slot.listing.number): number
            for number, page in enumerate(self.pages, 1)
            for slot in page.slots
        }

    def excerpt(self, first: int, length: int) -> Excerpt:
        pages = self.pages[first - 1 : first - 1 + length]
        other_page = {
            (page.solved, listing.number): self.page_of.get((not page.solved, listing.number), 0)
            for page in pages
            for listing, _, _ in page.slots
        }
        return Excerpt(self.frame, pages, first, other_page)


def paginate(parts: Sequence[Part], setup: PageSetup, style: Style) -> Pagination:
    """A printer's gutter depends on the page count, which depends on the gutter; so it settles."""
    printer, count = setup.printer, 0
    if not printer:
        frame = setup.frame(style)
        pages = _in_order(parts, frame, bound=False)
        return Pagination(frame, pages, _notes_of(pages))
    for _ in range(len(printer.gutters) + 1):
        frame = setup.frame(style, count)
        pages = _in_order(parts, frame, bound=True)
        count = max(count, printer.padded(len(pages)))
        check_length(printer, count)
        if setup.frame(style, count).margins == frame.margins:
            break
    padded, notes = _padded(pages, frame, printer)
    notes += trim_notes(printer) + _notes_of(pages)
    return Pagination(
        frame, padded, notes + raised_notes(setup.margins, printer, frame.margins, count)
    )


def _in_order(parts: Sequence[Part], frame: Frame, *, bound: bool) -> Run:
    """The contents are set twice: for their length, and again when the numbers are known."""
    runs = [[] if isinstance(part, Contents) else part.pages(frame) for part in parts]
    listed = [index for index, run in enumerate(runs) if run and run[0].opens]
    starts = [0] * len(runs)

    def with_contents() -> list[Run]:
        entries = [Entry(runs[at][0].heading, runs[at][0].detail, starts[at]) for at in listed]
        return [
            Contents(entries).pages(frame) if isinstance(part, Contents) else run
            for part, run in zip(parts, runs, strict=True)
        ]

    asked = frame.style.theme.right_hand_starts
    starts_right = bound if asked is None else asked
    fillers: list[Run] = []
    length = 0
    for index, run in enumerate(with_contents()):
        on_left = starts_right and length % 2 and run and run[0].starts_right
        fillers.append([_filler(frame)] if on_left else [])
        starts[index] = length + len(fillers[-1]) + 1
        length += len(fillers[-1]) + len(run)
    return list(chain.from_iterable(a + b for a, b in zip(fillers, with_contents(), strict=True)))


def _padded(pages: Run, frame: Frame, printer: Printer) -> tuple[Run, list[str]]:
    blank = [UnnumberedPage(bare=True)] * printer.last_page_blank
    length = printer.padded(len(pages))
    padding = length - len(pages) - len(blank)
    if not frame.style.theme.notes_pages and (run := length - len(pages)) > MAX_BLANK_RUN:
        cause = f"{printer.name} needs {length} pages, and {run} in a row would be blank."
        raise refuse(cause, "Set 'notes_pages: true', or add puzzles.").about("notes_pages")
    kind = "pages for notes" if frame.style.theme.notes_pages else "blank pages"
    note = f"{padding} {kind} were added to reach {length} pages for {printer.name}."
    notes = [note] if padding > printer.multiple(length) else []
    return [*pages, *[_filler(frame)] * padding, *blank], notes


def _filler(frame: Frame) -> UnnumberedPage:
    return notes_page(frame) if frame.style.theme.notes_pages else UnnumberedPage(bare=True)


def _notes_of(pages: Run) -> list[str]:
    return list(dict.fromkeys(note for page in pages for note in page.notes))
