"""Sudoku, from 4x4 to 16x16, with its diagonal and jigsaw variants."""

from pipeline.puzzles.deferred import deferred_family, deferred_part
from pipeline.puzzles.model import PATTERNS
from pipeline.puzzles.sudoku.formats import WRITERS
from pipeline.puzzles.sudoku.kinds import KINDS, NAME
from pipeline.puzzles.sudoku.ladder import CHAIN_LADDER, EVERY_LEVEL
from pipeline.puzzles.sudoku.play import SudokuPlay
from pipeline.puzzles.sudoku.symbols import symbol_sets

FAMILY = deferred_family(
    KINDS,
    SudokuPlay(),
    graders=(
        deferred_part(NAME, "grader", "Grader", ladder=PATTERNS),
        deferred_part(
            NAME, "chain_grader", "ChainGrader", ladder=CHAIN_LADDER, techniques=EVERY_LEVEL
        ),
    ),
    notation=deferred_part(NAME, "notation", "Notation", writers=WRITERS),
    drawing=deferred_part(NAME, "drawing", "Drawing", symbol_sets=symbol_sets),
    tutor=deferred_part(NAME, "tutor", "Tutor"),
)
