from pipeline.puzzles.constraints.boards.rules import ConstraintPlay
from pipeline.puzzles.family import Family
from pipeline.puzzles.killer.codec import KillerCodec
from pipeline.puzzles.killer.drawing import KillerDrawing
from pipeline.puzzles.killer.generator import KillerMaker
from pipeline.puzzles.killer.grader import KillerGrader
from pipeline.puzzles.killer.instructions import KillerWording
from pipeline.puzzles.killer.notation import KillerNotation
from pipeline.puzzles.killer.rules import RULES
from pipeline.puzzles.killer.table import NAME, constraints_of

FAMILY = Family(
    NAME,
    RULES,
    KillerMaker(),
    (KillerGrader(),),
    KillerCodec(),
    KillerNotation(),
    KillerDrawing(),
    KillerWording(),
    ConstraintPlay(constraints_of),
)
