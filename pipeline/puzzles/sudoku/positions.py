"""A moment of a solve: the digits so far, the candidates that are left, and the next step."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from pipeline.locales import Words
from pipeline.puzzles.model import Board, DrawingOptions, Mark, Marks, Solution, Step
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.chains import Chain, shortest_chain
from pipeline.puzzles.sudoku.deduction import Candidates, Deduction, candidates_of, next_deduction
from pipeline.puzzles.sudoku.explain_chains import ChainNarrator
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.symbols import spoken_symbols
from pipeline.puzzles.sudoku.trial import Trial


class Moment(NamedTuple):
    board: Board
    candidates: Candidates
    found: Deduction | Chain | Trial

    def step(self, words: Words, options: DrawingOptions) -> Step:
        symbols = spoken_symbols(self.board.size, words, options)
        return ChainNarrator(self.board, words, symbols).told(self.found)

    def pencilled(self, cells: Iterable[int] | None = None) -> tuple[Mark, ...]:
        cells = range(len(self.candidates)) if cells is None else sorted(cells)
        return tuple((cell, digit) for cell in cells for digit in self.candidates[cell])


def moment_of(
    board: Board, solution: Solution, candidates: Candidates, found: Deduction | Chain | Trial
) -> Moment:
    cells = bytes(0 if left else digit for left, digit in zip(candidates, solution, strict=True))
    return Moment(board._replace(cells=cells), candidates, found)


def next_use(board: Board, solution: Solution, technique: str) -> Moment | None:
    """From the position that the board's solver holds."""
    tools = tools_for(board)
    found = (
        shortest_chain(tools, [technique])
        if technique in ladder.CHAINS
        else next_deduction(tools.solver, ladder.mask_of(technique))
    )
    return found and moment_of(board, solution, candidates_of(tools.solver, len(solution)), found)


def use_after(
    board: Board, solution: Solution, others: Collection[str], technique: str
) -> Moment | None:
    """Where the other techniques stall, which is the same place in whatever order they are used."""
    if tools_for(board).solver_for(board, solution).finish(ladder.mask_of(*others)):
        return None
    return next_use(board, solution, technique)


def chain_marks(moment: Moment, step: Step) -> Marks:
    """Only the candidates that bear on a chain, so that its links have room.

    They are all those of its digit, if it has but one. Otherwise they are all those of its cells,
    of the cells that lose one, and of each unit in which it says that a digit has two places.
    """
    nodes = tuple(dict.fromkeys(node for link in step.links for node in link[:2]))
    digits = {digit for _, digit in nodes + step.removes}
    if len(digits) == 1:
        shown = tuple(mark for mark in moment.pencilled() if mark[1] in digits)
    else:
        cells = {cell for cell, _ in nodes + step.removes}
        for (one, digit), (other, _), is_strong in step.links:
            if is_strong and one != other:
                cells.update(_unit_of_two(moment, [one, other], digit))
        shown = moment.pencilled(cells)
    return Marks(notes=nodes, struck=step.removes, pencilled=shown, links=step.links)


def _unit_of_two(moment: Moment, cells: list[int], digit: int) -> Iterable[int]:
    shared = (unit for unit in tools_for(moment.board).table if cells[0] in unit)
    return next(
        unit for unit in shared if {c for c in unit if digit in moment.candidates[c]} == {*cells}
    )
