"""Apart: place 1 to N so that cells that touch differ by at least the gap."""

from pipeline.puzzles.apart.codec import GAP, ApartCodec, ApartNotation
from pipeline.puzzles.apart.drawing import ApartDrawing
from pipeline.puzzles.apart.generator import ApartMaker
from pipeline.puzzles.apart.grader import ApartGrader
from pipeline.puzzles.apart.rules import ApartPlay, ApartRules, ApartWording
from pipeline.puzzles.family import Family

FAMILY = Family(
    "apart",
    ApartRules(),
    ApartMaker(),
    (ApartGrader(),),
    ApartCodec(),
    ApartNotation(),
    ApartDrawing(),
    ApartWording(),
    ApartPlay(),
    (GAP,),
)
