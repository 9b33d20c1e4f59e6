"""From a key to a killer. Frozen: IDs depend on every figure here, and on the order of draws."""

from collections.abc import Sequence
from typing import NamedTuple

from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.generator import ConstraintMaker
from pipeline.puzzles.constraints.ladder import mask_of
from pipeline.puzzles.constraints.table import ADD
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.killer.cutting import Cut, Cutter
from pipeline.puzzles.killer.grader import LADDER
from pipeline.puzzles.killer.kinds import KINDS
from pipeline.puzzles.killer.table import constraints_of
from pipeline.puzzles.model import BLANK, Board, Recipe, Solution
from pipeline.puzzles.sampling import one_of
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import Cells

MAX_ATTEMPTS = 100_000
CUTS_AN_ATTEMPT = 16
# Sums with many combinations make a dull start, so an easy puzzle does without them.
EASY_TECHNIQUES = LADDER.up_to(1) & ~mask_of("combinations")


class Aim(NamedTuple):
    sizes: tuple[int, ...]  # each cage aims at one of these, and may be hemmed in before that
    givens: int = 0


AIMS = {
    (9, 1): Aim((2, 2, 2, 3, 3, 4), givens=10),
    (9, 2): Aim((2, 2, 2, 3, 3, 3, 4)),
    (9, 3): Aim((2, 2, 2, 3, 3, 3, 4)),
    (6, 1): Aim((2, 2, 2, 3, 3), givens=4),
    (6, 2): Aim((2, 2, 3, 3, 4)),
    (6, 3): Aim((2, 2, 3, 3, 3, 4)),
}


class KillerMaker(ConstraintMaker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        blank = self.blank(recipe.kind)
        for number in range(MAX_ATTEMPTS):
            solver, stream = solver_for(constraints_of(blank)), Stream(key, number)
            if solver.fill(stream):
                solution = tuple(solver.position.values())
                if board := _Attempt(blank, solution, recipe.level, stream).board():
                    return board, solution
        raise out_of_attempts("killer", MAX_ATTEMPTS)


class _Attempt:
    """The search for cages that make a puzzle of one filled grid."""

    def __init__(self, blank: Board, solution: Solution, level: int, stream: Stream) -> None:
        self.blank, self.solution, self.stream = blank, solution, stream
        self.aim = AIMS[blank.size, level]
        self.easier, self.techniques = LADDER.up_to(level - 1), LADDER.up_to(level)
        self.solver = solver_for(constraints_of(blank))
        self.cutter = Cutter(blank.size, solution, self.aim.sizes, stream)
        self.is_hard_enough = False
        self.pairs: dict[Cells, list[tuple[Cells, int, str, bool]]] = {}  # most outlive a cut

    def board(self) -> Board | None:
        return self._with_givens() if self.aim.givens else self._without_givens()

    def _without_givens(self) -> Board | None:
        """Cut again where the techniques stall, until they finish."""
        best: Cut = ()
        stalled: Sequence[int] = range(len(self.solution))
        for _ in range(CUTS_AN_ATTEMPT):
            if cut := self.cutter.cut_again(best, one_of(stalled, self.stream)):
                if self._finishes(cut):
                    return self._hardened(cut)
                if self.solver.position.left <= len(stalled):
                    best, stalled = cut, self.solver.position.open_cells()
        return None

    def _hardened(self, cut: Cut) -> Board | None:
        """Join neighbouring cages, where the techniques still finish, until it has its level."""
        if self.is_hard_enough and self._is_varied(cut):
            return self._board(cut, [])
        for cell in self.stream.shuffled(len(self.solution) // 2):
            joined = self.cutter.joined(cut, cell, one_of(self.cutter.near[cell], self.stream))
            if joined and self._finishes(joined):
                cut = joined
                if self.is_hard_enough and self._is_varied(cut):
                    return self._board(cut, [])
        return None

    def _finishes(self, cut: Cut) -> bool:
        """Also notes whether the level below leaves half the grid empty, and not just a corner."""
        self._load(cut)
        self.solver.finish(self.easier)
        self.is_hard_enough = 2 * self.solver.position.left >= len(self.solution)
        return self.solver.finish(self.techniques)

    def _is_varied(self, cut: Cut) -> bool:
        """Cages of two cells cover at most half the grid. Each in a cut stands for two."""
        return 4 * sum(len(cage) == 2 for cage in cut) <= len(self.solution) // 2

    def _with_givens(self) -> Board | None:
        """They go in pairs where the techniques stall, or else anywhere; at most one to a cage."""
        cut, position, last = self.cutter.cut(), self.solver.position, len(self.solution) - 1
        if not (cut and self._is_varied(cut)):
            return None
        self._load(cut)
        spare = [cell for cage in cut if not self.cutter.is_centre(cage) for cell in cage]
        givens: list[int] = []
        for _ in range(self.aim.givens // 2):
            self.solver.solve(EASY_TECHNIQUES)
            values = position.values()
            stalled = [cell for cell in spare if not (values[cell] and values[last - cell])]
            cell = one_of(stalled or spare, self.stream)
            taken = next(cage for cage in cut if cell in cage)
            spare = [other for other in spare if other not in taken]
            for each in (cell, last - cell):
                givens.append(each)
                position.set_given(each, self.solution[each])
        return self._board(cut, givens) if self.solver.solve(EASY_TECHNIQUES) else None

    def _load(self, cut: Cut) -> None:
        cages = []
        for half in cut:
            if half not in self.pairs:
                both = self.cutter.with_image(half)
                self.pairs[half] = [(cells, self._total(cells), ADD, True) for cells in both]
            cages += self.pairs[half]
        self.solver.position.set_clues(cages, ())

    def _total(self, cells: Cells) -> int:
        return sum([self.solution[cell] for cell in cells])

    def _board(self, cut: Cut, givens: list[int]) -> Board:
        cells = tuple(value if at in givens else BLANK for at, value in enumerate(self.solution))
        cages = sorted(tuple(sorted(cage)) for half in cut for cage in self.cutter.with_image(half))
        return self.blank._replace(cells=cells, clues=tuple((c, self._total(c)) for c in cages))
