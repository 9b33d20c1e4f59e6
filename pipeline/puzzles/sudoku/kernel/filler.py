"""Fills an empty board at random. Frozen: every sudoku ID depends on each line of it."""

from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.tables import require, zeros
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, MAX_UNITS, Units


class Filler:
    """Backtracks, always filling the tightest of the next `window` empty cells.

    It gives up after `step_limit` placements, since a fresh start beats a long search.
    """

    def __init__(self, units: Units, window: int, step_limit: int) -> None:
        require(units, Units)
        if not 1 <= window <= MAX_CELLS:
            raise ValueError("the window does not fit the kernel")
        self.units = units
        self.window = window
        self.step_limit = step_limit
        self.grid = zeros(MAX_CELLS)
        self.order = zeros(MAX_CELLS)
        self.untried = zeros(MAX_CELLS)
        self.used = zeros(MAX_UNITS)

    def fill(self, stream: Stream) -> bool:
        """`fill_grid`, for callers outside the kernel."""
        require(stream, Stream)
        return self.fill_grid(stream)

    def fill_grid(self, stream: Stream) -> bool:
        for unit in range(self.units.count):
            self.used[unit] = 0
        for cell in range(self.units.cells):
            self.order[cell] = cell
        depth = 0
        self.choose_cell(depth)
        for _ in range(self.step_limit):
            while self.untried[depth] == 0:
                if depth == 0:
                    return False
                depth -= 1
                self.toggle(self.order[depth])
            digit = self.draw_digit(self.untried[depth], stream)
            self.untried[depth] ^= 1 << digit
            self.grid[self.order[depth]] = digit
            self.toggle(self.order[depth])
            depth += 1
            if depth == self.units.cells:
                return True
            self.choose_cell(depth)
        return False

    def choose_cell(self, depth: int) -> None:
        """Bring the cell with the fewest free digits to the front; the first wins a tie."""
        best = depth
        fewest = self.units.size + 1
        for index in range(depth, min(depth + self.window, self.units.cells)):
            count = self.units.bit_count[self.free_digits(self.order[index])]
            if count < fewest:
                best = index
                fewest = count
        self.order[depth], self.order[best] = self.order[best], self.order[depth]
        self.untried[depth] = self.free_digits(self.order[depth])

    def free_digits(self, cell: int) -> int:
        homes = self.units.unit_of[cell]
        taken = self.used[homes[0]] | self.used[homes[1]] | self.used[homes[2]]
        for slot in range(3, self.units.degree[cell]):
            taken |= self.used[homes[slot]]
        return self.units.all_digits & ~taken

    def draw_digit(self, digits: int, stream: Stream) -> int:
        if digits & (digits - 1):
            for _ in range(stream.below(self.units.bit_count[digits])):
                digits &= digits - 1
        return self.units.lowest_bit[digits]

    def toggle(self, cell: int) -> None:
        for slot in range(self.units.degree[cell]):
            self.used[self.units.unit_of[cell][slot]] ^= 1 << self.grid[cell]
