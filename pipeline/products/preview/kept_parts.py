"""The pages of a book's slow parts, kept from one preview to the next."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts import Part
from pipeline.book.parts.hints import Hints
from pipeline.book.parts.lessons import Groundwork, Lessons
from pipeline.book.parts.mixed import MixedPuzzles
from pipeline.book.parts.puzzles import Puzzles, Solutions
from pipeline.book.parts.rules import HowToPlay
from pipeline.errors import InputError
from pipeline.pictures.gallery import ART, Gallery
from pipeline.progress import Progress

PREVIEWS_KEPT = 3
# These are plain values, and their pages do not show the book's title.
KEPT = (Puzzles, MixedPuzzles, Solutions, HowToPlay, Groundwork, Lessons, Hints)
SLOWEST = {Hints: "book.hints", Lessons: "book.lessons"}  # with their headings


class _Entry(NamedTuple):
    part: Part
    frame: Frame
    pages: list[UnnumberedPage]


class KeptParts:
    """Pages are used again only for an equal part in an equal frame, with the same pictures."""

    def __init__(self) -> None:
        self._previews: deque[list[_Entry]] = deque([[]], PREVIEWS_KEPT)
        self._lengths: dict[type, int] = {}
        self.has_gaps = False  # a part was left blank in this preview

    def start_preview(self) -> None:
        self.has_gaps = False
        if self._previews[0]:
            self._previews.appendleft([])

    def adapter(self, progress: Progress, *, skips_slow: bool = False) -> Callable[[Part], Part]:
        """With `skips_slow`, the slowest parts are blank pages, as many as they had last."""
        return lambda part: _Kept(self, part, progress, skips_slow) if type(part) in KEPT else part

    def pages(self, part: Part, frame: Frame, *, skips_slow: bool) -> list[UnnumberedPage]:
        untitled = replace(frame, furniture=frame.furniture._replace(title=""))
        entries = (each for own in self._previews for each in own)
        entry = next((each for each in entries if _serves(each, part, untitled)), None)
        if not entry and skips_slow and type(part) in SLOWEST:
            self.has_gaps = True
            heading = frame.style.words(SLOWEST[type(part)])
            length = self._lengths.get(type(part), 1)
            return [UnnumberedPage(heading, opens=not at) for at in range(length)]
        entry = entry or _Entry(part, untitled, part.pages(frame))
        if not any(each is entry for each in self._previews[0]):
            self._previews[0].append(entry)
        self._lengths[type(part)] = len(entry.pages)
        return list(entry.pages)


@dataclass(frozen=True)
class _Kept:
    store: KeptParts
    part: Part
    progress: Progress
    skips_slow: bool

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        self.progress("Laying out pages", 0, 1)
        return self.store.pages(self.part, frame, skips_slow=self.skips_slow)


def _serves(entry: _Entry, part: Part, frame: Frame) -> bool:
    if entry.part != part or entry.frame != frame:
        return False
    return _draws_alike(entry.frame.style.gallery, frame.style.gallery)


def _draws_alike(old: Gallery, new: Gallery) -> bool:
    """A picture's file may have changed under the same name. The frame has the motif."""
    try:
        return all(
            drawn == ((new.named(key[len(ART) :]),) if key.startswith(ART) else new.pictures(key))
            for key, drawn in old.drawn.copy().items()
            if key != ART
        )
    except InputError:
        return False
