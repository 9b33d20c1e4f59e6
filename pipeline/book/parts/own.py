"""The publisher's own pages: prose, a picture, or pages of a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book.blocks import centred
from pipeline.book.frame import Frame
from pipeline.book.ornaments import divider, parade
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.emblems import tiles
from pipeline.book.parts.notes import notes_page
from pipeline.book.prose.galley import Galley
from pipeline.book.prose.model import Artwork, Prose
from pipeline.book.prose.strips import Strip, height_of, joined, paged
from pipeline.errors import blaming
from pipeline.figure import Box, Group, Insert

MEASURE = 34  # ems, which is about 70 characters
GROWTHS = (1.3, 1.2, 1.1)  # of the type on a wide page, where that takes no more pages
LEAST_MEASURE = 26


@dataclass(frozen=True)
class ProsePages:
    prose: Prose
    title: str = ""  # by default its first heading

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        body, style = frame.body(), frame.style
        heading, prose = (self.title, self.prose) if self.title else self.prose.headed()
        if self.title and (own := self.prose.headed())[0] == self.title:
            prose = own[1]
        width, pages = _set(prose, frame)
        is_centred = style.theme.heads in ("centred", "band") or not heading
        left, top = (body.width - width) / 2 * is_centred, style.sizes.body * 0.5
        pages[-1] += _tailpiece(width, body.height - top - height_of(pages[-1]), frame)
        made = []
        for number, strips in enumerate(pages):
            column = joined(strips, width)
            links = [link._replace(box=link.box.moved(left, top)) for link in column.links]
            opens = bool(heading) and not number
            made.append(UnnumberedPage(heading, opens, (column.figure.at(left, top),), links=links))
        with blaming(prose.file):
            frame.head(made[0], 1)
        return made


def _set(prose: Prose, frame: Frame) -> tuple[float, list[list[Strip]]]:
    """The column's width, and each page's strips."""
    body, style = frame.body(), frame.style
    height = body.height - style.sizes.body * 0.5

    def at(size: float, *, roomy: bool = False) -> tuple[float, list[list[Strip]]]:
        width = min(body.width, MEASURE * size)
        galley = Galley(prose, style, width, size, height=height, is_roomy=roomy)
        return width, paged(galley.strips(), height)

    usual = max(style.sizes.body, min(body.width / 42, style.sizes.body * 1.2))
    plain = at(usual)
    if len(plain[1]) > 1:
        is_spilt = height_of(plain[1][-1]) < height / 4 and usual > style.sizes.body
        return (
            min(plain, at(style.sizes.body), key=lambda each: len(each[1])) if is_spilt else plain
        )
    sizes = [usual * growth for growth in GROWTHS if body.width >= LEAST_MEASURE * usual * growth]
    ways = (True, False) if height_of(plain[1][0]) < height / 2 else (False,)
    tried = (at(size, roomy=roomy) for roomy in ways for size in (*sizes, usual))
    return next(each for each in tried if len(each[1]) == 1)


def _tailpiece(width: float, room: float, frame: Frame) -> list[Strip]:
    """An ornament closes a text that leaves much of its page free."""
    style, display = frame.style, frame.style.theme.display
    if room < frame.body().height / 6:
        return []
    if display == "pictures":
        figure = parade(width, min(room * 0.5, width / 7), style, 2)
    elif display == "poster":
        figure = tiles(width, min(room * 0.6, width / 4), style, 8)
    else:
        figure = divider(width * 0.4, style, 1)
    gap = room - figure.height - 4 if display in ("pictures", "poster") else min(room / 3, 32)
    return [Strip(centred(figure, width), gap)] if gap + figure.height <= room else []


@dataclass(frozen=True)
class PicturePage:
    artwork: Artwork
    title: str = ""

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        _, _, width, height = frame.body() if self.title else frame.live()
        picture = self.artwork(width, height)
        placed = picture.at((width - picture.width) / 2, (height - picture.height) / 2)
        return [UnnumberedPage(self.title, bool(self.title), (placed,), bare=not self.title)]


class PdfSheet(NamedTuple):
    insert: Insert
    ink: Box | None  # what its marks span
    is_fitted: bool  # to within the margins; if not, it is the size of the book's page


@dataclass(frozen=True)
class PdfPages:
    sheets: Sequence[PdfSheet]
    title: str = ""  # for the contents and the bookmarks

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        pages = [
            UnnumberedPage(items=(_placed(each, frame),), bare=True, on_trim=not each.is_fitted)
            for each in self.sheets
        ]
        pages[0].heading, pages[0].opens = self.title, bool(self.title)
        return pages


def _placed(sheet: PdfSheet, frame: Frame) -> Group:
    """A fitted page keeps its own margins where they are wide enough."""
    insert, (across, down), live = sheet.insert, frame.trim, frame.live()
    if not sheet.is_fitted:
        return Group((across - insert.width) / 2, (down - insert.height) / 2, (insert,))
    ink = sheet.ink or Box(0, 0, insert.width, insert.height)
    scale = min(
        across / insert.width,
        down / insert.height,
        live.width / ink.width,
        live.height / ink.height,
    )

    def start(room: float, whole: float, first: float, last: float) -> float:
        return min(max((room - whole * scale) / 2, -first * scale), room - last * scale)

    x = start(live.width, insert.width, ink.x, ink.right)
    return Group(x, start(live.height, insert.height, ink.y, ink.bottom), (insert,), scale=scale)


@dataclass(frozen=True)
class NotesPage:
    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        page = notes_page(frame)
        page.opens = True
        return [page]


@dataclass(frozen=True)
class BlankPage:
    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        return [UnnumberedPage(bare=True)]
