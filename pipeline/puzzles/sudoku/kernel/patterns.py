"""The techniques that remove candidates. Each only finds; the solver applies."""

from pipeline.puzzles.sudoku.kernel.finding import Finding
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.tables import require, zero_rows, zeros
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, MAX_SIZE, MAX_UNITS, Units


class Patterns:
    def __init__(self, units: Units, finding: Finding) -> None:
        require(units, Units)
        require(finding, Finding)
        self.units = units
        self.finding = finding
        self.notes = zeros(MAX_CELLS)  # each cell's candidates
        self.places = zero_rows(MAX_UNITS, MAX_SIZE)  # of each digit in each unit
        self.wanted = zeros(MAX_UNITS)  # the digits that each unit lacks
        self.pair_cells = zeros(MAX_CELLS)  # the cells with two candidates
        self.pair_count = 0
        self.sets = zeros(MAX_SIZE)
        self.members = self.spread = 0

    def survey(self, position: Position) -> None:
        """Write down every candidate, as a person would before looking for patterns."""
        for unit in range(self.units.count):
            self.wanted[unit] = self.units.all_digits ^ position.placed[unit]
            for digit in range(self.units.size):
                self.places[unit][digit] = 0
        self.pair_count = 0
        for cell in range(self.units.cells):
            digits = position.free_digits(cell) if position.is_empty(cell) else 0
            self.notes[cell] = digits
            if self.units.bit_count[digits] == 2:
                self.pair_cells[self.pair_count] = cell
                self.pair_count += 1
            while digits:
                digit = self.units.lowest_bit[digits]
                digits &= digits - 1
                for slot in range(self.units.degree[cell]):
                    unit = self.units.unit_of[cell][slot]
                    self.places[unit][digit] |= 1 << self.units.place_of[cell][slot]

    def pointing(self) -> bool:
        """Pointing: a digit's places in a box all lie in one line, whose other cells lose it."""
        return self.intersection(0, self.units.box_overlap_count)

    def claiming(self) -> bool:
        """Claiming: a digit's places in a line all lie in one box, whose other cells lose it."""
        return self.intersection(self.units.box_overlap_count, self.units.overlap_count)

    def intersection(self, first: int, last: int) -> bool:
        for index in range(first, last):
            overlap = self.units.overlaps[index]
            base, cover, in_base, in_cover = overlap[0], overlap[1], overlap[2], overlap[3]
            digits = self.wanted[base] & self.wanted[cover]
            while digits:
                digit = self.units.lowest_bit[digits]
                digits &= digits - 1
                places = self.places[base][digit]
                rest = self.places[cover][digit] & ~in_cover
                if ((places & ~in_base) == 0) & (places != 0) & (rest != 0):
                    self.finding.begin(1 << digit)
                    self.finding.add_base(base)
                    self.finding.add_cover(cover)
                    self.cite(base, places)
                    self.clear(cover, rest, 1 << digit)
                    return True
        return False

    def naked_subset(self, count: int) -> bool:
        """Naked Pair, Triple, Quad: N cells of a unit hold only N digits, which the rest lose."""
        for unit in range(self.units.count):
            if self.units.bit_count[self.wanted[unit]] <= count:
                continue
            for place in range(self.units.size):
                self.sets[place] = self.notes[self.units.cell_at[unit][place]]
            if self.find_lock(count):
                self.finding.begin(self.spread)
                self.finding.add_base(unit)
                self.cite(unit, self.members)
                self.clear(unit, ~self.members, self.spread)
                return True
        return False

    def hidden_subset(self, count: int) -> bool:
        """Hidden Pair, Triple, Quad: N digits of a unit fit only N cells, which lose all others."""
        for unit in range(self.units.count):
            if self.units.bit_count[self.wanted[unit]] <= count:
                continue
            for digit in range(self.units.size):
                self.sets[digit] = self.places[unit][digit]
            if self.find_lock(count):
                self.finding.begin(self.members)
                self.finding.add_base(unit)
                self.cite(unit, self.spread)
                self.clear(unit, self.spread, ~self.members)
                return True
        return False

    def fish(self, count: int) -> bool:
        """X-Wing, Swordfish: in N rows a digit fits only N columns, so other rows lose it there.

        Rows and columns may swap parts.
        """
        size = self.units.size
        for digit in range(size):
            if self.fish_in(count, digit, size, 2 * size):
                return True
            if self.fish_in(count, digit, 2 * size, size):
                return True
        return False

    def fish_in(self, count: int, digit: int, first_base: int, first_cover: int) -> bool:
        for line in range(self.units.size):
            self.sets[line] = self.places[first_base + line][digit]
        if not self.find_lock(count):
            return False
        self.finding.begin(1 << digit)
        for line in range(self.units.size):
            if self.members >> line & 1:
                self.finding.add_base(first_base + line)
                self.cite(first_base + line, self.sets[line])
            if self.spread >> line & 1:
                self.finding.add_cover(first_cover + line)
                self.clear(first_cover + line, ~self.members, 1 << digit)
        return True

    def find_lock(self, count: int) -> bool:
        """Find N of `sets` that have only N bits between them, some of which another set has."""
        small = 0
        for index in range(self.units.size):
            bits = self.units.bit_count[self.sets[index]]
            small |= ((bits >= 2) & (bits <= count)) << index
        return self.extend_lock(count, small, 0, 0)

    def extend_lock(self, count: int, choices: int, members: int, spread: int) -> bool:
        missing = count - self.units.bit_count[members]
        if missing == 0:
            self.members = members
            self.spread = spread
            for index in range(self.units.size):
                if self.sets[index] & spread and not members >> index & 1:
                    return True
            return False
        while self.units.bit_count[choices] >= missing:
            index = self.units.lowest_bit[choices]
            choices &= choices - 1
            wider = spread | self.sets[index]
            if self.units.bit_count[wider] > count:
                continue
            if self.extend_lock(count, choices, members | 1 << index, wider):
                return True
        return False

    def xy_wing(self) -> bool:
        """XY-Wing: a pivot XY sees XZ and YZ. One of those two is Z, so what sees both is not."""
        for index in range(self.pair_count):
            if self.wing(self.pair_cells[index]):
                return True
        return False

    def xyz_wing(self) -> bool:
        """XYZ-Wing: a pivot XYZ sees XZ and YZ. One of the three is Z, so what sees all is not."""
        for cell in range(self.units.cells):
            if self.units.bit_count[self.notes[cell]] == 3 and self.wing(cell):
                return True
        return self.clipped_wing()

    def wing(self, pivot: int) -> bool:
        lacking = 3 - self.units.bit_count[self.notes[pivot]]
        for first in range(self.pair_count):
            one = self.pair_cells[first]
            beyond = self.notes[one] & ~self.notes[pivot]  # an XY pivot lacks Z, an XYZ one nothing
            if not (self.sees(pivot, one) & (self.units.bit_count[beyond] == lacking)):
                continue
            for second in range(first + 1, self.pair_count):
                other = self.pair_cells[second]
                shared = self.notes[one] & self.notes[other]
                if self.units.bit_count[shared] != 1 or not self.sees(pivot, other):
                    continue
                if self.notes[pivot] & ~shared != self.notes[one] ^ self.notes[other]:
                    continue
                must_see = pivot if self.notes[pivot] & shared else one
                if self.clear_peers(shared, one, other, must_see):
                    self.finding.add_evidence(pivot)
                    self.finding.add_evidence(one)
                    self.finding.add_evidence(other)
                    return True
        return False

    def clipped_wing(self) -> bool:
        """An XYZ-Wing whose pivot has lost X: two peers YZ, so what sees both is neither.

        On a classic board that is a Naked Pair. Elsewhere three cells can see each other without
        sharing a unit, and without this a grade would depend on the order of the steps.
        """
        for first in range(self.pair_count):
            one = self.pair_cells[first]
            for second in range(first + 1, self.pair_count):
                other = self.pair_cells[second]
                if self.notes[one] != self.notes[other] or not self.sees(one, other):
                    continue
                if self.clear_peers(self.notes[one], one, other, other):
                    self.finding.add_evidence(one)
                    self.finding.add_evidence(other)
                    return True
        return False

    def sees(self, cell: int, other: int) -> bool:
        return (self.units.peers[cell][other >> 6] & self.units.bit[other]) != 0

    def clear_peers(self, digits: int, one: int, two: int, three: int) -> bool:
        """Begin a finding that takes digits from the cells that see all three."""
        self.finding.begin(digits)
        for cell in range(self.units.cells):
            lost = self.notes[cell] & digits
            if lost and self.sees(one, cell) and self.sees(two, cell) and self.sees(three, cell):
                self.finding.add_loss(cell, lost)
        return self.finding.loser_count > 0

    def cite(self, unit: int, places: int) -> None:
        for place in range(self.units.size):
            if places >> place & 1:
                self.finding.add_evidence(self.units.cell_at[unit][place])

    def clear(self, unit: int, places: int, digits: int) -> None:
        for place in range(self.units.size):
            if places >> place & 1:
                cell = self.units.cell_at[unit][place]
                self.finding.add_loss(cell, self.notes[cell] & digits)
