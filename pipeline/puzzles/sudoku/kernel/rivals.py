"""Looks briefly for a *rival*: a second solution, which shows that no technique can go on.

A cell is *displaced* once it cannot have its digit of the first solution. Only those are guessed
at, and the search ends when none is left, since the other empty cells can all keep their digits.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.sweeps import Sweeper
from pipeline.puzzles.sudoku.kernel.tables import require

MAX_GUESSES = 24  # past this, running the techniques is cheaper. The .pxd has a depth for each.


class Rivals:
    """Each guess is played on a copy of the boards, one `depth` further down."""

    empty: list[list[int]]
    places: list[list[list[int]]]  # where each digit can go
    forced: list[int]  # the singles last found,
    planes: list[list[int]]  # and their digits in binary: a board for each binary place
    displaced: list[int]
    crowded: list[int]  # the cells with three candidates or more

    def __init__(self, sweeper: Sweeper) -> None:
        require(sweeper, Sweeper)
        allot(self)
        self.sweeper = sweeper
        self.spots = self.sweeper.spots
        self.guesses_left = self.any_displaced = 0

    def differ_in(self, cells: list[int], count: int) -> bool:
        """Is there a rival where the sweeper stalled? It would differ in one of these cells."""
        self.guesses_left = MAX_GUESSES
        for index in range(count):
            if self.sweeper.is_filled(cells[index]):
                continue
            if self.spots.is_usual:
                found = self.can_differ(cells[index], 9, 4)
            else:
                found = self.can_differ(cells[index], self.spots.size, self.spots.words)
            if found:
                return True
        return False

    def can_differ(self, cell: int, size: int, words: int) -> bool:
        self.copy_stall(size, words)
        self.strike(0, cell, self.spots.solution[cell], words)
        depth = 0
        while depth >= 0 and self.guesses_left:
            if not self.fill_forced(depth, size, words):
                depth -= 1
            elif not self.any_displaced:
                return True
            else:
                self.guess(depth, size, words)
                depth += 1
        return False

    def copy_stall(self, size: int, words: int) -> None:
        for word in range(words):
            self.empty[0][word] = self.sweeper.empty[word]
        for digit in range(size):
            own = self.spots.bottoms << digit
            for word in range(words):
                self.places[0][digit][word] = self.sweeper.decoys[digit][word] | own

    def fill_forced(self, depth: int, size: int, words: int) -> bool:
        """Place singles while any cell is displaced. False is a dead end."""
        while True:
            has_naked = self.find_naked_singles(depth, size)
            if not self.any_displaced:
                return True
            if has_naked:
                looked_at = self.spots.box_words
                self.spell_digits(depth, size, looked_at)
            elif self.find_hidden_singles(depth, size, words):
                looked_at = self.spots.words
                self.spell_digits(depth + 1, size, looked_at)
            else:
                return True
            for word in range(looked_at):
                if not self.place_forced(depth, word, words):
                    return False

    def find_naked_singles(self, depth: int, size: int) -> bool:
        """The cells with one candidate, or none. The same look shows which are displaced."""
        found = displaced = 0
        for word in range(self.spots.box_words):
            once = twice = thrice = kept = 0
            for digit in range(size):
                places = self.places[depth][digit][word]
                thrice |= twice & places
                twice |= once & places
                once |= places
                kept |= places & self.spots.bottoms << digit
            self.forced[word] = self.empty[depth][word] & self.spots.of_boxes[word] & ~twice
            self.displaced[word] = self.empty[depth][word] & ~kept
            self.crowded[word] = thrice
            found |= self.forced[word]
            displaced |= self.displaced[word]
        self.any_displaced = displaced
        return found != 0

    def find_hidden_singles(self, depth: int, size: int, words: int) -> bool:
        """The digits with one place in a unit. They are left on the next depth's boards."""
        found = 0
        for word in range(words):
            forced = 0
            for digit in range(size):
                lone = self.alone(self.places[depth][digit][word] & self.empty[depth][word], size)
                self.places[depth + 1][digit][word] = lone
                forced |= lone
            self.forced[word] = forced
            found |= forced
        return found != 0

    def alone(self, bits: int, size: int) -> int:
        """Each bit that has its field to itself."""
        later = bits & ((bits | self.spots.tops) - self.spots.bottoms)  # all but each field's first
        shared = ((later | self.spots.tops) - self.spots.bottoms | later) & self.spots.tops
        return bits & ~(shared + shared - (shared >> (size - 1)))

    def spell_digits(self, layer: int, size: int, words: int) -> None:
        """Into `planes`, which are right wherever this layer's boards have one digit."""
        for word in range(words):
            ones = twos = fours = eights = 0
            for digit in range(size):
                places = self.places[layer][digit][word]
                ones |= places if digit & 1 else 0
                twos |= places if digit & 2 else 0
                fours |= places if digit & 4 else 0
                eights |= places if digit & 8 else 0
            self.planes[0][word], self.planes[1][word] = ones, twos
            self.planes[2][word], self.planes[3][word] = fours, eights

    def place_forced(self, depth: int, word: int, words: int) -> bool:
        """False if a cell cannot have the digit that it must."""
        forced = self.forced[word] & self.empty[depth][word]
        while forced:
            spot = forced & -forced
            forced ^= spot
            digit = 0
            for plane in range(4):
                digit |= (self.planes[plane][word] & spot != 0) << plane
            if self.places[depth][digit][word] & self.empty[depth][word] & spot:
                self.place(depth, self.first_cell(word, spot), digit, words)
            elif self.empty[depth][word] & spot:
                return False
        return True

    def guess(self, depth: int, size: int, words: int) -> None:
        """Try a digit one depth down. This depth keeps the others, in case it is wrong."""
        self.guesses_left -= 1
        for word in range(words):
            self.empty[depth + 1][word] = self.empty[depth][word]
        for digit in range(size):
            for word in range(words):
                self.places[depth + 1][digit][word] = self.places[depth][digit][word]
        cell = self.tightest()
        digit = self.first_digit(depth, cell, size)
        self.place(depth + 1, cell, digit, words)
        self.strike(depth, cell, digit, words)

    def tightest(self) -> int:
        """A displaced cell; with two candidates, if there is one."""
        found = 0
        for word in range(self.spots.box_words):
            if self.displaced[word] & ~self.crowded[word]:
                return self.first_cell(word, self.displaced[word] & ~self.crowded[word])
            if self.displaced[word]:
                found = self.first_cell(word, self.displaced[word])
        return found

    def first_digit(self, depth: int, cell: int, size: int) -> int:
        word = self.spots.word_of[self.spots.units.unit_of[cell][0]]
        spots = self.spots.of_cell[cell][word]
        digits = 0
        for digit in range(size):
            digits |= (self.places[depth][digit][word] & spots != 0) << digit
        return self.spots.units.lowest_bit[digits]

    def first_cell(self, word: int, bits: int) -> int:
        return self.spots.cell_by_key[word][(bits & -bits) * self.spots.de_bruijn >> 58 & 63]

    def place(self, depth: int, cell: int, digit: int, words: int) -> None:
        for word in range(words):
            self.empty[depth][word] &= ~self.spots.of_cell[cell][word]
        for word in range(words):
            self.places[depth][digit][word] &= ~self.spots.of_peers[cell][word]

    def strike(self, depth: int, cell: int, digit: int, words: int) -> None:
        for word in range(words):
            self.places[depth][digit][word] &= ~self.spots.of_cell[cell][word]
