"""One attempt at a puzzle: fill a grid, then take clues out while the techniques still finish it.

Only that question decides the result. The short cuts here answer it sooner, never differently.
"""

from collections.abc import Sequence
from itertools import chain

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.clues import Clues
from pipeline.puzzles.sudoku.kernel.filler import Filler
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.rivals import Rivals
from pipeline.puzzles.sudoku.kernel.solver import Solver
from pipeline.puzzles.sudoku.kernel.spots import Spots
from pipeline.puzzles.sudoku.kernel.sweeps import Sweeper
from pipeline.puzzles.sudoku.kernel.tables import require
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, Units

MAX_ORBIT = 4
SINGLES = 0b111
NAKED_SINGLE = 0b100


class Digger:
    """An orbit is a set of cells that the symmetry maps onto each other."""

    orbit_size: list[int]
    orbits: list[list[int]]
    visits: list[int]  # the orbits, shuffled as they are tried
    digits: list[int]  # of a result

    def __init__(self, units: Units, filler: Filler, orbits: Sequence[Sequence[int]]) -> None:
        require(units, Units)
        require(filler, Filler)
        allot(self)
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
        self.spots = Spots(units)
        self.clues = Clues(self.spots)
        self.sweeper = Sweeper(self.clues)
        self.rivals = Rivals(self.sweeper)
        self.orbit_count = len(orbits)
        for number, orbit in enumerate(orbits):
            self.orbit_size[number] = len(orbit)
            for index, cell in enumerate(orbit):
                self.orbits[number][index] = cell
        self.every_cell = list(range(MAX_CELLS))
        self.used = 0  # the techniques that may have brought a clue back in this attempt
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
            self.digits[cell] = self.spots.solution[cell] + 1
        solution = bytes(self.digits[: self.units.cells])
        for cell in range(self.units.cells):
            self.digits[cell] *= self.clues.is_clue[cell]
        return bytes(self.digits[: self.units.cells]), solution

    def dig(self) -> None:
        self.spots.arrange(self.filler.grid)
        self.clues.start()
        self.used = self.techniques & SINGLES
        for index in range(self.orbit_count):
            self.visits[index] = index
        for index in range(self.orbit_count):
            if self.clues.count <= self.stop:
                return
            drawn = index + self.stream.below(self.orbit_count - index)
            orbit = self.visits[drawn]
            self.visits[drawn] = self.visits[index]
            cells, count = self.orbits[orbit], self.orbit_size[orbit]
            if self.clues.count - count >= self.fewest:
                self.clues.lift(cells, count)
                if not self.comes_back(cells, count):
                    self.clues.put_back(cells, count)

    def comes_back(self, cells: list[int], count: int) -> bool:
        """The board could be finished with these clues, so it is enough to deduce them again."""
        naked_too = self.techniques & NAKED_SINGLE != 0
        if self.clues.are_singles(cells, count, naked_too):
            return True
        if self.clues.have_swap(cells, count):
            return False
        if self.sweeper.fills(cells, count, naked_too):
            return True
        if self.techniques <= SINGLES or self.rivals.differ_in(cells, count):
            return False
        self.take_over(cells, count)
        if not self.solver.finish(self.techniques):
            return False
        self.used |= self.solver.used
        return True

    def take_over(self, cells: list[int], count: int) -> None:
        """From where the singles stalled, for the other techniques to seek these cells."""
        for cell in range(self.units.cells):
            self.position.solution[cell] = self.spots.solution[cell]
        self.position.reset()
        for cell in range(self.units.cells):
            if self.sweeper.is_filled(cell):
                self.position.place(cell)
        for index in range(count):
            self.position.seek(cells[index])

    def has_level(self) -> bool:
        if self.clues.count > self.most:
            return False
        if self.too_easy == 0:
            return True
        if self.used & ~self.too_easy == 0:  # they brought back each clue, so they finish it
            return False
        if self.sweeper.fills(self.every_cell, self.units.cells, self.too_easy & NAKED_SINGLE != 0):
            return False
        if self.too_easy <= SINGLES:
            return True
        self.take_over(self.every_cell, self.units.cells)
        return not self.solver.finish(self.too_easy)
