"""A board part-way through its solve, and the step that was last found on it."""

from collections.abc import Sequence

from pipeline.puzzles.c_arrays import allot

# These match the array lengths in the .pxd files.
MAX_TOP = 16
MAX_CELLS = 4096
MAX_GROUPS = 4096
MAX_HOMES = 8
MAX_TOTAL = 2**50
UNSEEN = -1  # every bit, so every technique has yet to look


class Finding:
    """One reusable record, so that solving allocates nothing."""

    evidence: list[int]
    losers: list[int]  # cells that lose candidates,
    losses: list[int]  # and the digits that each loses

    def __init__(self) -> None:
        allot(self)
        self.technique = 0
        self.site = 0  # the group, region, cell or digit at which the technique looked
        self.begin(0)

    def begin(self, digits: int) -> None:
        self.digits = digits
        self.target = -1  # the cell that takes the one digit
        self.cover = -1  # the unit that is cleared
        self.number = 0  # a sum or a bound that the argument reaches
        self.evidence_count = self.loser_count = 0

    def fill(self, cell: int, digit: int) -> bool:
        self.begin(digit)
        self.target = cell
        return True

    def cite(self, cell: int) -> None:
        self.evidence[self.evidence_count] = cell
        self.evidence_count += 1

    def lose(self, cell: int, digits: int) -> None:
        if digits:
            self.losers[self.loser_count] = cell
            self.losses[self.loser_count] = digits
            self.loser_count += 1


