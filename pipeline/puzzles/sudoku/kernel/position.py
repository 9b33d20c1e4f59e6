"""A board part-way through its solve, and its singles.

The solution only says which digit to ask about in a cell. Whether that digit is forced is decided
from the clues alone, so no single can fire without its logic.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.tables import require
from pipeline.puzzles.sudoku.kernel.units import Units


class Position:
    """The first `left` cells of `order` are empty, so a rewind only has to restore the masks."""

    solution: list[int]
    order: list[int]
    index_of: list[int]
    placed: list[int]  # the digits in each unit
    struck: list[int]  # the digits that techniques took from each cell
    empty: list[int]
    barred: list[list[int]]  # where each digit cannot go
    goal: list[int]  # 1 for the cells whose digits are being sought
    saved_placed: list[int]
    saved_empty: list[int]
    saved_barred: list[list[int]]

    def __init__(self, units: Units) -> None:
        require(units, Units)
        allot(self)
        self.units = units
        self.left = 0
        self.goals_left = 0
        self.saved_left = 0

    def load(self, givens: bytes, solution: bytes) -> None:
        """Start a puzzle, with every blank as a goal."""
        self.check(givens, solution)
        for cell in range(self.units.cells):
            self.solution[cell] = solution[cell] - 1
        self.reset()
        for cell in range(self.units.cells):
            if givens[cell]:
                self.place(cell)
        for cell in range(self.units.cells):
            self.seek(cell)

    def check(self, givens: bytes, solution: bytes) -> None:
        if len(givens) != self.units.cells or len(solution) != self.units.cells:
            raise ValueError("the grid does not fit the board")
        for cell in range(self.units.cells):
            if not 1 <= solution[cell] <= self.units.size:
                raise ValueError("the solution is not complete")
            if givens[cell] and givens[cell] != solution[cell]:
                raise ValueError("the solution is of another puzzle")
        for unit in range(self.units.count):
            digits = 0
            for place in range(self.units.size):
                digits |= 1 << (solution[self.units.cell_at[unit][place]] - 1)
            if digits != self.units.all_digits:
                raise ValueError("the solution breaks the rules")

    def candidates(self, cell: int) -> int:
        """`free_digits`, for callers outside the kernel."""
        if not 0 <= cell < self.units.cells:
            raise ValueError("the cell is not on the board")
        return self.free_digits(cell)

    def notes(self, cell: int) -> int:
        """The same, but nothing for a filled cell."""
        digits = self.candidates(cell)
        return digits if self.is_empty(cell) else 0

    def strike(self, cell: int, digits: int) -> None:
        """`rule_out`, for callers outside the kernel."""
        if not (0 <= cell < self.units.cells and 0 <= digits <= self.units.all_digits):
            raise ValueError("the candidates are not on the board")
        self.rule_out(cell, digits)

    def reset(self) -> None:
        """Start on `solution`, with no cell filled."""
        for word in range(self.units.words):
            self.empty[word] = 0
            for digit in range(self.units.size):
                self.barred[digit][word] = 0
        for unit in range(self.units.count):
            self.placed[unit] = 0
        for cell in range(self.units.cells):
            self.order[cell] = cell
            self.index_of[cell] = cell
            self.struck[cell] = 0
            self.goal[cell] = 0
            self.empty[cell >> 6] |= self.units.bit[cell]
        self.left = self.units.cells
        self.goals_left = 0

    def seek(self, cell: int) -> None:
        """Make a goal of a cell that is not one, if it is empty."""
        self.goal[cell] = self.is_empty(cell)
        self.goals_left += self.goal[cell]

    def is_empty(self, cell: int) -> bool:
        return self.index_of[cell] < self.left

    def free_digits(self, cell: int) -> int:
        """The digits that an empty cell can still hold."""
        homes = self.units.unit_of[cell]
        taken = self.placed[homes[0]] | self.placed[homes[1]] | self.placed[homes[2]]
        for slot in range(3, self.units.degree[cell]):
            taken |= self.placed[homes[slot]]
        return self.units.all_digits & ~(taken | self.struck[cell])

    def last_empty(self, unit: int) -> int:
        found = -1
        for place in range(self.units.size):
            cell = self.units.cell_at[unit][place]
            found = cell if self.is_empty(cell) else found
        return found

    def hidden_single(self, cell: int) -> int:
        """Hidden Single: a digit has no other place in a unit. Gives a bit for each such unit."""
        barred = self.barred[self.solution[cell]]
        mates = self.units.mates[cell]
        # The first two words, which hold a 9x9 board, are written out for speed.
        low = self.empty[0] & ~barred[0]
        high = self.empty[1] & ~barred[1]
        in_box = low & mates[0][0] | high & mates[0][1]
        in_row = low & mates[1][0] | high & mates[1][1]
        in_column = low & mates[2][0] | high & mates[2][1]
        for word in range(2, self.units.words):
            places = self.empty[word] & ~barred[word]
            in_box |= places & mates[0][word]
            in_row |= places & mates[1][word]
            in_column |= places & mates[2][word]
        slots = (in_box == 0) + 2 * (in_row == 0) + 4 * (in_column == 0)
        for slot in range(3, self.units.degree[cell]):
            places = 0
            for word in range(self.units.words):
                places |= self.empty[word] & ~barred[word] & mates[slot][word]
            slots += (places == 0) << slot
        return slots

    def naked_single(self, cell: int) -> bool:
        """Naked Single: the cell has one candidate."""
        return self.free_digits(cell) == 1 << self.solution[cell]

    def first_hidden_single(self) -> int:
        """The first cell that is one in its box, or else in any unit, or -1."""
        found = -1
        for cell in range(self.units.cells):
            slots = self.hidden_single(cell) if self.is_empty(cell) else 0
            if slots & 1:
                return cell
            if slots and found < 0:
                found = cell
        return found

    def play_singles(self, naked_too: bool) -> bool:
        """Place singles until the goals are filled (True) or none is left."""
        before = self.left + 1
        while self.goals_left and self.left < before:
            before = self.left
            self.play_hidden_singles()
            if naked_too and self.goals_left:
                self.play_naked_singles()
        return self.goals_left == 0

    def play_hidden_singles(self) -> None:
        for index in range(self.left - 1, -1, -1):
            if self.hidden_single(self.order[index]):
                self.place(self.order[index])
                if self.goals_left == 0:
                    return

    def play_naked_singles(self) -> None:
        for index in range(self.left - 1, -1, -1):
            if self.naked_single(self.order[index]):
                self.place(self.order[index])

    def place(self, cell: int) -> None:
        barred = self.barred[self.solution[cell]]
        peers = self.units.peers[cell]
        self.left -= 1
        self.goals_left -= self.goal[cell]
        barred[0] |= peers[0]
        barred[1] |= peers[1]
        for word in range(2, self.units.words):
            barred[word] |= peers[word]
        self.toggle(cell)
        self.move_to(cell, self.left)

    def rule_out(self, cell: int, digits: int) -> None:
        self.struck[cell] |= digits
        while digits:
            self.barred[self.units.lowest_bit[digits]][cell >> 6] |= self.units.bit[cell]
            digits &= digits - 1

    def move_to(self, cell: int, index: int) -> None:
        other, vacated = self.order[index], self.index_of[cell]
        self.order[vacated] = other
        self.index_of[other] = vacated
        self.order[index] = cell
        self.index_of[cell] = index

    def toggle(self, cell: int) -> None:
        homes = self.units.unit_of[cell]
        box, row, column, degree = homes[0], homes[1], homes[2], self.units.degree[cell]
        digit = 1 << self.solution[cell]
        self.empty[cell >> 6] ^= self.units.bit[cell]
        self.placed[box] ^= digit
        self.placed[row] ^= digit
        self.placed[column] ^= digit
        for slot in range(3, degree):
            self.placed[homes[slot]] ^= digit

    def save(self) -> None:
        """Remember a board on which nothing has been struck."""
        self.saved_left = self.left
        for unit in range(self.units.count):
            self.saved_placed[unit] = self.placed[unit]
        for word in range(self.units.words):
            self.saved_empty[word] = self.empty[word]
            for digit in range(self.units.size):
                self.saved_barred[digit][word] = self.barred[digit][word]

    def rewind(self) -> None:
        self.left = self.saved_left
        for index in range(self.left):
            self.struck[self.order[index]] = 0
        for unit in range(self.units.count):
            self.placed[unit] = self.saved_placed[unit]
        for word in range(self.units.words):
            self.empty[word] = self.saved_empty[word]
            for digit in range(self.units.size):
                self.barred[digit][word] = self.saved_barred[digit][word]
