"""A section of several kinds of puzzle, some of which need a page each, as in an annual."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pipeline.book import headings
from pipeline.book.frame import Frame
from pipeline.book.grids import SHAPES
from pipeline.book.model import Listing
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.puzzles import MOST_PUZZLES, Puzzles


def shape_of(listing: Listing) -> tuple[str, int]:
    return listing.puzzle.board.family, listing.puzzle.board.size


@dataclass(frozen=True)
class MixedPuzzles:
    """The puzzles keep their order, and those between two large ones share pages."""

    whole: Puzzles

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        chapter = self.whole.chapter
        samples = {shape_of(each): each for each in chapter.listings}
        large = {shape for shape, each in samples.items() if self._to_a_page([each], frame) == 1}
        small = [each for each in chapter.listings if shape_of(each) not in large]
        if not (large and small):
            return self.whole.pages(frame)
        usual, heading = self._to_a_page(small, frame), headings.heading(chapter, frame.style)
        pages: list[UnnumberedPage] = []
        for is_large, run in groupby(chapter.listings, lambda each: shape_of(each) in large):
            for listings, per_page in _filling(list(run), 1 if is_large else usual):
                own = chapter._replace(listings=listings, title=heading, per_page=per_page)
                part = replace(self.whole, chapter=own)
                pages += (replace(part, lesson=None, is_opened=True) if pages else part).pages(
                    frame
                )
        pages[0].detail = headings.detail(chapter, frame.style)
        return pages

    def _to_a_page(self, listings: Sequence[Listing], frame: Frame) -> int:
        """In a section of their own, which is long enough to fill a page."""
        chapter = self.whole.chapter._replace(listings=[*listings, *[listings[0]] * MOST_PUZZLES])
        return len(Puzzles(chapter, self.whole.widest_page).pages(frame)[0].slots)


def _filling(run: list[Listing], usual: int) -> Iterator[tuple[list[Listing], int]]:
    """Full pages, and then the rest as large as a page lets them be."""
    full = len(run) - len(run) % usual
    if full:
        yield run[:full], usual
    if rest := run[full:]:
        yield rest, min(count for count in SHAPES if count >= len(rest))
