"""The layout of the digger's bit boards, on which one sum looks at several units at once.

A board holds every unit side by side, as a *field* of `size` bits. A cell has a *spot* in each of
its units, and the spot's place in the field is the cell's digit in the solution. So a field also
reads as a set of digits. For 9x9 a board is four words, and the boxes lie in the first two.

The busiest methods on boards take the size and the number of words as arguments. They are called
with literals for the usual board, so that C unrolls a copy of their loops and pairs up the words.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.tables import WORD_BITS, require
from pipeline.puzzles.sudoku.kernel.units import Units

DE_BRUIJN = 0x03F79D71B4CB0A89  # times any one bit, it has top six bits of its own: that bit's key


class Spots:
    of_boxes: list[int]  # one spot for each cell
    of_cell: list[list[int]]
    of_unit: list[list[int]]  # every spot of the unit's cells
    of_peers: list[list[int]]  # the cell's own too
    word_of: list[int]  # each unit's word,
    start_of: list[int]  # and its field's first bit
    solution: list[int]
    holder: list[list[int]]  # each digit's cell in each unit
    key_of: list[list[int]]  # and the key of its spot
    cell_by_key: list[list[int]]  # in each word

    def __init__(self, units: Units) -> None:
        require(units, Units)
        allot(self)
        self.units = units
        self.size = self.units.size
        fields = 64 // self.size
        self.words = (self.units.count + fields - 1) // fields
        self.box_words = (self.size + fields - 1) // fields
        self.is_usual = self.size == 9 and self.words == 4
        self.de_bruijn = DE_BRUIJN
        self.bottoms = sum([WORD_BITS[field * self.size] for field in range(fields)])
        self.tops = self.bottoms << (self.size - 1)
        self.below_tops = self.tops - self.bottoms
        for unit in range(self.units.count):
            self.add_unit(unit, unit // fields, unit % fields * self.size)

    def add_unit(self, unit: int, word: int, start: int) -> None:
        self.word_of[unit], self.start_of[unit] = word, start
        for digit in range(self.size):
            spot = self.units.bit[start + digit]
            self.key_of[unit][digit] = spot * self.de_bruijn >> 58 & 63
            if unit < self.size:
                self.of_boxes[word] |= spot

    def arrange(self, solution: list[int]) -> None:
        """Give each cell its spots, for a new solution."""
        for cell in range(self.units.cells):
            self.solution[cell] = solution[cell]
        if self.is_usual:
            self.find_cells(9, 4)
            self.find_peers(9, 4)
        else:
            self.find_cells(self.size, self.words)
            self.find_peers(self.size, self.words)

    def find_cells(self, size: int, words: int) -> None:
        for cell in range(size * size):
            for word in range(words):
                self.of_cell[cell][word] = 0
        for unit in range(self.units.count):
            word, start = self.word_of[unit], self.start_of[unit]
            for place in range(size):
                cell = self.units.cell_at[unit][place]
                digit = self.solution[cell]
                self.of_cell[cell][word] |= self.units.bit[start + digit]
                self.holder[unit][digit] = cell
                self.cell_by_key[word][self.key_of[unit][digit]] = cell

    def find_peers(self, size: int, words: int) -> None:
        for unit in range(self.units.count):
            for word in range(words):
                self.of_unit[unit][word] = 0
            for place in range(size):
                cell = self.units.cell_at[unit][place]
                for word in range(words):
                    self.of_unit[unit][word] |= self.of_cell[cell][word]
        for cell in range(size * size):
            homes = self.units.unit_of[cell]
            box, row, column = homes[0], homes[1], homes[2]
            for word in range(words):
                in_lines = self.of_unit[row][word] | self.of_unit[column][word]
                self.of_peers[cell][word] = self.of_unit[box][word] | in_lines
        for unit in range(3 * size, self.units.count):
            for place in range(size):
                for word in range(words):
                    self.of_peers[self.units.cell_at[unit][place]][word] |= self.of_unit[unit][word]
