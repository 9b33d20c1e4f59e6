"""Puts a family of cages, sums or signs together from the modules in its folder."""

from collections.abc import Callable
from typing import Any

from pipeline.puzzles.constraints.boards.play import ConstraintPlay
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.constraints.tutor import ConstraintTutor
from pipeline.puzzles.deferred import deferred
from pipeline.puzzles.family import Family, Grader, Maker
from pipeline.puzzles.model import Board


def constraint_family(
    name: str, maker: Maker, grader: Grader, constraints_of: Callable[[Board], Constraints]
) -> Family:
    """The other parts are found by name, as `killer.drawing.KillerDrawing` is, when first used."""

    def part(module: str, role: str, **known: object) -> Any:
        return deferred(f"pipeline.puzzles.{name}.{module}", name.capitalize() + role, **known)

    return Family(
        name,
        part("rules", "Rules"),
        maker,
        (grader,),
        part("codec", "Codec"),
        part("notation", "Notation", writers={}),
        part("drawing", "Drawing", symbol_sets=lambda size: ("digits",)),
        part("instructions", "Wording"),
        ConstraintPlay(constraints_of),
        tutor=ConstraintTutor(),
    )
