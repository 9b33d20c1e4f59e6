"""How to play killer sudoku."""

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
from pipeline.puzzles.killer.table import NAME
from pipeline.puzzles.model import Board, Puzzle, WorkedRule

CAGES = (
    ((0, 4), 4),
    ((1, 2, 6), 6),
    ((3, 7), 6),
    ((5, 9), 5),
    ((8, 12, 13), 9),
    ((10, 11), 7),
    ((14, 15), 3),
)
SMALL = Board(NAME, SIDE, SIDE, EMPTY, clues=CAGES)


class KillerWording(ConstraintWording):
    def shown_rules(self, sample: Puzzle, words: Words) -> Iterator[WorkedRule]:
        yield shown("lines", SMALL, solved(*ROW), words)
        yield shown("sum", SMALL, solved(8, 12, 13), words)
        yield shown("repeat", SMALL, {1: 1, 2: 4, 6: 1}, words, verdict=False)

    def bearings(self, board: Board, words: Words) -> str:
        return words("sudoku.bearings")
