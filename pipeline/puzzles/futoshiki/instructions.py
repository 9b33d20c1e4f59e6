"""How to play futoshiki."""

from collections.abc import Iterator

from pipeline.locales import Words
from pipeline.puzzles.constraints.instructions import (
    EMPTY,
    ROW,
    SIDE,
    ConstraintWording,
    shown,
    solved,
)
from pipeline.puzzles.futoshiki.table import NAME
from pipeline.puzzles.model import Board, Puzzle, WorkedRule

SIGNS = ((1, 2), (6, 5), (7, 3), (8, 12), (15, 14))
SMALL = Board(NAME, SIDE, SIDE, EMPTY, clues=SIGNS)


class FutoshikiWording(ConstraintWording):
    def shown_rules(self, sample: Puzzle, words: Words) -> Iterator[WorkedRule]:
        yield shown("lines", SMALL, solved(*ROW), words)
        yield shown("across", SMALL, solved(1, 2), words)
        yield shown("down", SMALL, solved(8, 12), words)
