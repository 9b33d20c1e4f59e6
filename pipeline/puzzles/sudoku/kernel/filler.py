"""Fills an empty board at random. Frozen: every sudoku ID depends on the grids that it gives."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.tables import require
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, Units

INDEX_SHIFT, COUNT_SHIFT = 16, 24  # in a cell's rank, above its free digits


class Filler:
    """Backtracks, always filling the tightest of the next `window` empty cells.

    It gives up after `step_limit` placements, since a fresh start beats a long search.
    """

    grid: list[int]
    order: list[int]  # the cells, with the filled ones first
    untried: list[int]  # the digits left to try at each depth
    used: list[int]  # the digits in each unit

    def __init__(self, units: Units, window: int, step_limit: int) -> None:
        require(units, Units)
        allot(self)
        if not 1 <= window <= MAX_CELLS:
            raise ValueError("the window does not fit the kernel")
        self.units = units
        self.window = window
        self.step_limit = step_limit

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
        digits = self.choose_cell(depth)
        for _ in range(self.step_limit):
            while digits == 0:
                if depth == 0:
                    return False
                depth -= 1
                self.toggle(self.order[depth], 1 << self.grid[self.order[depth]])
                digits = self.untried[depth]
            digit = self.draw_digit(digits, stream)
            self.untried[depth] = digits ^ digit
            self.grid[self.order[depth]] = self.units.lowest_bit[digit]
            self.toggle(self.order[depth], digit)
            depth += 1
            if depth == self.units.cells:
                return True
            digits = self.choose_cell(depth)
        return False

    def choose_cell(self, depth: int) -> int:
        """Bring the cell with the fewest free digits to the front, and give those digits.

        The first wins a tie. A rank holds the count, the index and the digits, so that C finds the
        least without a branch.
        """
        least = (self.units.size + 1) << COUNT_SHIFT
        for index in range(depth, min(depth + self.window, self.units.cells)):
            digits = self.free_digits(self.order[index])
            rank = self.units.bit_count[digits] << COUNT_SHIFT | index << INDEX_SHIFT | digits
            least = min(least, rank)
        best = (least & ((1 << COUNT_SHIFT) - 1)) >> INDEX_SHIFT
        self.order[depth], self.order[best] = self.order[best], self.order[depth]
        return least & self.units.all_digits

    def free_digits(self, cell: int) -> int:
        digits = self.units.all_digits
        for slot in range(self.units.degree[cell]):
            digits &= ~self.used[self.units.unit_of[cell][slot]]
        return digits

    def draw_digit(self, digits: int, stream: Stream) -> int:
        """One of them, as a mask. A lone digit uses up no random number."""
        before, count = stream.state, self.units.bit_count[digits]
        drawn = stream.below(count)
        stream.state = stream.state if count > 1 else before
        for passed in range(self.units.size - 1):
            digits &= digits - (passed < drawn)
        return digits & -digits

    def toggle(self, cell: int, digit: int) -> None:
        for slot in range(self.units.degree[cell]):
            self.used[self.units.unit_of[cell][slot]] ^= digit
