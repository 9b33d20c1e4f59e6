from pipeline.puzzles.constraints.boards.rules import ConstraintPlay
from pipeline.puzzles.family import Family
from pipeline.puzzles.kakuro.codec import KakuroCodec
from pipeline.puzzles.kakuro.drawing import KakuroDrawing
from pipeline.puzzles.kakuro.generator import KakuroMaker
from pipeline.puzzles.kakuro.grader import KakuroGrader
from pipeline.puzzles.kakuro.instructions import KakuroWording
from pipeline.puzzles.kakuro.notation import KakuroNotation
from pipeline.puzzles.kakuro.rules import RULES
from pipeline.puzzles.kakuro.table import NAME, constraints_of

FAMILY = Family(
    NAME,
    RULES,
    KakuroMaker(),
    (KakuroGrader(),),
    KakuroCodec(),
    KakuroNotation(),
    KakuroDrawing(),
    KakuroWording(),
    ConstraintPlay(constraints_of),
)
