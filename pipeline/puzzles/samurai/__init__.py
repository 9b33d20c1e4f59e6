from pipeline.puzzles.constraints.boards.rules import ConstraintPlay
from pipeline.puzzles.family import Family
from pipeline.puzzles.samurai.codec import SamuraiCodec
from pipeline.puzzles.samurai.drawing import SamuraiDrawing
from pipeline.puzzles.samurai.generator import SamuraiMaker
from pipeline.puzzles.samurai.grader import SamuraiGrader
from pipeline.puzzles.samurai.instructions import SamuraiWording
from pipeline.puzzles.samurai.notation import SamuraiNotation
from pipeline.puzzles.samurai.rules import RULES
from pipeline.puzzles.samurai.table import NAME, constraints_of

FAMILY = Family(
    NAME,
    RULES,
    SamuraiMaker(),
    (SamuraiGrader(),),
    SamuraiCodec(),
    SamuraiNotation(),
    SamuraiDrawing(),
    SamuraiWording(),
    ConstraintPlay(constraints_of),
)
