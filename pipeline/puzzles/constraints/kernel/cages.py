"""The techniques of one cage: its combinations and arrangements. Each only finds."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.constraints.kernel.position import Position

ADD, SUBTRACT, MULTIPLY = ord("+"), ord("-"), ord("*")
MAX_SUM = 136  # of different digits
MAX_ARRANGED = 4  # the most empty cells whose orders a person will try
MEMOS = 8191  # a prime


class Cages:
    """Works on one cage at a time: `count` empty cells, which must make `rest`."""

    # The sets of different digits, as a linked list for each count and sum.
    first_set: list[list[int]]
    next_set: list[int]
    cells: list[int]
    allowed: list[int]
    rivals: list[int]  # the earlier of `cells` that each one sees
    chosen: list[int]
    usable: list[int]  # each cell's digits in some arrangement
    memo_allowed: list[int]  # a question,
    memo_goal: list[int]
    memo_in_all: list[int]  # and its answer
    memo_usable: list[list[int]]

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):  # Cython would let None pass
            raise TypeError("the kernel needs a Position")
        self.position = position
        self.finding = position.finding
        allot(self)
        self.top = 0
        self.count = self.op = self.total = self.rest = 0
        self.in_some = self.in_all = 0  # the digits of some combination, and of every one

    def index_sets(self) -> None:
        self.top = self.position.top
        for count in range(self.top + 1):
            for total in range(MAX_SUM + 1):
                self.first_set[count][total] = 0
        for digits in range(1, 1 << self.top):
            count, total = self.position.bit_count[digits], 0
            for index in range(self.top):
                total += (digits >> index & 1) * (index + 1)
            self.next_set[digits] = self.first_set[count][total]
            self.first_set[count][total] = digits

    def last_cell(self, cage: int) -> bool:
        """Last Cell: one candidate of a cage's only empty cell makes its total."""
        if self.position.empties[cage] != 1:
            return False
        self.gather(cage)
        digits = self.position.notes[self.cells[0]] & self.closers(self.rest)
        return self.position.bit_count[digits] == 1 and self.finding.fill(self.cells[0], digits)

    def combinations(self, cage: int, with_notes: bool, sole: bool) -> bool:
        """Sole Combination, Combinations: a cage loses the digits of no way to make its total.

        Fitting Combinations: the same, of the ways that its candidates leave.
        """
        if not self.combine(cage, with_notes) or (sole and self.in_some != self.in_all):
            return False
        for slot in range(self.count):
            self.usable[slot] = self.in_some
        return self.keep_usable()

    def needed(self, cage: int) -> int:
        """The digits that every fitting combination puts in the cage's empty cells."""
        return self.in_all if self.combine(cage, True) else 0

    def arrangements(self, cage: int, most: int) -> bool:
        """Partners, Arrangements: a cell loses a digit that the other cells cannot complete."""
        if self.position.empties[cage] > most:
            return False
        self.gather(cage)
        return self.arrange_notes()

    def gather(self, cage: int) -> None:
        self.count = 0
        self.op = self.position.op[cage]
        self.total = self.rest = self.position.total[cage]
        for place in range(self.position.size[cage]):
            cell = self.position.members[cage][place]
            if self.position.value[cell] > 0:
                self.rest = self.after(self.rest, self.position.value[cell])
            else:
                self.cells[self.count] = cell
                self.count += 1

    def after(self, rest: int, value: int) -> int:
        """What is left to make. A difference or a quotient needs only to know the first value."""
        if self.op == ADD:
            return rest - value
        if self.op == MULTIPLY:
            return 0 if rest % value else rest // value
        return value

    def closers(self, rest: int) -> int:
        """The digits with which a last cell makes the total."""
        if self.op == ADD or self.op == MULTIPLY:
            return self.position.bit(rest)
        if self.op == SUBTRACT:
            return self.position.bit(rest + self.total) | self.position.bit(rest - self.total)
        if not (1 <= self.total <= self.position.top and rest <= self.position.top):
            return 0
        smaller = 0 if rest % self.total else rest // self.total
        return self.position.bit(rest * self.total) | self.position.bit(smaller)

    def combine(self, cage: int, with_notes: bool) -> bool:
        """Work out `in_some` and `in_all`, unless that is too much for a person."""
        self.gather(cage)
        if self.op == ADD and self.position.distinct[cage]:
            return self.combine_sets(self.position.placed[cage], with_notes)
        if self.count > MAX_ARRANGED:
            return False
        for slot in range(self.count):
            cell = self.cells[slot]
            self.allowed[slot] = self.position.notes[cell] if with_notes else self.free(cage, cell)
        return self.arrange_all()

    def free(self, cage: int, cell: int) -> int:
        """The digits that a cell could hold, if nothing outside its cage were filled."""
        digits = self.position.all_digits
        for place in range(self.position.size[cage]):
            other = self.position.members[cage][place]
            if self.position.value[other] and self.position.sees(cell, other):
                digits &= ~self.position.bit(self.position.value[other])
        return digits

    def combine_sets(self, placed: int, with_notes: bool) -> bool:
        """A set fits if each of its digits has a cell, and each cell has one of its digits."""
        if self.top != self.position.top:
            self.index_sets()
        if not (0 <= self.rest <= MAX_SUM and self.count <= self.top):
            return False
        offered = 0 if with_notes else ~placed
        for slot in range(self.count if with_notes else 0):
            offered |= self.position.notes[self.cells[slot]]
        self.in_some, self.in_all = 0, self.position.all_digits
        digits = self.first_set[self.count][self.rest]
        while digits:
            fits = digits & ~offered == 0
            for slot in range(self.count if fits and with_notes else 0):
                fits &= self.position.notes[self.cells[slot]] & digits != 0
            if fits:
                self.in_some |= digits
                self.in_all &= digits
            digits = self.next_set[digits]
        return self.in_some != 0

    def arrange_notes(self) -> bool:
        for slot in range(self.count):
            self.allowed[slot] = self.position.notes[self.cells[slot]]
        return self.arrange_all() and self.keep_usable()

    def arrange_all(self) -> bool:
        for slot in range(self.count):
            self.usable[slot] = self.rivals[slot] = 0
            for other in range(slot):
                self.rivals[slot] |= (
                    self.position.sees(self.cells[slot], self.cells[other]) << other
                )
        self.in_some, self.in_all = 0, self.position.all_digits
        if self.count > 2 and self.rest > 0:
            return self.recall()
        return self.count > 0 and self.arrange(0, self.rest, 0)

    def recall(self) -> bool:
        """`arrange`, unless the same question was the last that its memo was asked.

        Several techniques ask each in turn, and fresh cages are much alike.
        """
        allowed, goal = 0, 2 * self.rest + (self.op == ADD)
        for slot in range(MAX_ARRANGED):
            allowed = allowed << 16 | (self.allowed[slot] if slot < self.count else 0)
            goal = goal << slot | (self.rivals[slot] if slot < self.count else 0)
        goal = 2 * goal + self.count % 2
        memo = (allowed % MEMOS * 977 + goal % MEMOS) % MEMOS
        if self.memo_allowed[memo] != allowed or self.memo_goal[memo] != goal:
            self.memo_allowed[memo], self.memo_goal[memo] = allowed, goal
            self.arrange(0, self.rest, 0)
            self.memo_in_all[memo] = self.in_all
            for slot in range(self.count):
                self.memo_usable[memo][slot] = self.usable[slot]
        self.in_all = self.memo_in_all[memo]
        for slot in range(self.count):
            self.usable[slot] = self.memo_usable[memo][slot]
            self.in_some |= self.usable[slot]
        return self.in_some != 0

    def arrange(self, slot: int, rest: int, used: int) -> bool:
        """Try every way to fill the cells from this one on. Is there any?"""
        choices = self.allowed[slot]
        for other in range(slot):
            choices &= ~(self.chosen[other] * (self.rivals[slot] >> other & 1))
        is_last = slot == self.count - 1
        if is_last:
            choices &= self.closers(rest)
        usable = 0
        while choices:
            digit = self.chosen[slot] = choices & -choices
            choices ^= digit
            if is_last:
                self.in_some |= used | digit
                self.in_all &= used | digit
                usable |= digit
                continue
            after = self.after(rest, self.position.lowest[digit])
            if after > 0 and self.arrange(slot + 1, after, used | digit):
                usable |= digit
        self.usable[slot] |= usable
        return usable != 0

    def keep_usable(self) -> bool:
        self.finding.begin(self.in_some)
        for slot in range(self.count):
            lost = self.position.notes[self.cells[slot]] & ~self.usable[slot]
            if lost:
                self.finding.lose(self.cells[slot], lost)
        for slot in range(self.count if self.finding.loser_count else 0):
            self.finding.cite(self.cells[slot])
        return self.finding.loser_count > 0
