"""One attempt at a puzzle: fill a grid, then take clues out while the techniques still finish it.

Only that question decides the result. The short cuts here answer it sooner, never differently.
"""

from collections.abc import Sequence
from itertools import chain

from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.counter import Counter
from pipeline.puzzles.sudoku.kernel.filler import Filler
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.solver import Solver
from pipeline.puzzles.sudoku.kernel.tables import require, zeros
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, Units

MAX_ORBIT = 4
SINGLES = 0b111
NAKED_SINGLE = 0b100
RIVAL_GUESSES = 30  # past this, running the techniques is cheaper than looking for a rival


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
        self.counter = Counter(units)
        self.orbit_count = len(orbits)
        spare = MAX_CELLS - len(orbits)
        self.orbit_size = [len(orbit) for orbit in orbits] + [0] * spare
        self.orbits = [[*orbit, 0, 0, 0][:MAX_ORBIT] for orbit in orbits] + [
            [0] * MAX_ORBIT
        ] * spare
        self.visits = zeros(MAX_CELLS)
        self.cycle = zeros(MAX_CELLS)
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
            self.digits[cell] = self.position.solution[cell] + 1
        solution = bytes(self.digits[: self.units.cells])
        for index in range(self.position.left):
            self.digits[self.position.order[index]] = 0
        return bytes(self.digits[: self.units.cells]), solution

    def dig(self) -> None:
        for cell in range(self.units.cells):
            self.position.solution[cell] = self.filler.grid[cell]
        self.position.reset(True)
        self.used_patterns = False
        for index in range(self.orbit_count):
            self.visits[index] = index
        for index in range(self.orbit_count):
            clues = self.units.cells - self.position.left
            if clues <= self.stop:
                return
            drawn = index + self.stream.below(self.orbit_count - index)
            orbit = self.visits[drawn]
            self.visits[drawn] = self.visits[index]
            if clues - self.orbit_size[orbit] >= self.fewest:
                self.try_without(orbit)

    def try_without(self, orbit: int) -> None:
        cells = self.orbits[orbit]
        for index in range(self.orbit_size[orbit]):
            self.position.lift(cells[index])
        if not self.comes_back(orbit):
            for index in range(self.orbit_size[orbit]):
                self.position.place(cells[index])

    def comes_back(self, orbit: int) -> bool:
        """The board could be finished with these clues, so it is enough to deduce them again."""
        cells = self.orbits[orbit]
        naked_too = self.techniques & NAKED_SINGLE != 0
        goals = 0
        for index in range(self.orbit_size[orbit]):
            if not self.position.is_single(cells[index], naked_too):
                if self.can_swap(cells[index]):
                    self.drop_goals(orbit)
                    return False
                self.position.goal[cells[index]] = 1
                goals += 1
        if goals == 0:
            return True
        self.position.goals_left = goals
        self.position.save()
        deduced = self.position.play_singles(naked_too)
        if not deduced and self.techniques > SINGLES and not self.has_rival(orbit):
            deduced = self.solver.finish(self.techniques)
            self.used_patterns = self.used_patterns or deduced
        self.position.rewind()
        self.drop_goals(orbit)
        return deduced

    def drop_goals(self, orbit: int) -> None:
        for index in range(self.orbit_size[orbit]):
            self.position.goal[self.orbits[orbit][index]] = 0

    def can_swap(self, cell: int) -> bool:
        """Could the cell's digit trade places with another, among empty cells alone?"""
        others = self.position.free_digits(cell) ^ (1 << self.position.solution[cell])
        while others:
            if self.is_free_cycle(cell, self.units.lowest_bit[others]):
                return True
            others &= others - 1
        return False

    def is_free_cycle(self, start: int, other: int) -> bool:
        """Follow the two digits from unit to unit. With no clue on the way, they can swap."""
        both = self.position.solution[start] + other
        self.cycle[0] = start
        length = 1
        for index in range(2 * self.units.size):
            if index == length:
                break
            cell = self.cycle[index]
            digit = both - self.position.solution[cell]
            for slot in range(self.units.degree[cell]):
                partner = self.position.holder[self.units.unit_of[cell][slot]][digit]
                if self.position.index_of[partner] >= self.position.left:
                    return False
                if not self.in_cycle(partner, length):
                    self.cycle[length] = partner
                    length += 1
        return True

    def in_cycle(self, cell: int, length: int) -> bool:
        for index in range(length):
            if self.cycle[index] == cell:
                return True
        return False

    def has_rival(self, orbit: int) -> bool:
        """Look briefly for a second solution. It must differ in one of the cells just emptied."""
        self.counter.start_from(self.position.placed, self.position.order, self.position.left)
        for index in range(self.orbit_size[orbit]):
            cell = self.orbits[orbit][index]
            if self.position.is_empty(cell) and self.counter.completes_without(
                cell, self.position.solution[cell], RIVAL_GUESSES
            ):
                return True
        return False

    def has_level(self) -> bool:
        if self.units.cells - self.position.left > self.most:
            return False
        if self.too_easy == 0:
            return True
        if self.too_easy >= SINGLES and not self.used_patterns:
            return False
        for index in range(self.position.left):
            self.position.goal[self.position.order[index]] = 1
        self.position.goals_left = self.position.left
        self.position.save()
        finished = self.solver.finish(self.too_easy)
        self.position.rewind()
        return not finished
