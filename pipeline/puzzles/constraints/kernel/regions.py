"""The rule of 45: innies and outies. It only finds."""

from collections.abc import Sequence

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.constraints.kernel.cages import Cages

ADD = ord("+")
MAX_SUM = 136  # of different digits
MAX_STRAYS = 3  # the most innies or outies; with more, the technique would not be monotone
MAX_REGIONS = 256
MAX_MARKED = 62  # cages, as the bits of a word


class Regions:
    """A region is some boxes, rows or columns, so its sum is known.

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
