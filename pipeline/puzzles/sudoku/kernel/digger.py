"""One attempt at a puzzle: fill a grid, then take clues out while the techniques still finish it.

Only that question decides the result. The short cuts here answer it sooner, never differently.
"""

from collections.abc import Sequence
from itertools import chain

from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.filler import Filler
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.solver import Solver
from pipeline.puzzles.sudoku.kernel.sweeps import Sweeper
from pipeline.puzzles.sudoku.kernel.tables import require, zeros
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, Units

MAX_ORBIT = 4
SINGLES = 0b111
NAKED_SINGLE = 0b100


class Digger:
    """An orbit is a set of cells that the symmetry maps onto each other."""

    def __init__(self, units: Units, filler: Filler, orbits: Sequence[Sequence[int]]) -> None:
        require(units, Units)
        require(filler, Filler)
        self.units = units
        self.filler = filler
        if self.filler.units is not self.units:
            raise ValueError("the filler is for another board")
        if sorted(chain.from_iterable(orbits)) != list(range(self.units.cells)):
            raise ValueError("the orbits do not cover the board")
        if not {len(orbit) for orbit in orbits} <= set(range(1, MAX_ORBIT + 1)):
            raise ValueError("an orbit does not fit the kernel")
        self.stream = Stream()
        self.solver = Solver(units)
        self.position: Position = self.solver.position
        self.sweeper = Sweeper(units)
        self.orbit_count = len(orbits)
        spare = MAX_CELLS - len(orbits)
        self.orbit_size = [len(orbit) for orbit in orbits] + [0] * spare
        self.orbits = [[*orbit, 0, 0, 0][:MAX_ORBIT] for orbit in orbits] + [
            [0] * MAX_ORBIT
        ] * spare
        self.visits = zeros(MAX_CELLS)
        self.digits = zeros(MAX_CELLS)
        self.used_patterns = False
        self.aim(SINGLES, 0, 0, 0, 0)

    def aim(self, techniques: int, too_easy: int, stop: int, fewest: int, most: int) -> None:
        """Dig to `stop` clues. Keep a result of `fewest` to `most` that `too_easy` fails on."""
        self.techniques = techniques
        self.too_easy = too_easy
        self.stop = stop
        self.fewest = fewest
        self.most = most

    def search(self, key: int, first: int, last: int) -> int:
        """The number of the first attempt in the range that succeeds, or -1."""
        for attempt in range(first, last):
            self.stream.start(key, attempt)
            if self.filler.fill_grid(self.stream):
                self.dig()
                if self.has_level():
                    return attempt
        return -1

    def result(self) -> tuple[bytes, bytes]:
        """The givens and the solution that `search` found."""
        for cell in range(self.units.cells):
            self.digits[cell] = self.sweeper.solution[cell] + 1
        solution = bytes(self.digits[: self.units.cells])
        for cell in range(self.units.cells):
            self.digits[cell] *= self.sweeper.is_clue[cell]
        return bytes(self.digits[: self.units.cells]), solution

    def dig(self) -> None:
        self.sweeper.start(self.filler.grid)
        self.used_patterns = False
        for index in range(self.orbit_count):
            self.visits[index] = index
        for index in range(self.orbit_count):
            if self.sweeper.clues <= self.stop:
                return
            drawn = index + self.stream.below(self.orbit_count - index)
            orbit = self.visits[drawn]
            self.visits[drawn] = self.visits[index]
            if self.sweeper.clues - self.orbit_size[orbit] >= self.fewest:
                self.try_without(self.orbits[orbit], self.orbit_size[orbit])

    def try_without(self, cells: list[int], count: int) -> None:
        for index in range(count):
            self.sweeper.lift(cells[index])
        if not self.comes_back(cells, count):
            for index in range(count):
                self.sweeper.put_back(cells[index])

    def comes_back(self, cells: list[int], count: int) -> bool:
        """The board could be finished with these clues, so it is enough to deduce them again."""
        hidden = 0
        for index in range(count):
            if self.sweeper.is_hidden_single(cells[index]):
                hidden += 1
            elif self.sweeper.can_swap(cells[index]):
                return False
        if hidden == count:
            return True
        self.sweeper.seek(cells, count)
        if self.sweeper.play_singles(self.techniques & NAKED_SINGLE != 0):
            return True
        if self.techniques <= SINGLES or self.sweeper.has_rival(cells, count):
            return False
        self.take_over_trial()
        for index in range(count):
            self.position.seek(cells[index])
        deduced = self.solver.finish(self.techniques)
        self.used_patterns = self.used_patterns or deduced
        return deduced

    def take_over_trial(self) -> None:
        """Where the singles stalled, for the other techniques to go on from."""
        for cell in range(self.units.cells):
            self.position.solution[cell] = self.sweeper.solution[cell]
        self.position.reset()
        for cell in range(self.units.cells):
            if self.sweeper.is_filled(cell):
                self.position.place(cell)

    def has_level(self) -> bool:
        if self.sweeper.clues > self.most:
            return False
        if self.too_easy == 0:
            return True
        if self.too_easy >= SINGLES and not self.used_patterns:
            return False
        self.sweeper.seek_all()
        if self.sweeper.play_singles(self.too_easy & NAKED_SINGLE != 0):
            return False
        if self.too_easy <= SINGLES:
            return True
        self.take_over_trial()
        for cell in range(self.units.cells):
            self.position.seek(cell)
        return not self.solver.finish(self.too_easy)
