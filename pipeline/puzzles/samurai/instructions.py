"""How to play samurai sudoku."""

from collections.abc import Iterator

from pipeline.locales import Words
from pipeline.puzzles.constraints.instructions import ConstraintWording, shown
from pipeline.puzzles.model import Board, Puzzle, WorkedRule
from pipeline.puzzles.samurai.table import BOX, CORNERS, GRID, NAME, SHARED_CORNERS, SIZE
from pipeline.puzzles.units import blocks


class SamuraiWording(ConstraintWording):
    names_digits = False

    def title(self, board: Board, words: Words) -> str:
        return words(f"{NAME}.title")

    def shown_rules(self, sample: Puzzle, words: Words) -> Iterator[WorkedRule]:
        for name, corner, side in (("grid", CORNERS[0], GRID), ("shared", SHARED_CORNERS[0], BOX)):
            (cells,) = blocks(side, side, side, SIZE, corner)
            yield shown(name, sample.board, {cell: sample.solution[cell] for cell in cells}, words)
