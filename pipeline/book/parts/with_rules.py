"""Pages of puzzles that can be handed out singly."""

from dataclasses import dataclass, replace

from pipeline.book.frame import Frame
from pipeline.book.pages import UnnumberedPage
from pipeline.book.parts.puzzles import Puzzles
from pipeline.book.parts.rules import brief_rules
from pipeline.book.style import ORDINARY


@dataclass(frozen=True)
class PuzzlesWithRules:
    """Each page starts with the rules, for the puzzles that need them."""

    puzzles: Puzzles

    def pages(self, frame: Frame) -> list[UnnumberedPage]:
        rules = brief_rules(self.puzzles.chapter.listings, None, frame.body().width, frame.style)
        if not rules:
            return self.puzzles.pages(frame)
        band, (width, height) = rules.height + ORDINARY.body, frame.trim
        pages = self.puzzles.pages(replace(frame, trim=(width, height - band)))
        for page in pages:
            page.items += (rules.at(0, 0),)
            page.slots = [slot._replace(at=(slot.at[0], slot.at[1] + band)) for slot in page.slots]
        return pages
