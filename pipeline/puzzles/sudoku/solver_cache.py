"""The kernel's tools for one table of units, built once for each thread."""

import threading
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from pipeline.puzzles.model import Board, Mark, Solution
from pipeline.puzzles.sudoku.kernel.counter import Counter
from pipeline.puzzles.sudoku.kernel.digger import Digger
from pipeline.puzzles.sudoku.kernel.disguise import Fingerprinter
from pipeline.puzzles.sudoku.kernel.effort import TimeEstimator
from pipeline.puzzles.sudoku.kernel.filler import Filler
from pipeline.puzzles.sudoku.kernel.solver import Solver
from pipeline.puzzles.sudoku.kernel.units import Units
from pipeline.puzzles.sudoku.kinds import BY_BOARD
from pipeline.puzzles.sudoku.minutes import weighted
from pipeline.puzzles.sudoku.variants import VARIANTS
from pipeline.puzzles.symmetry import orbits

KEPT = 24


class KernelTools:
    def __init__(self, size: int, variant: str, regions: str) -> None:
        self.spec = BY_BOARD[size, variant]
        self.table = VARIANTS[variant].table(size, regions)
        self.units = Units(self.table)
        self._diggers: dict[tuple[str, int], Digger] = {}

    @cached_property
    def counter(self) -> Counter:
        return Counter(self.units)

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.units)

    @cached_property
    def estimator(self) -> TimeEstimator:
        return weighted(TimeEstimator(self.units, self.solver))

    @cached_property
    def peers(self) -> list[set[int]]:
        cells = range(self.spec.size**2)
        return [{peer for unit in self.table if c in unit for peer in unit} - {c} for c in cells]

    def solver_for(self, board: Board, solution: Solution) -> Solver:
        self.solver.position.load(bytes(board.cells), bytes(solution))
        return self.solver

    def strike(self, marks: Iterable[Mark]) -> None:
        """Take these candidates out of the solver's position."""
        for cell, digit in marks:
            self.solver.position.strike(cell, 1 << digit - 1)

    def filler(self) -> Filler:
        return Filler(self.units, self.spec.window, self.spec.step_limit)

    def digger(self, symmetry: str, level: int) -> Digger:
        if (symmetry, level) not in self._diggers:
            size = self.spec.size
            digger = Digger(
                self.units, self.filler(), orbits(symmetry, size, size, range(size * size))
            )
            digger.aim(*self.spec.aim(level))
            self._diggers[symmetry, level] = digger
        return self._diggers[symmetry, level]


class _Cache(threading.local):
    def __init__(self) -> None:
        self.tools: Callable[[int, str, str], KernelTools] = lru_cache(KEPT)(KernelTools)
        self.fingerprinter = Fingerprinter()


CACHE = _Cache()


def tools_for(board: Board) -> KernelTools:
    return CACHE.tools(board.size, board.variant, board.regions)
