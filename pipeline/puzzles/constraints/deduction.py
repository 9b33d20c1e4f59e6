"""A loaded solver, and its solve as a list of values: technique, evidence, effect."""

import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from pipeline.puzzles.constraints.ladder import TECHNIQUES, Ladder
from pipeline.puzzles.constraints.layout import Layout, layout_of
from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.masks import digits_of
from pipeline.puzzles.model import Mark
from pipeline.puzzles.units import Cells

if TYPE_CHECKING:
    from pipeline.puzzles.constraints.kernel.solver import Solver

BY_CELL = ("naked-single", "sign-chain", "sign-fork", "xy-wing")
BY_REGION = ("innie", "outie", "innies", "outies")
MOST_CELLS = 16  # in a cage

_OWN = threading.local()


class Deduction(NamedTuple):
    """Digits count from 1. A sign's evidence starts with the cell that loses candidates."""

    technique: str
    digits: tuple[int, ...]
    bases: tuple[Cells, ...]  # the units in which the pattern lies,
    cage: Cage | None  # or its cage
    covers: tuple[Cells, ...]  # the units that it clears
    number: int  # the sum of innies or outies, or the bound that signs set
    evidence: tuple[int, ...]
    target: int | None
    removes: tuple[Mark, ...]
    values: list[int]  # of every cell, before the step
    candidates: list[int]  # the same, as masks


def solver_for(constraints: Constraints) -> "Solver":
    """This thread's one solver, at the board's givens. The next call takes it over."""
    if not hasattr(_OWN, "solver"):
        from pipeline.puzzles.constraints.kernel.solver import Solver

        _OWN.solver = Solver()
    solver: Solver = _OWN.solver
    solver.load(constraints.top, constraints.cells, _layout(constraints))
    solver.position.set_clues(_workable(constraints), constraints.less)
    return solver


def deductions(constraints: Constraints, ladder: Ladder) -> Iterator[Deduction]:
    """The solve as far as the ladder reaches, always by a step of the lowest level that has one.

    It holds this thread's solver until it ends.
    """
    solver, layout, cages = solver_for(constraints), _layout(constraints), _workable(constraints)
    while any(map(solver.find, ladder.masks)):
        yield _found(solver, layout, cages)
        solver.position.apply()


def found(solver: "Solver", constraints: Constraints) -> Deduction:
    """The step that `solver.find` has just found."""
    return _found(solver, _layout(constraints), _workable(constraints))


def _found(solver: "Solver", layout: Layout, cages: list[Cage]) -> Deduction:
    position, units = solver.position, layout.units
    finding = position.finding
    technique, site = TECHNIQUES[finding.technique], finding.site
    evidence = tuple(finding.evidence[: finding.evidence_count])
    losses = zip(finding.losers[: finding.loser_count], finding.losses, strict=False)
    bases: tuple[Cells, ...] = ()
    covers = units[finding.cover : finding.cover + 1] if finding.cover >= 0 else ()
    cage = None
    if technique in BY_REGION:
        bases = layout.units_in(site)
    elif technique == "x-wing":
        bases, covers = (
            tuple(line for line in units[first : first + position.top] if {*line} & {*evidence})
            for first in (site, finding.cover)
        )
    elif technique not in BY_CELL and site < len(units):
        bases = (units[site],)
    elif technique not in BY_CELL and site < len(units) + len(cages):
        cage = cages[site - len(units)]
    return Deduction(
        technique,
        digits_of(finding.digits),
        bases,
        cage,
        covers,
        finding.number,
        evidence,
        finding.target if finding.target >= 0 else None,
        tuple(sorted({(cell, digit) for cell, mask in losses for digit in digits_of(mask)})),
        position.values(),
        position.candidates(),
    )


def _layout(constraints: Constraints) -> Layout:
    return layout_of(constraints.top, constraints.columns, constraints.units)


def _workable(constraints: Constraints) -> list[Cage]:
    """No one works out a cage of over 16 cells or a total of over 15 figures, and nor do we."""
    return [c for c in constraints.cages if len(c.cells) <= MOST_CELLS and c.total < 10**15]
