"""From a key to a killer. Frozen: IDs depend on every figure here, and on the order of draws."""

from typing import NamedTuple

from pipeline.errors import refuse
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.family import Maker
from pipeline.puzzles.killer.cutter import Cut, Cutter
from pipeline.puzzles.killer.grader import LADDER
from pipeline.puzzles.killer.table import NAME, units_of
from pipeline.puzzles.model import BLANK, THREE_LEVELS, Board, Kind, Recipe, Solution
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.symmetry import HALF_TURN

MAX_ATTEMPTS = 100_000
CUTS_AN_ATTEMPT = 25


class Aim(NamedTuple):
    sizes: tuple[int, ...]  # each cage aims at one of these, and may be hemmed in before that
    givens: int = 0


AIMS = {
    (9, 1): Aim((2, 2, 2, 3, 3, 4), givens=10),
    (9, 2): Aim((2, 2, 2, 3, 3, 3, 4, 4)),
    (9, 3): Aim((2, 2, 3, 3, 3, 4, 4, 5)),
    (6, 1): Aim((2, 2, 2, 3, 3), givens=4),
    (6, 2): Aim((2, 2, 3, 3, 4)),
    (6, 3): Aim((2, 3, 3, 4, 4, 5)),
}


class KillerMaker(Maker):
    kinds = tuple(Kind(f"k{size}", NAME, size, THREE_LEVELS, (HALF_TURN,)) for size in (9, 6))

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        blank = self.blank(recipe.kind)
        for number in range(MAX_ATTEMPTS):
            if made := Attempt(blank, recipe.level, Stream(key, number)).make():
                return made
        raise refuse(f"No killer turned up in {MAX_ATTEMPTS:,} attempts.", "Choose another level.")

    def blank(self, kind: Kind) -> Board:
        return Board(NAME, kind.size, kind.size, (BLANK,) * kind.size**2)


class Attempt:
    """Fills a grid and cuts it into cages, then cuts again wherever the techniques stall."""

    def __init__(self, blank: Board, level: int, stream: Stream) -> None:
        self.blank, self.stream, self.aim = blank, stream, AIMS[blank.size, level]
        self.easier, self.techniques = LADDER.up_to(level - 1), LADDER.up_to(level)
        self.solver = solver_for(
            Constraints(blank.size, blank.size, blank.cells, units_of(blank.size))
        )
        self.solution: list[int] = []

    def make(self) -> tuple[Board, Solution] | None:
        if not self.solver.fill(self.stream):
            return None
        self.solution = self.solver.position.values()
        cutter = Cutter(self.blank.size, self.solution, self.aim.sizes, self.stream)
        best: Cut = ()
        stalled: list[int] = []
        for _ in range(CUTS_AN_ATTEMPT):
            cut = cutter.cut_again(best, self._one_of(stalled)) if best else cutter.cut()
            if not cut:
                continue
            cages = [
                Cage(c, sum([self.solution[cell] for cell in c])) for c in cutter.with_images(cut)
            ]
            self.solver.position.set_clues(cages, ())
            if self.aim.givens:
                return self._with_givens(cages)
            if self.solver.finish(self.techniques):
                return self._puzzle(cages, []) if self._is_hard_enough() else None
            if not best or self.solver.position.left <= len(stalled):
                best, stalled = cut, self.solver.position.open_cells()
        return None

    def _is_hard_enough(self) -> bool:
        """The level below must leave half the grid empty, and not just a corner."""
        self.solver.solve(self.easier)
        return 2 * self.solver.position.left >= len(self.solution)

    def _with_givens(self, cages: list[Cage]) -> tuple[Board, Solution] | None:
        """They go in pairs where the techniques stall, or else anywhere; at most one to a cage."""
        last, position = len(self.solution) - 1, self.solver.position
        givens: list[int] = []
        for _ in range(self.aim.givens // 2):
            spare = [
                cell
                for cells, *_ in cages
                if {*cells}.isdisjoint([*givens, last - cells[0]])
                for cell in cells
            ]
            self.solver.solve(self.techniques)
            values = position.values()
            cell = self._one_of([cell for cell in spare if not values[cell]] or spare)
            for each in (cell, last - cell):
                givens.append(each)
                position.set_given(each, self.solution[each])
        return self._puzzle(cages, givens) if self.solver.solve(self.techniques) else None

    def _one_of(self, cells: list[int]) -> int:
        return cells[self.stream.below(len(cells))]

    def _puzzle(self, cages: list[Cage], givens: list[int]) -> tuple[Board, Solution]:
        cells = tuple(
            value if cell in givens else BLANK for cell, value in enumerate(self.solution)
        )
        clues = tuple(sorted((tuple(sorted(cage[0])), cage[1]) for cage in cages))
        return self.blank._replace(cells=cells, clues=clues), tuple(self.solution)
