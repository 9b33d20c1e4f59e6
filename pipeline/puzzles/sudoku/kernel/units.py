"""A board's rules as tables. The kernel knows no other geometry."""

from collections.abc import Sequence
from itertools import chain

from pipeline.puzzles.sudoku.kernel.tables import (
    WORD_BITS,
    bit_counts,
    lowest_bits,
    zero_rows,
    zeros,
)

# These match the array lengths in the .pxd files.
MAX_SIZE = 16
MAX_CELLS = 256
MAX_UNITS = 50
MAX_DEGREE = 5
MAX_WORDS = 4
MAX_OVERLAPS = 512


def check_table(units: Sequence[Sequence[int]]) -> None:
    """The loops take for granted that each cell is in one box, one row and one column."""
    size = len(units[0]) if len(units) else 0
    if not 1 <= size <= MAX_SIZE or not 3 * size <= len(units) <= MAX_UNITS:
        raise ValueError("the table of units does not fit the kernel")
    cells, table = list(range(size * size)), [list(unit) for unit in units]
    if {len(unit) for unit in table} | {len(set(unit)) for unit in table} != {size}:
        raise ValueError("a unit does not have one cell for each digit")
    if sorted(chain.from_iterable(table[:size])) != cells:
        raise ValueError("the boxes do not cover the board")
    rows = [cells[row * size : (row + 1) * size] for row in range(size)]
    if table[size : 3 * size] != rows + [cells[column::size] for column in range(size)]:
        raise ValueError("the rows and columns do not follow the boxes")


class Units:
    """Boxes (or regions) come first, then rows, then columns, then any further units.

    A set of cells is a bitboard of `words` 64-bit words.
    """

    def __init__(self, units: Sequence[Sequence[int]]) -> None:
        check_table(units)
        self.size = len(units[0])
        self.cells = self.size * self.size
        self.count = len(units)
        self.all_digits = (1 << self.size) - 1
        self.words = (self.cells + 63) // 64
        self.index_bits()
        self.index_cells(units)
        self.index_peers()
        self.index_overlaps()

    def index_bits(self) -> None:
        # C keeps bare pointers into these, which is safe because the cache never frees them.
        counts = bit_counts(max(self.size, MAX_DEGREE))
        lowest = lowest_bits(max(self.size, MAX_DEGREE))
        self.bit_count = counts
        self.lowest_bit = lowest

    def index_cells(self, units: Sequence[Sequence[int]]) -> None:
        self.cell_at = zero_rows(MAX_UNITS, MAX_SIZE)
        self.degree = zeros(MAX_CELLS)
        self.unit_of = zero_rows(MAX_CELLS, MAX_DEGREE)
        self.place_of = zero_rows(MAX_CELLS, MAX_DEGREE)
        for unit in range(self.count):
            for place in range(self.size):
                cell = units[unit][place]
                if not 0 <= cell < self.cells or self.degree[cell] == MAX_DEGREE:
                    raise ValueError("the table of units does not fit the kernel")
                self.cell_at[unit][place] = cell
                self.unit_of[cell][self.degree[cell]] = unit
                self.place_of[cell][self.degree[cell]] = place
                self.degree[cell] += 1

    def index_peers(self) -> None:
        """`mates` are a cell's peers within each of its units."""
        self.bit = WORD_BITS * MAX_WORDS
        self.peers = zero_rows(MAX_CELLS, MAX_WORDS)
        self.mates = [zero_rows(MAX_DEGREE, MAX_WORDS) for _ in range(MAX_CELLS)]
        for cell in range(self.cells):
            for slot in range(self.degree[cell]):
                for place in range(self.size):
                    peer = self.cell_at[self.unit_of[cell][slot]][place]
                    if peer != cell:
                        self.mates[cell][slot][peer >> 6] |= self.bit[peer]
                        self.peers[cell][peer >> 6] |= self.bit[peer]

    def index_overlaps(self) -> None:
        """Ordered pairs of units that share two cells or more, and those cells' places in each."""
        shared: dict[tuple[int, int], list[int]] = {}
        for cell in range(self.cells):
            for base in range(self.degree[cell]):
                for cover in range(self.degree[cell]):
                    if base != cover:
                        pair = (self.unit_of[cell][base], self.unit_of[cell][cover])
                        masks = shared.setdefault(pair, [0, 0])
                        masks[0] |= 1 << self.place_of[cell][base]
                        masks[1] |= 1 << self.place_of[cell][cover]
        rows = [[*key, *both] for key, both in sorted(shared.items()) if both[0] & (both[0] - 1)]
        if len(rows) > MAX_OVERLAPS:
            raise ValueError("the table of units does not fit the kernel")
        self.overlap_count = len(rows)
        self.box_overlap_count = len([row for row in rows if row[0] < self.size])
        self.overlaps = rows + [[0] * 4] * (MAX_OVERLAPS - len(rows))
