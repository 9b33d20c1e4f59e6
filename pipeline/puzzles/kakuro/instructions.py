"""How to play kakuro."""

from collections.abc import Iterator

from pipeline.locales import Words
from pipeline.puzzles.constraints.instructions import SIDE, ConstraintWording, shown
from pipeline.puzzles.kakuro.table import NAME
from pipeline.puzzles.model import BLANK, HOLE, Board, Puzzle, WorkedRule

RUNS = (
    ((5, 6), 3),
    ((5, 9), 4),
    ((6, 10, 14), 11),
    ((9, 10, 11), 17),
    ((11, 15), 16),
    ((14, 15), 11),
)
CELLS = tuple(BLANK if any(cell in run for run, _ in RUNS) else HOLE for cell in range(SIDE**2))
SMALL = Board(NAME, SIDE, SIDE, CELLS, clues=RUNS)


class KakuroWording(ConstraintWording):
    names_digits = False

    def shown_rules(self, sample: Puzzle, words: Words) -> Iterator[WorkedRule]:
        yield shown("across", SMALL, {9: 3, 10: 5, 11: 9}, words)
        yield shown("down", SMALL, {6: 2, 10: 5, 14: 4}, words)
        yield shown("repeat", SMALL, {5: 2, 9: 2}, words, verdict=False)
