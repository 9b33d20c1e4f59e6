"""The techniques that remove candidates. Each only finds; the solver applies."""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.finding import Finding
from pipeline.puzzles.sudoku.kernel.survey import Survey
from pipeline.puzzles.sudoku.kernel.tables import require


class Patterns:
    sets: list[int]  # among which a lock is sought
    arms: list[int]  # the cells that could make a wing with a pivot
    seen: list[int]  # the cells that see all of a wing

    def __init__(self, survey: Survey, finding: Finding) -> None:
        require(survey, Survey)
        require(finding, Finding)
        allot(self)
        self.survey = survey
        self.units = self.survey.units
        self.finding = finding
        self.members = self.spread = 0
        self.simpler_failed = False  # the solver says so, before each technique

    def pointing(self) -> bool:
        """Pointing: a digit's places in a box all lie in one line, whose other cells lose it."""
        return self.intersection(0, self.units.box_overlap_count)

    def claiming(self) -> bool:
        """Claiming: a digit's places in a line all lie in one box, whose other cells lose it."""
        return self.intersection(self.units.box_overlap_count, self.units.overlap_count)

    def intersection(self, first: int, last: int) -> bool:
        for overlap in range(first, last):
            digits = self.digits_beyond(self.units.converse[overlap]) & ~self.digits_beyond(overlap)
            base, cover = self.units.base_of[overlap], self.units.cover_of[overlap]
            digits &= self.survey.wanted[base]
            while digits:
                digit = self.units.lowest_bit[digits]
                digits &= digits - 1
                if self.survey.places[base][digit]:
                    self.finding.begin(1 << digit)
                    self.finding.add_base(base)
                    self.finding.add_cover(cover)
                    self.cite(base, self.survey.places[base][digit])
                    self.clear_beyond(self.units.converse[overlap], 1 << digit)
                    return True
        return False

    def digits_beyond(self, overlap: int) -> int:
        digits = 0
        for index in range(self.units.beyond_count[overlap]):
            digits |= self.survey.notes[self.units.beyond[overlap][index]]
        return digits

    def clear_beyond(self, overlap: int, digits: int) -> None:
        for index in range(self.units.beyond_count[overlap]):
            cell = self.units.beyond[overlap][index]
            self.finding.add_loss(cell, self.survey.notes[cell] & digits)

    def naked_subset(self, count: int) -> bool:
        """Naked Pair, Triple, Quad: N cells of a unit hold only N digits, which the rest lose."""
        for unit in range(self.units.count):
            if not self.has_room(self.units.bit_count[self.survey.wanted[unit]] - count, count):
                continue
            for place in range(self.units.size):
                self.sets[place] = self.survey.notes[self.units.cell_at[unit][place]]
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
            if not self.has_room(self.units.bit_count[self.survey.wanted[unit]] - count, count + 1):
                continue
            for digit in range(self.units.size):
                self.sets[digit] = self.survey.places[unit][digit]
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
        lines = 0
        for line in range(self.units.size):
            self.sets[line] = self.survey.places[first_base + line][digit]
            lines += self.sets[line] != 0
        if not (self.has_room(lines - count, count) and self.find_lock(count)):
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

    def has_room(self, others: int, least_untried: int) -> bool:
        """Whatever a lock leaves out is a lock too, of the opposite sort and with the same effect.

        So where the simpler techniques have failed, a lock must leave out more than they try.
        """
        return others >= (least_untried if self.simpler_failed else 1)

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
        for index in range(self.survey.pair_count):
            if self.wing(self.survey.pair_cells[index]):
                return True
        return False

    def xyz_wing(self) -> bool:
        """XYZ-Wing: a pivot XYZ sees XZ and YZ. One of the three is Z, so what sees all is not."""
        for index in range(self.survey.open_count):
            cell = self.survey.open_cells[index]
            if self.units.bit_count[self.survey.notes[cell]] == 3 and self.wing(cell):
                return True
        return self.clipped_wing()

    def wing(self, pivot: int) -> bool:
        count = self.find_arms(pivot)
        for first in range(count - 1):
            one = self.arms[first]
            for second in range(first + 1, count):
                other = self.arms[second]
                shared = self.survey.notes[one] & self.survey.notes[other]
                if (
                    self.survey.notes[pivot] & ~shared
                    != self.survey.notes[one] ^ self.survey.notes[other]
                ):
                    continue
                must_see = pivot if self.survey.notes[pivot] & shared else one
                if self.clear_peers(shared, one, other, must_see):
                    self.finding.add_evidence(pivot)
                    self.finding.add_evidence(one)
                    self.finding.add_evidence(other)
                    return True
        return False

    def find_arms(self, pivot: int) -> int:
        """An XY pivot lacks one of an arm's two digits, and an XYZ pivot neither."""
        lacking = 3 - self.units.bit_count[self.survey.notes[pivot]]
        count = 0
        for index in range(self.survey.pair_count):
            arm = self.survey.pair_cells[index]
            lacked = self.units.bit_count[self.survey.notes[arm] & ~self.survey.notes[pivot]]
            self.arms[count] = arm
            count += self.sees(pivot, arm) & (lacked == lacking)
        return count

    def clipped_wing(self) -> bool:
        """An XYZ-Wing whose pivot has lost X: two peers YZ, so what sees both is neither.

        On a classic board that is a Naked Pair. Elsewhere three cells can see each other without
        sharing a unit, and without this a grade would depend on the order of the steps.
        """
        for first in range(self.survey.pair_count):
            one = self.survey.pair_cells[first]
            for second in range(first + 1, self.survey.pair_count):
                other = self.survey.pair_cells[second]
                if self.survey.notes[one] != self.survey.notes[other] or not self.sees(one, other):
                    continue
                if self.clear_peers(self.survey.notes[one], one, other, other):
                    self.finding.add_evidence(one)
                    self.finding.add_evidence(other)
                    return True
        return False

    def sees(self, cell: int, other: int) -> bool:
        return (self.units.peers[cell][other >> 6] & self.units.bit[other]) != 0

    def clear_peers(self, digits: int, one: int, two: int, three: int) -> bool:
        """Begin a finding that takes digits from the cells that see all three."""
        self.finding.begin(digits)
        peers = self.units.peers
        for word in range(self.units.words):
            self.seen[word] = peers[one][word] & peers[two][word] & peers[three][word]
        for index in range(self.survey.open_count):
            cell = self.survey.open_cells[index]
            lost = self.survey.notes[cell] & digits
            if (lost != 0) & (self.seen[cell >> 6] & self.units.bit[cell] != 0):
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
                self.finding.add_loss(cell, self.survey.notes[cell] & digits)
