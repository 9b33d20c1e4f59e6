"""The techniques of arithmetic: a cage's combinations, and the rule of 45. Each only finds."""

from collections.abc import Sequence

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.constraints.kernel.position import Position

ADD, SUBTRACT, MULTIPLY = ord("+"), ord("-"), ord("*")
MAX_SUM = 136  # of different digits
MAX_ARRANGED = 4  # the most empty cells whose orders a person will try
MAX_STRAYS = 3  # the most innies or outies; with more, the technique would not be monotone
MAX_REGIONS = 256
MEMOS = 8191  # a prime
MAX_MARKED = 62  # cages, as the bits of a word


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


class Regions:
    """The rule of 45: a region is some boxes, rows or columns, so its sum is known.

    Take away its digits and the cages that lie inside it, and what is left is the sum of its
    *innies* (side 0), the empty cells whose cages cross its edge. Those cages' empty cells outside
    are its *outies* (side 1).
    """

    slot: list[int]  # which of a cell's homes it is made of,
    units: list[int]  # and which of the units of that sort
    stamps: list[int]
    stray_count: list[list[int]]
    stray_sum: list[list[int]]
    strays: list[list[int]]
    met: list[int]  # the survey that last met each cage
    open_in: list[int]  # the cages with an empty cell in each unit, as a mask

    def __init__(self, cages: Cages) -> None:
        if not isinstance(cages, Cages):
            raise TypeError("the kernel needs Cages")
        self.cages = cages
        self.position = self.cages.position
        self.count = 0
        allot(self)
        self.surveys = 0
        self.marked_at = -1

    def load(self, regions: Sequence[tuple[int, int]]) -> None:
        self.count = 0
        for slot, units in regions:
            sorts = min(3, self.position.unit_end // self.position.top)
            fits = 0 <= slot < sorts and 0 < units <= self.position.all_digits
            if not fits or self.count == MAX_REGIONS:
                raise ValueError("the regions do not fit the kernel")
            self.slot[self.count], self.units[self.count] = slot, units
            self.stamps[self.count] = -1
            self.count += 1

    def strays_of(self, region: int, side: int, most: int) -> bool:
        """Innie, Outie: the only one takes the sum. Innies, Outies: a few are as a cage."""
        if self.stamps[region] != self.position.stamp:
            self.stamps[region] = self.position.stamp
            self.survey(region)
        count, total = self.stray_count[side][region], self.stray_sum[side][region]
        if not (1 <= count <= most and 1 <= total <= MAX_SUM):
            return False
        cells = self.strays[2 * region + side]
        if most == 1:
            digit = self.position.notes[cells[0]] & self.position.bit(total)
            found = digit != 0 and self.cages.finding.fill(cells[0], digit)
        else:
            self.cages.op, self.cages.count, self.cages.rest = ADD, count, total
            for slot in range(count):
                self.cages.cells[slot] = cells[slot]
            found = self.cages.arrange_notes()
        self.cages.finding.number = total
        return found

    def survey(self, region: int) -> None:
        self.surveys += 1
        for side in range(2):
            self.stray_count[side][region] = self.stray_sum[side][region] = 0
        if self.is_ragged(region):
            return
        top = self.position.top
        for index in range(top):
            if not self.units[region] >> index & 1:
                continue
            missing = top * (top + 1) // 2
            for place in range(top):
                cell = self.position.members[self.slot[region] * top + index][place]
                missing -= self.position.value[cell]
                if self.position.value[cell] == 0 and not self.meet(region, cell):
                    return
            self.stray_sum[0][region] += missing
            self.stray_sum[1][region] -= missing

    def is_ragged(self, region: int) -> bool:
        """A short cut: each cage that crosses the edge has both an innie and an outie."""
        if self.marked_at != self.position.stamp:
            self.marked_at = self.position.stamp
            self.mark_cages()
        inside = outside = 0
        for index in range(self.position.top):
            cages = self.open_in[self.slot[region] * self.position.top + index]
            inside |= cages if self.units[region] >> index & 1 else 0
            outside |= 0 if self.units[region] >> index & 1 else cages
        crossing = inside & outside
        for _ in range(MAX_STRAYS):
            crossing &= crossing - 1
        return crossing != 0

    def mark_cages(self) -> None:
        for unit in range(min(self.position.unit_end, 3 * self.position.top)):
            cages = 0
            for place in range(self.position.top):
                cell = self.position.members[unit][place]
                index = self.position.cage_of[cell] - self.position.unit_end
                if (
                    0 <= index < MAX_MARKED
                    and self.position.op[index + self.position.unit_end] == ADD
                ):
                    is_open = self.position.value[cell] == 0
                    cages |= is_open << index
            self.open_in[unit] = cages

    def meet(self, region: int, cell: int) -> bool:
        """Count an empty cell's cage, once. Are the innies or the outies still few?"""
        cage = self.position.cage_of[cell]
        if cage < 0 or self.position.op[cage] != ADD:
            self.add_stray(region, 0, cell)
            self.stray_count[1][region] = MAX_STRAYS + 1
        elif self.met[cage] != self.surveys:
            self.met[cage] = self.surveys
            rest, crosses = self.position.total[cage], False
            for place in range(self.position.size[cage]):
                other = self.position.members[cage][place]
                rest -= self.position.value[other]
                crosses |= self.position.value[other] == 0 and self.is_outside(region, other)
            self.stray_sum[1][region] += rest
            self.stray_sum[0][region] -= 0 if crosses else rest
            for place in range(self.position.size[cage] if crosses else 0):
                other = self.position.members[cage][place]
                if self.position.value[other] == 0:
                    self.add_stray(region, self.is_outside(region, other), other)
        return min(self.stray_count[0][region], self.stray_count[1][region]) <= MAX_STRAYS

    def is_outside(self, region: int, cell: int) -> bool:
        index = self.position.homes[cell][self.slot[region]] - self.slot[region] * self.position.top
        return not self.units[region] >> (index & 15) & 1

    def add_stray(self, region: int, side: int, cell: int) -> None:
        if self.stray_count[side][region] < MAX_STRAYS:
            self.strays[2 * region + side][self.stray_count[side][region]] = cell
        self.stray_count[side][region] += 1
