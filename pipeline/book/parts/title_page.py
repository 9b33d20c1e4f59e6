"""The title page."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipeline.book.blocks import scaled_into, space, stack
from pipeline.book.captions import level_span
from pipeline.book.frame import Frame
from pipeline.book.grids import INSET
from pipeline.book.misfit import misfit
from pipeline.book.model import Imprint, Listing
from pipeline.book.ornaments import border, divider, parade, slab
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.figure import Anchor, Box, Figure, Group, Role
from pipeline.puzzles.registry import family_of


def summary(listings: Sequence[Listing], style: Style) -> str:
    count = style.words("book.count", count=len(listings))
    levels = level_span([listing.puzzle for listing in listings], style.words)
    return style.words.facts(count, levels) if style.captions.level else count


def artwork(sample: Listing, width: float, style: Style) -> Figure | None:
    """None if it cannot be drawn so small."""
    board, options = sample.puzzle.board, style.drawing_with(sample.symbols)
    drawing = family_of(board).drawing
    if width < drawing.min_sample_width(board, options):
        return None
    return drawing.draw(board, width, options, None)


@dataclass(frozen=True)
class TitlePage:
    imprint: Imprint
    listings: Sequence[Listing]
    sample: Listing  # a puzzle like the book's, for a picture

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        style, page = frame.style, frame.live()._replace(x=0, y=0)
        is_poster = style.theme.display == "poster"
        ground = border(page, style) if style.theme.display in ("framed", "pictures") else []
        room = page.inset(28) if ground else page
        width = room.width * (1 if is_poster else 0.94 if ground else 0.88)
        anchor: Anchor = "start" if is_poster else "middle"
        top = (self._poster if is_poster else self._centred)(width, room, style)
        names = self._names(width, room.height, anchor, style)
        counted = style.text.paragraph(
            summary(self.listings, style), width, style.sizes.strong, anchor=anchor
        )
        spare = room.height * 0.9 - top.height - names.height - counted.height
        if spare < 0:
            raise misfit("The title page cannot hold this much text.").about("title")
        share = 0.6 if style.theme.display == "plain" else 0.78
        art = artwork(self.sample, min(room.width * 0.52, spare * share), style)
        if art and style.theme.display == "pictures":
            art = _tilted(art)
        elif art and is_poster:
            art = art._replace(items=(art.at(INSET, 0),))
        middle = stack(
            [art, space(style.sizes.body), counted] if art else [counted], 6, centred=not is_poster
        )
        spare = room.height - top.height - middle.height - names.height
        gaps = [space(spare * part) for part in ((0, 0.5, 0.5) if is_poster else (0.3, 0.25, 0.33))]
        whole = stack([gaps[0], top, gaps[1], middle, gaps[2], names], centred=not is_poster)
        placed = whole.at(room.centre[0] - whole.width / 2, room.y)
        return [UnnumberedPage(items=(*ground, placed), bare=True)]

    def _centred(self, width: float, room: Box, style: Style) -> Figure:
        display = style.theme.display
        size = min(54, room.width / 9) if display == "plain" else min(72, room.width / 7)
        blocks = [style.text.fitted(self.imprint.title, width, room.height * 0.25, size, "heading")]
        if display == "framed":
            blocks.append(divider(min(width, 190), style))
        if display == "pictures":
            blocks.insert(0, parade(width, min(width / 6.5, room.height / 9), style))
        blocks += self._subtitles(width, room.height, "middle", style)
        return stack(blocks, style.sizes.body, centred=True)

    def _poster(self, width: float, room: Box, style: Style) -> Figure:
        pad, ink = width * 0.05, readable_on(style.palette.accent)
        title = style.text.fitted(
            self.imprint.title,
            width - 2 * pad,
            room.height * 0.3,
            width / 6,
            "heading",
            "start",
            ink,
        )
        ground = Box(0, 0, width, max(room.height * 0.36, title.height + 2 * pad))
        words = title.at(pad, ground.height - pad * 0.8 - title.height)
        block = Figure(width, ground.height, (slab(ground, style), words))
        return stack(
            [block, *self._subtitles(width, room.height, "start", style)], style.sizes.body
        )

    def _subtitles(self, width: float, height: float, anchor: Anchor, style: Style) -> list[Figure]:
        imprint, sizes = self.imprint, style.sizes
        role: Role = "italic" if style.theme.display == "framed" and not style.large else "regular"
        volume = style.words("book.volume", number=imprint.volume) if imprint.volume else ""
        lines: list[tuple[str, float, Role]] = [
            (imprint.subtitle, max(sizes.small, min(sizes.heading, width / 19)), role),
            (volume, sizes.strong, "bold"),
        ]
        return [
            style.text.fitted(text, width, height * 0.11, size, role, anchor)
            for text, size, role in lines
            if text
        ]

    def _names(self, width: float, height: float, anchor: Anchor, style: Style) -> Figure:
        imprint, sizes = self.imprint, style.sizes
        publisher = "" if imprint.publisher == imprint.author else imprint.publisher
        blocks = [
            style.text.fitted(name, width, height * 0.08, size, "bold", anchor)
            for name, size in ((imprint.author, sizes.heading * 0.9), (publisher, sizes.body))
            if name
        ]
        if style.logo:
            blocks += [space(4), scaled_into(style.logo, width * 0.45, height * 0.075)]
        return stack(blocks, 4, centred=anchor == "middle")


def _tilted(art: Figure) -> Figure:
    centred = art.at(-art.width / 2, -art.height / 2)
    turned = Group(art.width / 2, art.height / 2, (centred,), turn=-4)
    return art._replace(items=(turned,))
