"""The solve as a list of values: technique, evidence, effect."""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.puzzles.masks import digits_of
from pipeline.puzzles.model import Mark
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.kernel.solver import Solver

Candidates = tuple[tuple[int, ...], ...]  # for each cell; none once it is filled


class Deduction(NamedTuple):
    """Units are indexes into the board's table, and digits count from 1."""

    technique: str
    digits: tuple[int, ...]
    bases: tuple[int, ...]
    covers: tuple[int, ...] = ()
    evidence: tuple[int, ...] = ()
    notes: tuple[Mark, ...] = ()  # all the candidates of the evidence
    target: int | None = None  # the cell that a single fills
    removes: tuple[Mark, ...] = ()


def candidates_of(solver: Solver, cells: int) -> Candidates:
    return tuple(digits_of(solver.position.notes(cell)) for cell in range(cells))


def next_deduction(solver: Solver, techniques: int = ladder.ALL) -> Deduction | None:
    """The simplest step from the solver's position, which is left as it is."""
    if not solver.find(techniques):
        return None
    finding, candidates = solver.finding, solver.position.candidates
    bases, covers, evidence, losses = finding.listed()
    technique, digits = ladder.TECHNIQUES[finding.technique], digits_of(finding.digits)
    if finding.target >= 0:
        return Deduction(technique, digits, bases, target=finding.target)
    notes = tuple((cell, digit) for cell in evidence for digit in digits_of(candidates(cell)))
    removes = tuple((cell, digit) for cell, mask in losses for digit in digits_of(mask))
    return Deduction(technique, digits, bases, covers, evidence, notes, removes=removes)


def deductions(solver: Solver) -> Iterator[Deduction]:
    while deduction := next_deduction(solver):
        solver.apply()
        yield deduction
