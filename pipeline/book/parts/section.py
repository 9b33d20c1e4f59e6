"""A section: its opener, the publisher's introduction, and its puzzles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts import Part
from pipeline.book.parts.opener import Opener
from pipeline.book.parts.own import PdfPages, PicturePage, ProsePages
from pipeline.book.prose import set_markdown
from pipeline.book.prose.model import Illustration, Links, PageBreak, Paragraph, Prose, walk
from pipeline.figure import Figure

MOST_CENTRED = 9  # ems of height; a longer text is easier to read from a straight edge
OPENER_GROWTH = 1.12  # of the type


@dataclass(frozen=True)
class IntroducedSection:
    """The contents list it once, by its first page."""

    opener: Opener
    intro: Sequence[Part]
    puzzles: Part

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        puzzles = self.puzzles.pages(frame)
        heading, detail = puzzles[0].heading, puzzles[0].detail
        parts, has_opener = self._opening(heading, frame)
        pages = [page for part in parts for page in part.pages(frame)]
        first, puzzles[0].starts_right, puzzles[0].opens = pages[0], False, False
        first.heading, first.detail, first.opens, first.starts_right = heading, detail, True, True
        for page in pages[has_opener:]:
            page.heading = page.heading or heading * (not page.bare)
        return pages + puzzles

    def _opening(self, heading: str, frame: Frame) -> tuple[list[Part], bool]:
        """In a theme without openers, a page of the publisher's may bear the heading itself."""
        first, *rest = self.intro
        if isinstance(first, ProsePages) and (opener := self._holding(first, heading, frame)):
            return [opener, *rest], True
        if frame.style.theme.openers or not isinstance(first, ProsePages | PicturePage | PdfPages):
            return [self.opener, *self.intro], True
        return [replace(first, title=heading), *rest], False

    def _holding(self, intro: ProsePages, heading: str, frame: Frame) -> Opener | None:
        """The opener with this text on it, if it fits and asks for no page of its own."""
        style, (own, rest) = frame.style, intro.prose.headed()
        prose: Prose = rest if own == heading else intro.prose
        if intro.title or any(isinstance(each, PageBreak | Links) for each in walk(prose.blocks)):
            return None
        is_flowing = all(isinstance(each, Paragraph | Illustration) for each in rest.blocks)
        size = style.sizes.body * (1 if style.large else OPENER_GROWTH)

        def set_to(width: float) -> Figure:
            ranged = set_markdown(prose, width, style, size)
            is_short = is_flowing and ranged.height <= MOST_CENTRED * size
            if is_short and style.theme.display != "poster":
                return set_markdown(prose, width, style, size, anchor="middle")
            return ranged

        opener = replace(self.opener, intro=set_to)
        return opener if opener.fits(frame) else None
