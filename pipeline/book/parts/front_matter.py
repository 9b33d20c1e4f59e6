"""The title page."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.book.blocks import space, stack
from pipeline.book.captions import level_span
from pipeline.book.frame import Frame
from pipeline.book.misfit import misfit
from pipeline.book.model import Imprint, Listing
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.figure import Figure
from pipeline.puzzles.registry import family_of


def summary(listings: Sequence[Listing], style: Style) -> str:
    count = style.words("book.count", count=len(listings))
    levels = level_span([listing.puzzle for listing in listings], style.words)
    return f"{count}  ·  {levels}" if style.captions.level else count


def artwork(sample: Listing, width: float, style: Style) -> Figure | None:
    """None if it cannot be drawn so small."""
    board, options = sample.puzzle.board, style.drawing_with(sample.symbols)
    drawing = family_of(board).drawing
    if width < drawing.min_width(board, options, solved=False):
        return None
    return drawing.draw(board, width, options, None)


@dataclass(frozen=True)
class TitlePage:
    imprint: Imprint
    listings: Sequence[Listing]
    sample: Listing  # a puzzle like the book's, for a picture

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        imprint, body, style = self.imprint, frame.live(), frame.style
        width, height = body.width * 0.88, body.height
        above = [
            style.text.fitted(
                imprint.title, width, height * 0.25, min(54, body.width / 9), "heading"
            )
        ]
        if imprint.subtitle:
            above.append(
                style.text.fitted(imprint.subtitle, width, height * 0.11, style.sizes.heading)
            )
        names = [(imprint.author, style.sizes.heading * 0.9), (imprint.publisher, style.sizes.body)]
        below = stack(
            (
                style.text.fitted(name, width, height * 0.08, size, "bold")
                for name, size in names
                if name
            ),
            4,
        )
        top = stack(above, style.sizes.body)
        counted = style.text.paragraph(
            summary(self.listings, style), width, style.sizes.strong, anchor="middle"
        )
        spare = height * 0.9 - top.height - below.height - counted.height
        if spare < 0:
            raise misfit("The title page cannot hold this much text.").about("title")
        art = artwork(self.sample, min(body.width * 0.52, spare * 0.6), style)
        middle = stack(
            [art, space(style.sizes.body), counted] if art else [counted], 6, centred=True
        )
        spare = height - top.height - middle.height - below.height
        parts = [space(spare * 0.3), top, space(spare * 0.22), middle, space(spare * 0.36), below]
        page = stack(parts, centred=True)
        return [UnnumberedPage(items=(page.at((body.width - page.width) / 2, 0),), bare=True)]
