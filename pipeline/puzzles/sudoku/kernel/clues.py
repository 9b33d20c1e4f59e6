"""The clues that digging has left, and what they show at a glance.

A digit's *decoys* are the cells where it could go, and does not go in the solution. Only those that
are empty count.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.spots import Spots
from pipeline.puzzles.sudoku.kernel.tables import require

NOWHERE = 256  # a cell with no peers


class Clues:
    empty: list[int]
    decoys: list[list[int]]
    is_clue: list[int]
    in_box: list[list[int]]  # each digit's clue in each box, or NOWHERE
    cycle: list[int]  # its first cell, and at most one for each unit

    def __init__(self, spots: Spots) -> None:
        require(spots, Spots)
        allot(self)
        self.spots = spots
        self.units = self.spots.units
        self.count = 0

    def start(self) -> None:
        """With every cell a clue."""
        self.count = self.units.cells
        for cell in range(self.units.cells):
            self.is_clue[cell] = 1
        for word in range(self.spots.words):
            self.empty[word] = 0
        for digit in range(self.units.size):
            for word in range(self.spots.words):
                self.decoys[digit][word] = 0
            for box in range(self.units.size):
                self.in_box[digit][box] = self.spots.holder[box][digit]

    def lift(self, cells: list[int], count: int) -> None:
        """Empty these cells."""
        self.count -= count
        for index in range(count):
            if self.spots.is_usual:
                self.reopen(cells[index], 9, 4)
            else:
                self.reopen(cells[index], self.spots.size, self.spots.words)

    def reopen(self, cell: int, size: int, words: int) -> None:
        digit = self.spots.solution[cell]
        self.is_clue[cell] = 0
        self.in_box[digit][self.units.unit_of[cell][0]] = NOWHERE
        for word in range(words):
            self.empty[word] |= self.spots.of_cell[cell][word]
        for word in range(words):
            barred = self.spots.bottoms << digit
            for box in range(size):
                barred |= self.spots.of_peers[self.in_box[digit][box]][word]
            self.decoys[digit][word] = ~barred

    def put_back(self, cells: list[int], count: int) -> None:
        self.count += count
        for index in range(count):
            if self.spots.is_usual:
                self.close(cells[index], 4)
            else:
                self.close(cells[index], self.spots.words)

    def close(self, cell: int, words: int) -> None:
        digit = self.spots.solution[cell]
        self.is_clue[cell] = 1
        self.in_box[digit][self.units.unit_of[cell][0]] = cell
        for word in range(words):
            self.empty[word] &= ~self.spots.of_cell[cell][word]
        for word in range(words):
            self.decoys[digit][word] &= ~self.spots.of_peers[cell][word]

    def are_singles(self, cells: list[int], count: int, naked_too: bool) -> bool:
        found = True
        for index in range(count):
            found &= self.is_single(cells[index], naked_too)
        return found

    def is_single(self, cell: int, naked_too: bool) -> bool:
        """Its digit has no decoy in some unit (hidden), or is all that its units lack (naked)."""
        digit = self.spots.solution[cell]
        found = False
        lacking = self.units.all_digits
        for slot in range(self.units.degree[cell]):
            unit = self.units.unit_of[cell][slot]
            word, start = self.spots.word_of[unit], self.spots.start_of[unit]
            empty = self.empty[word] >> start & self.units.all_digits
            found |= self.decoys[digit][word] >> start & empty == 0
            lacking &= empty
        return found | (naked_too & (lacking == 1 << digit))

    def have_swap(self, cells: list[int], count: int) -> bool:
        for index in range(count):
            if self.can_swap(cells[index]):
                return True
        return False

    def can_swap(self, cell: int) -> bool:
        """Could the cell's digit trade places with another, among empty cells alone?

        Only if, in each of the cell's units, the other digit's cell is a decoy of this one.
        """
        digit = self.spots.solution[cell]
        others = self.units.all_digits
        for slot in range(self.units.degree[cell]):
            unit = self.units.unit_of[cell][slot]
            word = self.spots.word_of[unit]
            others &= (self.decoys[digit][word] & self.empty[word]) >> self.spots.start_of[unit]
        while others:
            if self.is_free_cycle(cell, self.units.lowest_bit[others]):
                return True
            others &= others - 1
        return False

    def is_free_cycle(self, start: int, other: int) -> bool:
        """Follow the two digits from unit to unit. With no clue on the way, they can swap."""
        both = self.spots.solution[start] + other
        self.cycle[0] = start
        index, length = 0, 1
        followed = 0
        while index < length:
            cell = self.cycle[index]
            index += 1
            for slot in range(self.units.degree[cell]):
                unit = self.units.unit_of[cell][slot]
                if not followed & self.units.bit[unit]:
                    followed |= self.units.bit[unit]
                    partner = self.spots.holder[unit][both - self.spots.solution[cell]]
                    if self.is_clue[partner]:
                        return False
                    self.cycle[length] = partner
                    length += 1
        return True
