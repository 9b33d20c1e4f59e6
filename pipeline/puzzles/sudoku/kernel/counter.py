"""Counts solutions by backtracking: the second opinion, which shares no technique code."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.tables import require
from pipeline.puzzles.sudoku.kernel.units import Units


class Counter:
    """The first `left` cells of `order` are empty; undoing walks back along it."""

    grid: list[int]  # each filled cell's digit, as a mask
    digits: list[int]
    order: list[int]
    options: list[int]
    used: list[int]
    once: list[int]
    twice: list[int]
    tallies: list[list[int]]

    def __init__(self, units: Units) -> None:
        require(units, Units)
        allot(self)
        self.units = units
        self.left = self.found = self.limit = self.guesses_left = 0
        self.out_of_memory = False
        self.solutions: list[bytes] = []

    def solve(self, givens: bytes, limit: int, guesses: int) -> list[bytes] | None:
        """Up to `limit` solutions, or None if the guesses ran out first."""
        if len(givens) != self.units.cells:
            raise ValueError("the grid does not fit the board")
        if limit < 1 or guesses < 1:
            raise ValueError("a search needs a limit and some guesses")
        self.left = 0
        for unit in range(self.units.count):
            self.used[unit] = 0
        for cell in range(self.units.cells):
            if givens[cell] == 0:
                self.order[self.left] = cell
                self.left += 1
                continue
            if givens[cell] > self.units.size:
                raise ValueError("a digit does not fit the board")
            self.grid[cell] = 1 << (givens[cell] - 1)
            if not self.free_digits(cell) & self.grid[cell]:
                return []
            self.toggle(cell)
        self.solutions = []
        self.found, self.limit, self.guesses_left = 0, limit, guesses
        self.search()
        if self.out_of_memory:
            self.out_of_memory = False
            raise MemoryError
        return self.solutions if self.guesses_left > 0 else None

    def search(self) -> None:
        mark = self.left
        if self.fill_forced():
            if self.left:
                self.branch()
            else:
                self.found += 1
                self.keep_solution()
        self.undo(mark)

    def keep_solution(self) -> None:
        for cell in range(self.units.cells):
            self.digits[cell] = self.units.lowest_bit[self.grid[cell]] + 1
        try:
            self.solutions.append(bytes(self.digits[: self.units.cells]))
        except MemoryError:  # no exception can leave the search, and the count would be wrong
            self.solutions.clear()
            self.out_of_memory, self.guesses_left = True, 0

    def fill_forced(self) -> bool:
        """Fill what leaves no choice. False means a contradiction."""
        before = self.left + 1
        while 0 < self.left < before:
            before = self.left
            if not self.fill_lone_digits():
                return False
            if self.left == before and not self.fill_lone_places():
                return False
        return True

    def fill_lone_digits(self) -> bool:
        for index in range(self.left - 1, -1, -1):
            cell = self.order[index]
            digits = self.free_digits(cell)
            self.options[cell] = digits
            if digits & (digits - 1) == 0:
                if digits == 0:
                    return False
                self.put(index, digits)
        return True

    def fill_lone_places(self) -> bool:
        for unit in range(self.units.count):
            self.once[unit] = self.twice[unit] = self.used[unit]
        for index in range(self.left):
            cell = self.order[index]
            homes = self.units.unit_of[cell]
            box, row, column, digits = homes[0], homes[1], homes[2], self.options[cell]
            for slot in range(3, self.units.degree[cell]):
                self.note_places(homes[slot], digits)
            self.note_places(box, digits)
            self.note_places(row, digits)
            self.note_places(column, digits)
        for unit in range(self.units.count):
            if self.once[unit] != self.units.all_digits:
                return False
        for index in range(self.left - 1, -1, -1):
            cell = self.order[index]
            homes = self.units.unit_of[cell]
            elsewhere = self.twice[homes[0]] & self.twice[homes[1]] & self.twice[homes[2]]
            for slot in range(3, self.units.degree[cell]):
                elsewhere &= self.twice[homes[slot]]
            digits = self.options[cell] & ~elsewhere
            if digits:
                if digits & (digits - 1) or not digits & self.free_digits(cell):
                    return False
                self.put(index, digits)
        return True

    def note_places(self, unit: int, digits: int) -> None:
        once = self.once[unit]
        self.twice[unit] |= once & digits
        self.once[unit] = once | digits

    def branch(self) -> None:
        """Guess at the tightest spot: a cell's digits, or a digit's places in a unit."""
        best = 0
        fewest = self.units.size + 1
        for index in range(self.left):
            count = self.units.bit_count[self.options[self.order[index]]]
            if count < fewest:
                best = index
                fewest = count
                if count == 2:
                    break
        if fewest > 2 and self.branch_on_places(fewest):
            return
        cell = self.order[best]
        digits = self.options[cell]
        while digits and self.guess(cell, digits & -digits):
            digits &= digits - 1

    def branch_on_places(self, fewest: int) -> bool:
        """Without this, some sparse grids that have no solution take minutes."""
        best_unit = best_digit = -1
        self.tally_places()
        for unit in range(self.units.count):
            for digit in range(self.units.size):
                if 0 < self.tallies[unit][digit] < fewest:
                    best_unit, best_digit, fewest = unit, digit, self.tallies[unit][digit]
        if best_unit < 0:
            return False
        for place in range(self.units.size):
            cell = self.units.cell_at[best_unit][place]
            if self.index_of(cell) < 0 or not self.free_digits(cell) >> best_digit & 1:
                continue
            if not self.guess(cell, 1 << best_digit):
                break
        return True

    def tally_places(self) -> None:
        for unit in range(self.units.count):
            for digit in range(self.units.size):
                self.tallies[unit][digit] = 0
        for index in range(self.left):
            cell = self.order[index]
            digits = self.options[cell]
            while digits:
                digit = self.units.lowest_bit[digits]
                digits &= digits - 1
                for slot in range(self.units.degree[cell]):
                    self.tallies[self.units.unit_of[cell][slot]][digit] += 1

    def guess(self, cell: int, digit: int) -> bool:
        """Try a digit, and say whether the search should go on."""
        self.guesses_left -= 1
        if self.guesses_left <= 0:
            return False
        self.put(self.index_of(cell), digit)
        self.search()
        self.undo(self.left + 1)
        return self.found < self.limit and self.guesses_left > 0

    def index_of(self, cell: int) -> int:
        for index in range(self.left):
            if self.order[index] == cell:
                return index
        return -1

    def free_digits(self, cell: int) -> int:
        homes = self.units.unit_of[cell]
        taken = self.used[homes[0]] | self.used[homes[1]] | self.used[homes[2]]
        for slot in range(3, self.units.degree[cell]):
            taken |= self.used[homes[slot]]
        return self.units.all_digits & ~taken

    def put(self, index: int, digit: int) -> None:
        cell = self.order[index]
        self.left -= 1
        self.order[index] = self.order[self.left]
        self.order[self.left] = cell
        self.grid[cell] = digit
        self.toggle(cell)

    def undo(self, mark: int) -> None:
        for index in range(self.left, mark):
            self.toggle(self.order[index])
        self.left = mark

    def toggle(self, cell: int) -> None:
        homes = self.units.unit_of[cell]
        box, row, column, degree = homes[0], homes[1], homes[2], self.units.degree[cell]
        digit = self.grid[cell]
        self.used[box] ^= digit
        self.used[row] ^= digit
        self.used[column] ^= digit
        for slot in range(3, degree):
            self.used[homes[slot]] ^= digit
