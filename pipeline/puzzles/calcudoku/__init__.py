from pipeline.puzzles.calcudoku.codec import CalcudokuCodec
from pipeline.puzzles.calcudoku.drawing import CalcudokuDrawing
from pipeline.puzzles.calcudoku.generator import CalcudokuMaker
from pipeline.puzzles.calcudoku.grader import CalcudokuGrader
from pipeline.puzzles.calcudoku.instructions import CalcudokuWording
from pipeline.puzzles.calcudoku.notation import CalcudokuNotation
from pipeline.puzzles.calcudoku.rules import RULES
from pipeline.puzzles.calcudoku.table import NAME, constraints_of
from pipeline.puzzles.constraints.boards.rules import ConstraintPlay
from pipeline.puzzles.family import Family

FAMILY = Family(
    NAME,
    RULES,
    CalcudokuMaker(),
    (CalcudokuGrader(),),
    CalcudokuCodec(),
    CalcudokuNotation(),
    CalcudokuDrawing(),
    CalcudokuWording(),
    ConstraintPlay(constraints_of),
)
