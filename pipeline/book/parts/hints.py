"""Each puzzle's key step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain

from pipeline.book.blocks import beside, space, stack
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Listing
from pipeline.book.ornaments import hairline
from pipeline.book.pages import UnnumberedPage, flowed
from pipeline.book.parts.panels import EDGE, heading, numeral
from pipeline.book.parts.teaching import steps_of, with_bearings
from pipeline.book.style import Style
from pipeline.errors import quoted
from pipeline.figure import Box, Figure, Shape, polyline
from pipeline.puzzles.model import Puzzle, Step
from pipeline.puzzles.registry import family_of

COLUMN_EMS = 15  # two columns need this much each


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
        boards = (listing.puzzle.board for listing in self.listings)
        text = with_bearings(style.words("book.hints_intro"), boards, style)
        if style.theme.instructions == "worked":
            return _in_columns(self.listings, text, body, style)
        intro = style.text.paragraph(text, body.width)
        blocks = chain([intro, space(0)], _hints(self.listings, body, style))
        return flowed(blocks, body.height, style.sizes.body * 0.55, style.words("book.hints"))


def _hint(listing: Listing, style: Style) -> tuple[str, str]:
    """The technique's name, if there is one, and the sentence."""
    puzzle, words = listing.puzzle, style.words
    step = key_step(puzzle, steps_of(puzzle, style, style.drawing_with(listing.symbols)))
    if not step:
        return "", words("book.no_hint")
    return family_of(puzzle.board).technique_name(step.technique, words), step.text


def _hints(listings: Sequence[Listing], body: Box, style: Style) -> Iterator[Figure]:
    size = style.sizes.body
    indent = style.text.width(str(listings[-1].number), size, "heading") + size
    for listing in listings:
        sentence = style.words.labelled(*_hint(listing, style))
        text = style.text.paragraph(sentence, body.width - indent)
        number = style.text.paragraph(
            str(listing.number), indent - size + 0.1, size, "heading", "end"
        )
        yield beside([number, text], size - 0.1)


def _in_columns(
    listings: Sequence[Listing], intro: str, body: Box, style: Style
) -> list[UnnumberedPage]:
    """Down each column in turn. The last page's columns are evened out."""
    size, title = style.sizes.body, style.words("book.hints")
    gutter, gap = size * 1.8, size * 0.55
    across = 2 if body.width - gutter >= 2 * COLUMN_EMS * size else 1
    width = (body.width - 2 * EDGE - gutter * (across - 1)) / across
    entries = [_entry(listing, listings[-1].number, width, style) for listing in listings]
    head = heading("", intro, body.width, size, style)
    pages = flowed([head], body.height, 0, title)
    top = head.height + size * 1.3
    while entries:
        columns = []
        for rest in range(across, 0, -1):
            ends = list(accumulate(entry.height + gap for entry in entries))
            count = sum(top + end - gap <= body.height for end in ends)
            even = 1 + sum(end < ends[-1] / rest for end in ends)
            columns.append(stack(entries[: min(count, even)], gap)._replace(width=width))
            entries = entries[min(count, even) :]
        if not (top or columns[0].items):
            raise misfit(f"The page is too small for the part {quoted(title)}.")
        pages[-1].items += (beside(columns, gutter).at(EDGE, top),)
        pages += [UnnumberedPage(title)] if entries else []
        top = 0
    return pages


def _entry(listing: Listing, last: int, width: float, style: Style) -> Figure:
    """Over a rule: the puzzle's number, and beside it the technique over the sentence."""
    size, (name, sentence) = style.sizes.body, _hint(listing, style)
    number = numeral(listing.number, size, style, last)
    room = width - number.width - size * 0.7
    texts = [style.text.paragraph(name, room, size, "bold")] if name else []
    words = stack([*texts, style.text.paragraph(sentence, room)])
    y = max(number.height, words.height) + size * 0.55
    rule = Shape(polyline((0, y), (width, y)), hairline(style), ink=style.palette.line)
    return Figure(width, y + 1, (number.at(0, 0), words.at(width - room, size * 0.07), rule))
