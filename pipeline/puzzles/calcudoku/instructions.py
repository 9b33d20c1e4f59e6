"""How to play calcudoku."""

from collections.abc import Iterator

from pipeline.locales import Words
from pipeline.puzzles.calcudoku.table import ADDITION, NAME
from pipeline.puzzles.constraints.instructions import (
    EMPTY,
    ROW,
    SIDE,
    SQUARE,
    ConstraintWording,
    shown,
    solved,
)
from pipeline.puzzles.constraints.table import ADD, DIVIDE, EQUALS, MULTIPLY, SUBTRACT
from pipeline.puzzles.model import Board, Puzzle, WorkedRule

CAGES = (
    ((0, 4), 2, SUBTRACT),
    ((1, 2), 6, MULTIPLY),
    ((3, 7), 2, DIVIDE),
    ((5, 6, 9), 6, ADD),
    ((8, 12), 6, ADD),
    ((10, 11), 7, ADD),
    ((13,), 3, EQUALS),
    ((14, 15), 1, SUBTRACT),
)
SUMS = tuple(
    (cells, sum(SQUARE[cell] for cell in cells), EQUALS if op == EQUALS else ADD)
    for cells, _, op in CAGES
)


class CalcudokuWording(ConstraintWording):
    def stem(self, board: Board) -> str:
        return f"{NAME}.{ADDITION}" if board.variant == ADDITION else NAME

    def shown_rules(self, sample: Puzzle, words: Words) -> Iterator[WorkedRule]:
        only_adds = sample.board.variant == ADDITION
        small = Board(
            NAME, SIDE, SIDE, EMPTY, sample.board.variant, clues=SUMS if only_adds else CAGES
        )
        yield shown("lines", small, solved(*ROW), words)
        if only_adds:
            yield shown("sum", small, solved(10, 11), words)
        else:
            yield shown("total", small, solved(1, 2, 10, 11), words)
            yield shown("pair", small, solved(0, 4, 3, 7), words)
        yield shown("repeat", small, solved(5, 6, 9), words, verdict=True)
