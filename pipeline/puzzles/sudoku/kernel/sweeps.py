"""Plays singles on a copy of the clues, every unit at once.

The solution only says which digit to ask about. What forces that digit is that no other can be.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.clues import Clues
from pipeline.puzzles.sudoku.kernel.tables import require


class Sweeper:
    empty: list[int]
    decoys: list[list[int]]
    singles: list[int]  # as last found; a filled cell counts as one

    def __init__(self, clues: Clues) -> None:
        require(clues, Clues)
        allot(self)
        self.clues = clues
        self.spots = self.clues.spots

    def fills(self, cells: list[int], count: int, naked_too: bool) -> bool:
        """Do singles fill these cells? If not, the boards are left where the singles stall."""
        if self.spots.is_usual:
            return self.sweep(cells, count, naked_too, 9, 4)
        return self.sweep(cells, count, naked_too, self.spots.size, self.spots.words)

    def sweep(self, cells: list[int], count: int, naked_too: bool, size: int, words: int) -> bool:
        """Ends, because each turn fills a cell."""
        self.copy_clues(size, words)
        withheld = 0 if naked_too else -1
        while True:
            for word in range(words):
                self.singles[word] = self.singles_in(word, withheld, size)
            if self.are_found(cells, count, words):
                return True
            if not self.place_singles(words):
                return False

    def copy_clues(self, size: int, words: int) -> None:
        for word in range(words):
            self.empty[word] = self.clues.empty[word]
        for digit in range(size):
            for word in range(words):
                self.decoys[digit][word] = self.clues.decoys[digit][word]

    def are_found(self, cells: list[int], count: int, words: int) -> bool:
        for index in range(count):
            found = 0
            for word in range(words):
                found |= self.singles[word] & self.spots.of_cell[cells[index]][word]
            if not found:
                return False
        return True

    def singles_in(self, word: int, withheld: int, size: int) -> int:
        """A hidden single's digit has no decoy in a unit; a naked single is no digit's decoy.

        The `withheld` spots do not count as naked singles.
        """
        empty = self.empty[word]
        contested, in_doubt = 0, withheld
        for digit in range(size):
            decoys = self.decoys[digit][word] & empty
            contested = contested >> 1 | self.marked(decoys)  # each mark ends on its digit's spot
            in_doubt |= decoys
        return ~(contested & in_doubt)

    def marked(self, bits: int) -> int:
        """The top of each field that has a bit."""
        return (((bits & self.spots.below_tops) + self.spots.below_tops) | bits) & self.spots.tops

    def place_singles(self, words: int) -> bool:
        found = 0
        for word in range(self.spots.words):
            singles = self.singles[word] & self.empty[word]
            found |= singles
            while singles:
                key = (singles & -singles) * self.spots.de_bruijn >> 58 & 63
                singles &= singles - 1
                self.place(self.spots.cell_by_key[word][key], words)
        return found != 0

    def place(self, cell: int, words: int) -> None:
        digit = self.spots.solution[cell]
        for word in range(words):
            self.empty[word] &= ~self.spots.of_cell[cell][word]
        for word in range(words):
            self.decoys[digit][word] &= ~self.spots.of_peers[cell][word]

    def is_filled(self, cell: int) -> bool:
        word = self.spots.word_of[self.spots.units.unit_of[cell][0]]
        return self.empty[word] & self.spots.of_cell[cell][word] == 0
