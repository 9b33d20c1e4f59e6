"""A fingerprint that survives relabelling, turning, mirroring and swapping lines.

Cells are coloured by whether they hold a clue. Then, round after round, each cell's colour takes
in the colours of its row, column, box, diagonals and digit. No name or position enters, so every
disguise of a puzzle ends with the same colours (this is colour refinement).
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.sudoku.kernel.units import MAX_SIZE

ROUNDS = 3
WORD = 0xFFFFFFFFFFFFFFFF
BOX_SALT, DIGIT_SALT, CROSS_SALT = 1, 2, 4
NO_DIGIT = -1


class Fingerprinter:
    """Needs no table of units, so that a series of jigsaws is as quick as any other."""

    colours: list[int]
    rows: list[int]
    columns: list[int]
    boxes: list[int]
    digits: list[int]

    def __init__(self) -> None:
        allot(self)
        self.stream = Stream()

    def fingerprint(self, size: int, givens: bytes, boxes: bytes, crossings: bytes) -> int:
        """For each cell, `boxes` has its box and `crossings` how many further units it is in."""
        if not 1 <= size <= MAX_SIZE:
            raise ValueError("the board does not fit the kernel")
        cells = size * size
        if not cells == len(givens) == len(boxes) == len(crossings):
            raise ValueError("the grid does not fit the board")
        for cell in range(cells):
            if givens[cell] > size or boxes[cell] >= size:
                raise ValueError("a digit does not fit the board")
        total = self.colour(size, givens, boxes, crossings, NO_DIGIT)
        if self.has_twin_digits(size):
            # Evenly spread clues leave nothing to tell cells by, until a digit is singled out.
            for digit in range(1, size + 1):
                total += self.mix(self.colour(size, givens, boxes, crossings, digit))
        return total & WORD

    def colour(self, size: int, givens: bytes, boxes: bytes, crossings: bytes, marked: int) -> int:
        for cell in range(size * size):
            kind = 1 + (givens[cell] > 0) + (givens[cell] == marked)
            self.colours[cell] = self.mix(kind + CROSS_SALT * crossings[cell])
        for _ in range(ROUNDS):
            self.refine(size, givens, boxes)
        total = 0
        for cell in range(size * size):
            total += self.colours[cell]
        return total

    def has_twin_digits(self, size: int) -> bool:
        for digit in range(1, size):
            for other in range(digit + 1, size + 1):
                if self.digits[digit] == self.digits[other]:
                    return True
        return False

    def refine(self, size: int, givens: bytes, boxes: bytes) -> None:
        for index in range(size):
            self.rows[index] = self.columns[index] = self.boxes[index] = self.digits[index + 1] = 0
        for row in range(size):
            for column in range(size):
                cell = row * size + column
                self.rows[row] += self.colours[cell]
                self.columns[column] += self.colours[cell]
                self.boxes[boxes[cell]] += self.colours[cell]
                self.digits[givens[cell]] += self.colours[cell]
        self.digits[0] = 0
        for index in range(size):
            self.rows[index] = self.mix(self.rows[index])
            self.columns[index] = self.mix(self.columns[index])
            self.boxes[index] = self.mix(self.boxes[index] + BOX_SALT)
            self.digits[index + 1] = self.mix(self.digits[index + 1] + DIGIT_SALT)
        for row in range(size):
            for column in range(size):
                cell = row * size + column
                around = self.rows[row] + self.columns[column] + self.boxes[boxes[cell]]
                self.colours[cell] = self.mix(
                    self.colours[cell] + around + self.digits[givens[cell]]
                )

    def mix(self, word: int) -> int:
        return self.stream.mix(word & WORD)
