"""Every candidate written down, as a person does before looking for patterns or chains."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.tables import require


class Survey:
    notes: list[int]  # each cell's candidates
    places: list[list[int]]  # of each digit in each unit
    wanted: list[int]  # the digits that each unit lacks
    open_cells: list[int]  # the cells with candidates, in order
    pair_cells: list[int]  # those with two
    digit_bit: list[int]  # with these, and loops over all 16, C handles many digits at once

    def __init__(self, position: Position) -> None:
        require(position, Position)
        allot(self)
        self.position = position
        self.units = self.position.units
        self.open_count = self.pair_count = 0
        for digit in range(16):
            self.digit_bit[digit] = 1 << digit

    def take(self) -> None:
        for unit in range(self.units.count):
            self.wanted[unit] = self.units.all_digits ^ self.position.placed[unit]
            for digit in range(16):
                self.places[unit][digit] = 0
        for cell in range(self.units.cells):
            self.notes[cell] = 0
        for index in range(self.position.left):
            self.note(self.position.order[index])
        open_count = pair_count = 0
        for cell in range(self.units.cells):
            self.open_cells[open_count] = self.pair_cells[pair_count] = cell
            open_count += self.notes[cell] != 0
            pair_count += self.units.bit_count[self.notes[cell]] == 2
        self.open_count, self.pair_count = open_count, pair_count

    def note(self, cell: int) -> None:
        digits = self.position.free_digits(cell)
        self.notes[cell] = digits
        for slot in range(self.units.degree[cell]):
            unit, place = self.units.unit_of[cell][slot], 1 << self.units.place_of[cell][slot]
            for digit in range(16):
                self.places[unit][digit] |= place if digits & self.digit_bit[digit] else 0
