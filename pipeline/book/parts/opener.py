"""The page that opens a section."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.book import headings
from pipeline.book.blocks import space, stack
from pipeline.book.captions import level_rank
from pipeline.book.frame import Frame
from pipeline.book.heads import CAPITALS_TRACKING
from pipeline.book.misfit import misfit
from pipeline.book.model import Chapter
from pipeline.book.ornaments import border, divider, filled, level_marks, parade, slab
from pipeline.book.pages import UnnumberedPage
from pipeline.book.style import Style
from pipeline.colour import readable_on
from pipeline.errors import quoted
from pipeline.figure import Anchor, Box, Figure, Item, Role, rectangle

WIDEST_INTRO = 36  # in ems


class _Words(NamedTuple):
    part: str
    heading: str
    detail: str


@dataclass(frozen=True)
class Opener:
    chapter: Chapter
    index: int  # of its section, from 0
    intro: Callable[[float], Figure] | None = None  # set to a given width

    def fits(self, frame: Frame) -> bool:
        return self._items(frame) is not None

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        items, words = self._items(frame), self._words(frame.style)
        if items is None:
            cause = f"The page that opens {quoted(words.heading)} cannot hold this much text."
            raise misfit(cause).about(*self.chapter.title_keys)
        page = UnnumberedPage(words.heading, opens=True, items=items, bare=True)
        page.detail, page.starts_right = words.detail, True
        return [page]

    def _words(self, style: Style) -> _Words:
        return _Words(
            style.words("book.part", number=self.index + 1),
            headings.heading(self.chapter, style),
            headings.detail(self.chapter, style),
        )

    def _items(self, frame: Frame) -> tuple[Item, ...] | None:
        """None if they do not fit."""
        style, page = frame.style, frame.live()._replace(x=0, y=0)
        display = style.theme.display
        ground = border(page, style) if display == "pictures" else []
        room = page.inset(30) if ground else page
        below = [self.intro(min(room.width, WIDEST_INTRO * style.sizes.body))] if self.intro else []
        if display == "poster":
            block = stack([*self._poster(room, style), *below], style.sizes.body * 1.6)
        else:
            block = stack([*self._centred(room, style), *below], style.sizes.body, centred=True)
        spare = room.height - block.height
        if spare < 0:
            return None
        top = spare * {"poster": 0, "pictures": 0.45}.get(display, 0.3)
        return (*ground, block.at(room.centre[0] - block.width / 2, room.y + top))

    def _centred(self, room: Box, style: Style) -> list[Figure]:
        words, text, width = self._words(style), style.text, room.width
        is_playful, size = style.theme.display == "pictures", style.sizes.body
        largest = self._heading_size(width * 0.9, min(60, width / 8), style)
        heading = text.fitted(words.heading, width * 0.9, room.height * 0.25, largest, "heading")
        if is_playful:
            part, ornament = _pill(words.part, width, style), None
        else:
            tracking = CAPITALS_TRACKING * (not style.large)
            name = words.part.upper() if tracking else words.part
            part = text.paragraph(name, width, size, anchor="middle", tracking=tracking)
            ornament = divider(min(width, 190), style, self.index)
        pictures = parade(width, width / 5.6, style, 4 * self.index) if is_playful else None
        blocks = [
            part,
            heading,
            ornament or pictures,
            space(0) if is_playful else None,
            self._detail(words.detail, width, style, "middle"),
            self._marks(size * (2.2 if is_playful else 0.8), style),
            space(size * 0.5),
        ]
        return [block for block in blocks if block]

    def _poster(self, room: Box, style: Style) -> list[Figure]:
        words, text, width = self._words(style), style.text, room.width
        ground = room._replace(x=0, y=0, height=room.height * 0.36)
        pad, ink = width * 0.05, readable_on(style.palette.accent)
        numeral = text.fitted(
            str(self.index + 1), width - 2 * pad, ground.height, ground.height * 0.72, "heading",
            "start", ink,
        )  # fmt: skip
        top = Figure(
            width,
            ground.height,
            (slab(ground, style), numeral.at(pad, ground.height - numeral.height)),
        )
        largest = self._heading_size(width, min(64, width / 8), style)
        heading = text.fitted(words.heading, width, room.height * 0.22, largest, "heading", "start")
        blocks = [
            top,
            heading,
            self._detail(words.detail, width, style, "start"),
            self._marks(style.sizes.body * 2.2, style),
        ]
        return [block for block in blocks if block]

    def _heading_size(self, width: float, largest: float, style: Style) -> float:
        """A kind and its level keep to one line if they can, as no break in them reads well."""
        whole = int(width / style.text.width(self._words(style).heading, 1, "heading"))
        is_kept = not self.chapter.title and whole >= max(largest / 2, style.sizes.heading)
        return min(largest, whole) if is_kept else largest

    def _detail(self, detail: str, width: float, style: Style, anchor: Anchor) -> Figure:
        is_italic = style.theme.display == "framed" and not style.large
        role: Role = "italic" if is_italic else "regular"
        return style.text.paragraph(detail, width, style.sizes.strong, role, anchor)

    def _marks(self, size: float, style: Style) -> Figure | None:
        puzzles = (each.puzzle for each in self.chapter.listings)
        ranks = {
            level_rank(puzzle.board, puzzle.grade, style.captions.ladders) for puzzle in puzzles
        }
        is_shown = style.captions.level and len(ranks) == 1
        return level_marks(ranks.pop(), size, style) if is_shown else None


def _pill(label: str, room: float, style: Style) -> Figure:
    size, ink = style.sizes.strong * 1.2, style.palette.second
    width = min(room, style.text.width(label, size, "heading") + 2.4 * size)
    words = style.text.paragraph(label, width - size, size, "heading", "middle", readable_on(ink))
    box = Box(0, 0, width, words.height + size * 0.6)
    ground = filled(rectangle(box, min(size, width / 2) * 0.9), ink, style)
    return Figure(width, box.height, (ground, words.at(size / 2, size * 0.28)))
