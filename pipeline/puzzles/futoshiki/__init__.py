from pipeline.puzzles.constraints.boards.rules import ConstraintPlay
from pipeline.puzzles.family import Family
from pipeline.puzzles.futoshiki.codec import FutoshikiCodec
from pipeline.puzzles.futoshiki.drawing import FutoshikiDrawing
from pipeline.puzzles.futoshiki.generator import FutoshikiMaker
from pipeline.puzzles.futoshiki.grader import FutoshikiGrader
from pipeline.puzzles.futoshiki.instructions import FutoshikiWording
from pipeline.puzzles.futoshiki.notation import FutoshikiNotation
from pipeline.puzzles.futoshiki.rules import RULES
from pipeline.puzzles.futoshiki.table import NAME, constraints_of

FAMILY = Family(
    NAME,
    RULES,
    FutoshikiMaker(),
    (FutoshikiGrader(),),
    FutoshikiCodec(),
    FutoshikiNotation(),
    FutoshikiDrawing(),
    FutoshikiWording(),
    ConstraintPlay(constraints_of),
)
