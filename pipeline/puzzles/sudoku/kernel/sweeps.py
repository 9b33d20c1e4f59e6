"""The digger's two commonest questions, on a bit board for each digit: singles, and rivals.

A board holds every unit side by side, so that one sum looks at several units at once. Each unit is
a field of `size` bits, and a cell has a spot in each of its units. For 9x9 that is four words.
The classes share a module so that C can inline them. The busiest methods take `size` and `words` as
arguments, and are called with literals for the usual board so that C unrolls a copy of their loops.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.tables import WORD_BITS, require
from pipeline.puzzles.sudoku.kernel.units import Units

EMPTY = 16  # a layer's board of empty cells, which follows those of its digits
LAYER = 17
CLUES, TRIAL = 0, 17  # the first two layers; each guess takes another
DE_BRUIJN = 0x03F79D71B4CB0A89
NOWHERE = 256  # a cell with no peers
MAX_CYCLE = 51  # its first cell, and one for each unit
MAX_GUESSES = 24  # past this, running the techniques is cheaper than looking for a rival


class Spots:
    every: list[int]
    word_of: list[int]  # each unit's word
    field_of: list[int]  # and its bits in that word
    of_cell: list[list[int]]
    of_peers: list[list[int]]
    cell_by_key: list[list[int]]

    def __init__(self, units: Units) -> None:
        require(units, Units)
        allot(self)
        self.units = units
        self.top = self.units.size - 1
        fields = 64 // self.units.size
        self.words = (self.units.count + fields - 1) // fields
        self.tops = sum([WORD_BITS[at * self.units.size + self.top] for at in range(fields)])
        self.bottoms = self.tops >> self.top
        self.below_tops = self.tops - self.bottoms
        for unit in range(self.units.count):
            self.add_unit(unit, unit // fields, unit % fields * self.units.size)
        for cell in range(self.units.cells):
            for slot in range(self.units.degree[cell]):
                self.add_peers(cell, self.units.unit_of[cell][slot])

    def add_unit(self, unit: int, word: int, start: int) -> None:
        self.word_of[unit] = word
        for place in range(self.units.size):
            cell, bit = self.units.cell_at[unit][place], self.units.bit[start + place]
            self.every[word] |= bit
            self.field_of[unit] |= bit
            self.of_cell[cell][word] |= bit
            self.cell_by_key[word][self.key(bit)] = cell

    def add_peers(self, cell: int, unit: int) -> None:
        for place in range(self.units.size):
            for word in range(self.words):
                self.of_peers[cell][word] |= self.of_cell[self.units.cell_at[unit][place]][word]

    def first_cell(self, word: int, bits: int) -> int:
        return self.cell_by_key[word][self.key(bits & -bits)]

    def key(self, bit: int) -> int:
        """Each shift of a de Bruijn sequence has its own top six bits."""
        return bit * DE_BRUIJN >> 58 & 63

    def marked(self, bits: int) -> int:
        """The top of each field that has a bit."""
        return (((bits & self.below_tops) + self.below_tops) | bits) & self.tops

    def occupied(self, bits: int, size: int) -> int:
        """The whole of each field that has a bit."""
        tops = self.marked(bits)
        return tops + tops - (tops >> (size - 1))

    def counts(self, bits: int, size: int) -> int:
        """In each field, the number of its bits."""
        total = 0
        for place in range(size):
            total += bits >> place & self.bottoms
        return total

    def alone(self, bits: int, size: int) -> int:
        """Each bit that has its field to itself."""
        return bits & ~self.occupied(bits & ((bits | self.tops) - self.bottoms), size)


class Sweeper:
    """A grid's clues, and copies of them on which singles and guesses are played."""

    boards: list[list[int]]  # in each layer, where each digit can go
    own: list[list[int]]  # where each digit is in the solution
    solution: list[int]
    holder: list[list[int]]  # each digit's cell in each unit
    given: list[int]  # the digits of each unit's clues
    bars: list[list[int]]  # each digit's clue in each box, or NOWHERE
    cycle: list[int]
    is_clue: list[int]
    goals: list[int]  # the cells whose digits are being sought, as a board

    def __init__(self, units: Units) -> None:
        allot(self)
        self.spots = Spots(units)
        self.units = units
        self.size, self.words = self.units.size, self.spots.words
        self.is_usual = self.size == 9 and self.words == 4
        self.guesses_left = self.clues = 0

    def start(self, solution: list[int]) -> None:
        """With every cell a clue."""
        for word in range(self.words):
            self.boards[EMPTY][word] = 0
            for digit in range(self.size):
                self.own[digit][word] = self.boards[digit][word] = 0
        for cell in range(self.units.cells):
            digit = solution[cell]
            self.solution[cell], self.is_clue[cell] = digit, 1
            for slot in range(self.units.degree[cell]):
                self.holder[self.units.unit_of[cell][slot]][digit] = cell
            for word in range(self.words):
                self.own[digit][word] |= self.spots.of_cell[cell][word]
            self.bars[digit][self.units.unit_of[cell][0]] = cell
        for unit in range(self.units.count):
            self.given[unit] = self.units.all_digits
        self.clues = self.units.cells

    def lift(self, cell: int) -> None:
        if self.is_usual:
            self.reopen(cell, 9, 4)
        else:
            self.reopen(cell, self.size, self.words)

    def reopen(self, cell: int, size: int, words: int) -> None:
        digit = self.solution[cell]
        places = self.boards[digit]
        self.is_clue[cell] = 0
        self.clues -= 1
        self.bars[digit][self.units.unit_of[cell][0]] = NOWHERE
        self.toggle_given(cell)
        for word in range(words):
            self.boards[EMPTY][word] |= self.spots.of_cell[cell][word]
            barred = 0
            for box in range(size):
                barred |= self.spots.of_peers[self.bars[digit][box]][word]
            places[word] = self.spots.every[word] & ~barred

    def put_back(self, cell: int) -> None:
        self.is_clue[cell] = 1
        self.clues += 1
        self.bars[self.solution[cell]][self.units.unit_of[cell][0]] = cell
        self.toggle_given(cell)
        self.place(CLUES, cell, self.solution[cell], self.words)

    def toggle_given(self, cell: int) -> None:
        homes, mask = self.units.unit_of[cell], 1 << self.solution[cell]
        for slot in range(self.units.degree[cell]):
            self.given[homes[slot]] ^= mask

    def place(self, layer: int, cell: int, digit: int, words: int) -> None:
        empty, places = self.boards[layer + EMPTY], self.boards[layer + digit]
        spots, peers = self.spots.of_cell[cell], self.spots.of_peers[cell]
        for word in range(words):
            empty[word] &= ~spots[word]
            places[word] &= ~peers[word]

    def copy(self, layer: int, size: int, words: int) -> None:
        """To the next layer."""
        for word in range(words):
            self.boards[layer + LAYER + EMPTY][word] = self.boards[layer + EMPTY][word]
            for digit in range(size):
                self.boards[layer + LAYER + digit][word] = self.boards[layer + digit][word]

    def is_hidden_single(self, cell: int) -> bool:
        """Among the clues alone."""
        places, empty = self.boards[self.solution[cell]], self.boards[EMPTY]
        found = False
        for slot in range(self.units.degree[cell]):
            unit = self.units.unit_of[cell][slot]
            word = self.spots.word_of[unit]
            bits = places[word] & empty[word] & self.spots.field_of[unit]
            found |= bits & (bits - 1) == 0
        return found

    def can_swap(self, cell: int) -> bool:
        """Could the cell's digit trade places with another, among empty cells alone?"""
        homes = self.units.unit_of[cell]
        taken = self.given[homes[0]] | self.given[homes[1]] | self.given[homes[2]]
        others = self.units.all_digits & ~(taken | 1 << self.solution[cell])
        while others:
            if self.is_free_cycle(cell, self.units.lowest_bit[others]):
                return True
            others &= others - 1
        return False

    def is_free_cycle(self, start: int, other: int) -> bool:
        """Follow the two digits from unit to unit. With no clue on the way, they can swap."""
        both = self.solution[start] + other
        self.cycle[0] = start
        length = 1
        followed = 0
        for index in range(MAX_CYCLE):
            if index == length:
                break
            cell = self.cycle[index]
            for slot in range(self.units.degree[cell]):
                unit = self.units.unit_of[cell][slot]
                if not followed & self.units.bit[unit]:
                    followed |= self.units.bit[unit]
                    partner = self.holder[unit][both - self.solution[cell]]
                    if self.is_clue[partner]:
                        return False
                    self.cycle[length] = partner
                    length += 1
        return True

    def begin_trial(self) -> None:
        if self.is_usual:
            self.copy(CLUES, 9, 4)
        else:
            self.copy(CLUES, self.size, self.words)

    def seek(self, cells: list[int], count: int) -> None:
        """Begin a trial with these goals."""
        self.begin_trial()
        for word in range(self.words):
            self.goals[word] = 0
            for index in range(count):
                self.goals[word] |= self.spots.of_cell[cells[index]][word]

    def seek_all(self) -> None:
        self.begin_trial()
        for word in range(self.words):
            self.goals[word] = self.boards[EMPTY][word]

    def is_filled(self, cell: int) -> bool:
        """In the trial."""
        word = self.spots.word_of[self.units.unit_of[cell][0]]
        return self.boards[TRIAL + EMPTY][word] & self.spots.of_cell[cell][word] == 0

    def play_singles(self, naked_too: bool) -> bool:
        if self.is_usual:
            return self.sweep(naked_too, 9, 4)
        return self.sweep(naked_too, self.size, self.words)

    def sweep(self, naked_too: bool, size: int, words: int) -> bool:
        """Place singles until the goals are filled (True) or none is left."""
        word = idle = 0
        while idle < words:
            singles = self.singles_in(word, naked_too, size)
            idle = 0 if singles else idle + 1
            while singles:
                cell = self.spots.first_cell(word, singles)
                self.place(TRIAL, cell, self.solution[cell], words)
                singles &= singles - 1
            if idle == 0 and self.has_goals_filled():
                return True
            word = word + 1 if word + 1 < words else 0
        return self.has_goals_filled()

    def singles_in(self, word: int, naked_too: bool, size: int) -> int:
        """The solution only says which digit to ask about. What forces it is that no other can."""
        empty = self.boards[TRIAL + EMPTY][word]
        hidden = in_doubt = 0
        for digit in range(size):
            own = self.own[digit][word]
            elsewhere = self.boards[TRIAL + digit][word] & empty & ~own
            hidden |= own & ~self.spots.occupied(elsewhere, size)
            in_doubt |= elsewhere
        return empty & (hidden | ~in_doubt if naked_too else hidden)

    def has_goals_filled(self) -> bool:
        left = 0
        for word in range(self.words):
            left |= self.goals[word] & self.boards[TRIAL + EMPTY][word]
        return left == 0

    def has_rival(self, cells: list[int], count: int) -> bool:
        """Look briefly for a second solution of a stalled trial. It differs in one of the cells."""
        self.guesses_left = MAX_GUESSES
        for index in range(count):
            if self.is_filled(cells[index]):
                continue
            if self.is_usual:
                found = self.can_differ(cells[index], 9, 4)
            else:
                found = self.can_differ(cells[index], self.size, self.words)
            if found:
                return True
        return False

    def can_differ(self, cell: int, size: int, words: int) -> bool:
        self.copy(TRIAL, size, words)
        self.strike(TRIAL + LAYER, cell, self.solution[cell], words)
        return self.completes(TRIAL + LAYER, size, words)

    def strike(self, layer: int, cell: int, digit: int, words: int) -> None:
        for word in range(words):
            self.boards[layer + digit][word] &= ~self.spots.of_cell[cell][word]

    def completes(self, layer: int, size: int, words: int) -> bool:
        """Guess only where the solution's digit is ruled out. The other cells can keep theirs."""
        while self.fill_forced(layer, size, words):
            cell = self.displaced_cell(layer, size)
            if cell < 0:
                return True
            self.guesses_left -= 1
            if self.guesses_left < 0:
                return False
            digit = self.first_digit(layer, cell, size)
            self.copy(layer, size, words)
            self.place(layer + LAYER, cell, digit, words)
            if self.completes(layer + LAYER, size, words):
                return True
            self.strike(layer, cell, digit, words)
        return False

    def fill_forced(self, layer: int, size: int, words: int) -> bool:
        """Fill each cell with one digit, and each digit with one place. False is a dead end.

        It stops early once every empty cell can keep its digit of the solution.
        """
        word = idle = 0
        while idle < words:
            empty = self.boards[layer + EMPTY][word]
            once = twice = alone = strays = placeable = 0
            for digit in range(size):
                places = self.boards[layer + digit][word] & empty
                twice |= once & places
                once |= places
                lone = self.spots.alone(places, size)
                alone |= lone
                strays |= lone & ~self.own[digit][word]
                placeable += self.spots.marked(places) >> (size - 1)
            if once != empty or placeable != self.spots.counts(empty, size):
                return False
            forced = alone | (once & ~twice)
            idle = 0 if forced else idle + 1
            strayed = False
            while forced:
                cell, spot = self.spots.first_cell(word, forced), forced & -forced
                forced ^= spot
                if not spot & self.boards[layer + EMPTY][word]:
                    continue
                digit = self.solution[cell]
                if not spot & ~strays & self.boards[layer + digit][word]:
                    digit = self.forced_digit(layer, word, spot, size)
                    if digit < 0:
                        return False
                    strayed = True
                self.place(layer, cell, digit, words)
            if strayed and self.displaced_cell(layer, size) < 0:
                return True
            word = word + 1 if word + 1 < words else 0
        return True

    def forced_digit(self, layer: int, word: int, spot: int, size: int) -> int:
        field = self.spots.occupied(spot, size) & self.boards[layer + EMPTY][word]
        digits = lone = 0
        for digit in range(size):
            places = self.boards[layer + digit][word] & field
            digits |= (places & spot != 0) << digit
            lone |= (places == spot) << digit
        return self.units.lowest_bit[lone or digits] if digits else -1

    def first_digit(self, layer: int, cell: int, size: int) -> int:
        word = self.spots.word_of[self.units.unit_of[cell][0]]
        spots = self.spots.of_cell[cell][word]
        digits = 0
        for digit in range(size):
            digits |= (self.boards[layer + digit][word] & spots != 0) << digit
        return self.units.lowest_bit[digits]

    def displaced_cell(self, layer: int, size: int) -> int:
        """One that cannot have its digit of the solution; with two candidates, if there is one."""
        found = -1
        for word in range(self.spots.word_of[size - 1] + 1):
            twice = thrice = once = displaced = 0
            for digit in range(size):
                places = self.boards[layer + digit][word]
                thrice |= twice & places
                twice |= once & places
                once |= places
                displaced |= self.own[digit][word] & ~places
            displaced &= self.boards[layer + EMPTY][word]
            if displaced & ~thrice:
                return self.spots.first_cell(word, displaced & ~thrice)
            if displaced:
                found = self.spots.first_cell(word, displaced)
        return found
