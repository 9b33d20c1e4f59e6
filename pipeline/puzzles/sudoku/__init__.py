"""Sudoku, from 4x4 to 16x16, with its diagonal and jigsaw variants."""

from pipeline.puzzles.family import Family
from pipeline.puzzles.sudoku.chain_grader import ChainGrader
from pipeline.puzzles.sudoku.codec import SudokuCodec
from pipeline.puzzles.sudoku.drawing import SudokuDrawing
from pipeline.puzzles.sudoku.formats import SudokuNotation
from pipeline.puzzles.sudoku.generator import SudokuMaker
from pipeline.puzzles.sudoku.grader import SudokuGrader
from pipeline.puzzles.sudoku.instructions import SudokuWording
from pipeline.puzzles.sudoku.rules import SudokuPlay, SudokuRules
from pipeline.puzzles.sudoku.tutor import SudokuTutor

FAMILY = Family(
    "sudoku",
    SudokuRules(),
    SudokuMaker(),
    (SudokuGrader(), ChainGrader()),
    SudokuCodec(),
    SudokuNotation(),
    SudokuDrawing(),
    SudokuWording(),
    SudokuPlay(),
    tutor=SudokuTutor(),
)
