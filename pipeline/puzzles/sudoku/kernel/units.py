"""A board's rules as tables. The kernel knows no other geometry."""

from collections.abc import Sequence
from itertools import chain

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.tables import WORD_BITS, bit_counts, lowest_bits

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

    A set of cells is a bitboard of `words` 64-bit words. A cell's *slots* number its units, in that
    order. An *overlap* is two units that share two cells or more: a *base* and a *cover*.
    """

    cell_at: list[list[int]]  # each place of each unit
    degree: list[int]  # how many units each cell is in
    unit_of: list[list[int]]  # in each slot of each cell,
    place_of: list[list[int]]  # and the cell's place there
    peers: list[list[int]]
    mates: list[list[list[int]]]  # a cell's peers in each of its slots
    base_of: list[int]
    cover_of: list[int]
    converse: list[int]  # the overlap with the two units swapped
    beyond: list[list[int]]  # the base's cells outside the cover
    beyond_count: list[int]

    def __init__(self, units: Sequence[Sequence[int]]) -> None:
        check_table(units)
        allot(self)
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
        self.bit = WORD_BITS * MAX_WORDS
        for cell in range(self.cells):
            for slot in range(self.degree[cell]):
                for place in range(self.size):
                    peer = self.cell_at[self.unit_of[cell][slot]][place]
                    if peer != cell:
                        self.mates[cell][slot][peer >> 6] |= self.bit[peer]
                        self.peers[cell][peer >> 6] |= self.bit[peer]

    def index_overlaps(self) -> None:
        self.overlap_count = 0
        for base in range(self.count):
            for cover in range(self.count):
                if base != cover and self.shared_count(base, cover) > 1:
                    self.add_overlap(base, cover)
            if base < self.size:
                self.box_overlap_count = self.overlap_count

    def shared_count(self, unit: int, other: int) -> int:
        count = 0
        for place in range(self.size):
            count += self.is_in(self.cell_at[unit][place], other)
        return count

    def add_overlap(self, base: int, cover: int) -> None:
        overlap = self.overlap_count
        if overlap == MAX_OVERLAPS:
            raise ValueError("the table of units does not fit the kernel")
        self.overlap_count += 1
        self.base_of[overlap], self.cover_of[overlap] = base, cover
        for place in range(self.size):
            if not self.is_in(self.cell_at[base][place], cover):
                self.beyond[overlap][self.beyond_count[overlap]] = self.cell_at[base][place]
                self.beyond_count[overlap] += 1
        for earlier in range(overlap):
            if self.base_of[earlier] == cover and self.cover_of[earlier] == base:
                self.converse[overlap], self.converse[earlier] = earlier, overlap

    def is_in(self, cell: int, unit: int) -> bool:
        for slot in range(self.degree[cell]):
            if self.unit_of[cell][slot] == unit:
                return True
        return False