class Position:
    """Groups come in the order boxes, rows, columns, cages, signs."""

    bit_count: list[int]
    lowest: list[int]  # the least digit of each mask
    given: list[int]
    value: list[int]  # 0 while empty, and -1 for a hole
    notes: list[int]  # none once filled
    degree: list[int]
    homes: list[list[int]]
    cage_of: list[int]  # or -1
    size: list[int]
    members: list[list[int]]
    distinct: list[int]
    op: list[int]  # the code of its character
    total: list[int]
    placed: list[int]  # the digits in each group
    empties: list[int]
    unseen: list[int]  # the techniques that have yet to look

    def __init__(self) -> None:
        self.finding = Finding()
        allot(self)
        self.top = self.all_digits = self.cells = self.left = 0
        self.box_end = self.row_end = self.unit_end = self.cage_end = self.group_end = 0
        self.stamp = 0  # changes whenever a cell is filled or emptied
        self.broken = False  # a cell has no candidate
        self.index_masks()

    def index_masks(self) -> None:
        for mask in range(1, 1 << MAX_TOP):
            self.bit_count[mask] = self.bit_count[mask >> 1] + (mask & 1)
            self.lowest[mask] = 1 if mask & 1 else self.lowest[mask >> 1] + 1

    def load(self, top: int, cells: Sequence[int], units: Sequence[Sequence[int]]) -> None:
        """Every unit counts as a box, until the solver says which are lines."""
        self.cells = self.left = self.box_end = self.row_end = 0
        self.unit_end = self.cage_end = self.group_end = 0
        if not 1 <= top <= MAX_TOP or len(cells) > MAX_CELLS:
            raise ValueError("the board does not fit the kernel")
        self.top, self.all_digits, self.cells = top, (1 << top) - 1, len(cells)
        for cell in range(self.cells):
            self.degree[cell] = self.given[cell] = 0
            self.set_given(cell, cells[cell])
        for unit in units:
            if len(unit) != top:
                raise ValueError("a unit does not have one cell for each digit")
            self.add_group(unit, True)
        self.box_end = self.row_end = self.unit_end = self.cage_end = self.group_end

    def set_given(self, cell: int, value: int) -> None:
        """It counts from the next restart."""
        if not (0 <= cell < self.cells and -1 <= value <= self.top):
            raise ValueError("the given is not on the board")
        self.given[cell] = value

    def set_total(self, cage: int, total: int) -> None:
        """It counts from the next restart."""
        if not (0 <= cage < self.cage_end - self.unit_end and 0 <= total <= MAX_TOTAL):
            raise ValueError("the total does not fit the kernel")
        self.total[self.unit_end + cage] = total

    def set_clues(
        self, cages: Sequence[tuple[Sequence[int], int, str, bool]], less: Sequence[tuple[int, int]]
    ) -> None:
        """Replace every cage and sign, and restart. Plain tuples will do for cages."""
        self.drop_clues()
        for cells, total, op, distinct in cages:
            if op not in ("+", "*", "=") and (op not in ("-", "/") or len(cells) != 2):
                raise ValueError("a cage's operation does not fit its cells")
            self.add_group(cells, distinct)
            self.close_cage(ord("+" if op == "=" else op))
            self.set_total(self.cage_end - self.unit_end - 1, total)
        for lesser, greater in less:
            self.add_group((lesser, greater), False)
        self.restart()

    def drop_clues(self) -> None:
        self.cage_end = self.group_end = self.unit_end
        self.left = 0
        for cell in range(self.cells):
            self.cage_of[cell] = -1
            while self.degree[cell] and self.homes[cell][self.degree[cell] - 1] >= self.unit_end:
                self.degree[cell] -= 1

    def add_group(self, cells: Sequence[int], distinct: bool) -> None:
        group, size = self.group_end, len(cells)
        if group == MAX_GROUPS or not 1 <= size <= MAX_TOP:
            raise ValueError("the constraints do not fit the kernel")
        self.open_group(distinct)
        for place in range(size):
            cell = cells[place]
            if not 0 <= cell < self.cells or self.degree[cell] == MAX_HOMES:
                raise ValueError("the constraints do not fit the kernel")
            if self.is_in(cell, group) or self.given[cell] < 0:
                raise ValueError("a constraint has a hole, or a cell twice")
            self.join(cell)

    def open_group(self, distinct: bool) -> None:
        self.size[self.group_end] = 0
        self.distinct[self.group_end] = distinct
        self.group_end += 1

    def join(self, cell: int) -> None:
        """Put a cell in the newest group."""
        group = self.group_end - 1
        self.members[group][self.size[group]] = cell
        self.size[group] += 1
        self.homes[cell][self.degree[cell]] = group
        self.degree[cell] += 1

    def close_cage(self, op: int) -> None:
        """Make the newest group a cage. A cell in two, as in a kakuro, has no `cage_of`."""
        cage = self.group_end - 1
        self.op[cage] = op
        self.total[cage] = 0
        self.cage_end = self.group_end
        for place in range(self.size[cage]):
            cell = self.members[cage][place]
            self.cage_of[cell] = cage if self.cage_of[cell] == -1 else -2

    def restart(self) -> None:
        """Go back to the givens."""
        self.finding.begin(0)
        self.stamp += 1
        self.left = 0
        self.broken = False
        for group in range(self.group_end):
            placed = empties = 0
            for place in range(self.size[group]):
                value = self.given[self.members[group][place]]
                placed |= self.bit(value)
                empties += value == 0
            self.placed[group] = placed
            self.empties[group] = empties
            self.unseen[group] = UNSEEN
        for cell in range(self.cells):
            self.value[cell] = self.given[cell]
            self.notes[cell] = 0
            if self.given[cell] == 0:
                self.left += 1
                self.notes[cell] = self.all_digits
                for slot in range(self.degree[cell]):
                    group = self.homes[cell][slot]
                    self.notes[cell] &= ~(self.placed[group] * self.distinct[group])

    def bit(self, value: int) -> int:
        """Nothing for a number that is no digit."""
        return 1 << (value - 1) if 1 <= value <= self.top else 0

    def is_in(self, cell: int, group: int) -> bool:
        for slot in range(self.degree[cell]):
            if self.homes[cell][slot] == group:
                return True
        return False

    def sees(self, cell: int, other: int) -> bool:
        """Must the two hold different digits?"""
        for slot in range(self.degree[cell]):
            group = self.homes[cell][slot]
            if self.distinct[group] and self.is_in(other, group):
                return cell != other
        return False

    def place(self, cell: int, digit: int) -> None:
        """Fill a cell with a digit, given as a mask, which the cells that see it lose."""
        self.value[cell] = self.lowest[digit]
        self.notes[cell] = 0
        self.left -= 1
        self.stamp += 1
        for slot in range(self.degree[cell]):
            group = self.homes[cell][slot]
            self.placed[group] |= digit
            self.empties[group] -= 1
            self.unseen[group] = UNSEEN
            for place in range(self.size[group] * self.distinct[group]):
                self.rule_out(self.members[group][place], digit)

    def rule_out(self, cell: int, digits: int) -> None:
        if self.notes[cell] & digits:
            self.notes[cell] &= ~digits
            self.broken |= self.notes[cell] == 0
            for slot in range(self.degree[cell]):
                self.unseen[self.homes[cell][slot]] = UNSEEN

    def apply(self) -> None:
        """Take the step that was found. To take it twice does no more."""
        target = self.finding.target
        if target >= 0 and self.notes[target] & self.finding.digits:
            self.place(target, self.finding.digits)
        for index in range(self.finding.loser_count):
            self.rule_out(self.finding.losers[index], self.finding.losses[index])

    def strike(self, cell: int, digits: int) -> None:
        """`rule_out`, for callers outside the kernel."""
        if not 0 <= cell < self.cells:
            raise ValueError("the cell is not on the board")
        self.rule_out(cell, digits)

    def values(self) -> list[int]:
        return [self.value[cell] for cell in range(self.cells)]

    def candidates(self) -> list[int]:
        """A mask for each cell, which is 0 unless the cell is empty."""
        return [self.notes[cell] for cell in range(self.cells)]

    def open_cells(self) -> list[int]:
        return [cell for cell in range(self.cells) if self.value[cell] == 0]

    def candidate_count(self) -> int:
        count = 0
        for cell in range(self.cells):
            count += self.bit_count[self.notes[cell]]
        return count
