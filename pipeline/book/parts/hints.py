"""Each puzzle's key step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from pipeline.book.blocks import beside, space
from pipeline.book.frame import Frame
from pipeline.book.model import Listing
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.teaching import steps_of
from pipeline.book.style import Style
from pipeline.figure import Box, Figure
from pipeline.puzzles.model import Puzzle, Step


def key_step(puzzle: Puzzle, steps: Sequence[Step]) -> Step | None:
    """The first use of the hardest technique. A puzzle beyond the techniques has none."""
    if puzzle.grade.level is None:
        return None
    return next((step for step in steps if puzzle.grade.hardest in (None, step.technique)), None)


@dataclass(frozen=True)
class Hints:
    listings: Sequence[Listing]

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style = frame.body(), frame.style
        intro = style.text.paragraph(style.words("book.hints_intro"), body.width)
        blocks = chain([intro, space(0)], _hints(self.listings, body, style))
        return flowed(blocks, body.height, style.sizes.body * 0.55, style.words("book.hints"))


def _hints(listings: Sequence[Listing], body: Box, style: Style) -> Iterator[Figure]:
    words, size = style.words, style.sizes.body
    indent = style.text.width(str(listings[-1].number), size, "heading") + size
    for listing in listings:
        step = key_step(
            listing.puzzle, steps_of(listing.puzzle, style, style.drawing_with(listing.symbols))
        )
        sentence = (
            f"{words(f'{listing.puzzle.board.family}.technique.{step.technique}')}: {step.text}"
            if step
            else words("book.no_hint")
        )
        text = style.text.paragraph(sentence, body.width - indent)
        number = style.text.paragraph(
            str(listing.number), indent - size + 0.1, size, "heading", "end"
        )
        yield beside([number, text], size - 0.1)
