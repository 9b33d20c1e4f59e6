"""The techniques that come from sudoku. Each only finds."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.constraints.kernel.position import Position


class Patterns:
    sets: list[int]

    def __init__(self, position: Position) -> None:
        if not isinstance(position, Position):  # Cython would let None pass
            raise TypeError("the kernel needs a Position")
        self.position = position
        self.finding = position.finding
        allot(self)
        self.chosen = self.spread = 0

    def naked_single(self, cell: int) -> bool:
        """Naked Single: the cell has one candidate."""
        notes = self.position.notes[cell]
        return self.position.bit_count[notes] == 1 and self.finding.fill(cell, notes)

    def only_place(self, group: int, needed: int) -> bool:
        """Hidden Single, Cage Single: a digit that the group needs fits just one of its cells."""
        once = twice = 0
        for place in range(self.position.size[group]):
            notes = self.position.notes[self.position.members[group][place]]
            twice |= once & notes
            once |= notes
        digits = needed & once & ~twice
        for place in range(self.position.size[group] if digits else 0):
            cell = self.position.members[group][place]
            if self.position.notes[cell] & digits & -digits:
                return self.finding.fill(cell, digits & -digits)
        return False

    def places(self, group: int, digit: int) -> int:
        places = 0
        for place in range(self.position.size[group]):
            notes = self.position.notes[self.position.members[group][place]]
            places |= ((notes & digit) != 0) << place
        return places

    def confined(self, group: int, needed: int, first: int, last: int) -> bool:
        """Pointing, Claiming, Cage Pointing: a digit that the group needs fits only where it meets
        one of the units from `first` to `last`, whose other cells lose it.
        """
        while needed:
            digit = needed & -needed
            needed ^= digit
            places = self.places(group, digit)
            if places == 0:
                continue
            cell = self.position.members[group][self.position.lowest[places] - 1]
            for slot in range(self.position.degree[cell]):
                cover = self.position.homes[cell][slot]
                if first <= cover < last and self.clears(group, places, digit, cover):
                    return True
        return False

    def clears(self, group: int, places: int, digit: int, cover: int) -> bool:
        for place in range(self.position.size[group] - 1, -1, -1):
            cell = self.position.members[group][place]
            if places >> place & 1 and not self.position.is_in(cell, cover):
                return False
        self.finding.begin(digit)
        self.finding.cover = cover
        for place in range(self.position.top):
            cell = self.position.members[cover][place]
            if self.position.notes[cell] & digit and not self.position.is_in(cell, group):
                self.finding.lose(cell, digit)
        self.cite(group, places)
        return self.finding.loser_count > 0

    def naked_subset(self, group: int, count: int) -> bool:
        """Naked Pair, Triple: N cells that must differ hold only N digits, which the rest lose."""
        if not self.position.distinct[group] or self.position.empties[group] <= count:
            return False
        for place in range(self.position.size[group]):
            self.sets[place] = self.position.notes[self.position.members[group][place]]
        if not self.find_lock(self.position.size[group], count):
            return False
        self.finding.begin(self.spread)
        self.cite(group, self.chosen)
        self.clear(group, ~self.chosen, self.spread)
        return True

    def hidden_subset(self, unit: int, count: int) -> bool:
        """Hidden Pair, Triple: N digits of a unit fit only N cells, which lose all others."""
        if self.position.empties[unit] <= count:
            return False
        for index in range(self.position.top):
            filled = self.position.placed[unit] >> index & 1
            self.sets[index] = 0 if filled else self.places(unit, 1 << index)
        if not self.find_lock(self.position.top, count):
            return False
        self.finding.begin(self.chosen)
        self.cite(unit, self.spread)
        self.clear(unit, self.spread, ~self.chosen)
        return True

    def fish(self, first: int, count: int) -> bool:
        """X-Wing: in N rows of a grid a digit fits only N columns, so other rows lose it there.

        The rows start at the unit `first`. Rows and columns may swap parts.
        """
        top, rows = self.position.top, self.position.row_end - self.position.box_end
        cover = first + rows if first < self.position.row_end else first - rows
        for index in range(top):
            for line in range(top):
                filled = self.position.placed[first + line] >> index & 1
                self.sets[line] = 0 if filled else self.places(first + line, 1 << index)
            if self.find_lock(top, count):
                self.finding.begin(1 << index)
                self.finding.cover = cover
                for line in range(top):
                    if self.chosen >> line & 1:
                        self.cite(first + line, self.sets[line])
                    if self.spread >> line & 1:
                        self.clear(cover + line, ~self.chosen, 1 << index)
                return self.finding.loser_count > 0
        return False

    def find_lock(self, size: int, count: int) -> bool:
        """Find N of `sets` that have only N bits between them, some of which another set has."""
        small = 0
        for index in range(size):
            small |= (2 <= self.position.bit_count[self.sets[index]] <= count) << index
        return self.extend_lock(size, count, small, 0, 0)

    def extend_lock(self, size: int, count: int, choices: int, chosen: int, spread: int) -> bool:
        missing = count - self.position.bit_count[chosen]
        if missing == 0:
            self.chosen = chosen
            self.spread = spread
            for index in range(size):
                if self.sets[index] & spread and not chosen >> index & 1:
                    return True
            return False
        while self.position.bit_count[choices] >= missing:
            index = self.position.lowest[choices] - 1
            choices &= choices - 1
            wider = spread | self.sets[index]
            if self.position.bit_count[wider] > count:
                continue
            if self.extend_lock(size, count, choices, chosen | 1 << index, wider):
                return True
        return False

    def xy_wing(self, pivot: int) -> bool:
        """XY-Wing: a pivot XY sees XZ and YZ. One of those two is Z, so what sees both is not."""
        notes = self.position.notes[pivot]
        if self.position.bit_count[notes] != 2:
            return False
        for slot in range(self.position.degree[pivot]):
            group = self.position.homes[pivot][slot]
            for place in range(self.position.size[group] * self.position.distinct[group]):
                one = self.position.members[group][place]
                its = self.position.notes[one]
                is_wing = self.position.bit_count[its] == 2 and its & notes == notes & -notes
                if is_wing and self.other_wing(pivot, one):
                    return True
        return False

    def other_wing(self, pivot: int, one: int) -> bool:
        wanted = self.position.notes[pivot] ^ self.position.notes[one]
        for slot in range(self.position.degree[pivot]):
            group = self.position.homes[pivot][slot]
            for place in range(self.position.size[group] * self.position.distinct[group]):
                other = self.position.members[group][place]
                if self.position.notes[other] != wanted:
                    continue
                if self.clear_peers(wanted & self.position.notes[one], one, other):
                    self.finding.cite(pivot)
                    self.finding.cite(one)
                    self.finding.cite(other)
                    return True
        return False

    def clear_peers(self, digit: int, one: int, other: int) -> bool:
        """Begin a finding that takes a digit from the cells that see both. One may come twice."""
        self.finding.begin(digit)
        for slot in range(self.position.degree[one]):
            group = self.position.homes[one][slot]
            for place in range(self.position.size[group] * self.position.distinct[group]):
                cell = self.position.members[group][place]
                lost = self.position.notes[cell] & digit
                if lost and cell != one and self.position.sees(cell, other):
                    self.finding.lose(cell, lost)
        return self.finding.loser_count > 0

    def cite(self, group: int, places: int) -> None:
        for place in range(self.position.size[group]):
            if places >> place & 1:
                self.finding.cite(self.position.members[group][place])

    def clear(self, group: int, places: int, digits: int) -> None:
        for place in range(self.position.size[group]):
            if places >> place & 1:
                cell = self.position.members[group][place]
                self.finding.lose(cell, self.position.notes[cell] & digits)
