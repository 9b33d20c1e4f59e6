"""Each cell's options, the rules on them, and a trail of changes that can be taken back.

Options are bit masks in which bit 0 stands for the value 1. A rule's cells lie in consecutive
*slots*. C checks no index, so whatever Python can call checks its arguments first.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.constraints.counter import rules

NONE = -1
WORD = 64
QUEUES = 4
SMALL_CAGE = rules.SMALL_CAGE
BLAME = 16  # for a failure; each restart halves it
MAX_WITNESSES = 65536
# A change's cause is a rule, or one of these. From the last down, it is an index of `witnesses`.
GUESS, UNKNOWN, FIRST_WITNESS = -1, -2, -3
# Copied, so that the compiled module holds them as C numbers.
DIFFERENT, LESS, SET, WEIGHED = rules.DIFFERENT, rules.LESS, rules.SET, rules.WEIGHED
DIFFERENCE, QUOTIENT, SCALE_COUNT = rules.DIFFERENCE, rules.QUOTIENT, len(rules.SCALES)
MAX_TOP, MAX_CELLS, MAX_CANDIDATES = rules.MAX_TOP, rules.MAX_CELLS, rules.MAX_CANDIDATES
MAX_RULES, MAX_SLOTS, MAX_WIDTH = rules.MAX_RULES, rules.MAX_SLOTS, rules.MAX_WIDTH
MAX_TOTAL = rules.MAX_TOTAL


class State:
    """One board at a time. It is `broken` while the guesses made contradict a rule."""

    sizes: list[int]  # of each mask,
    lowest: list[int]  # and its lowest value
    options: list[int]  # by cell
    blame: list[int]
    last_held: list[int]
    first_slot: list[int]
    homes: list[int]  # the units that it is in, among the first rules
    involved: list[int]  # the last inquiry that it was involved in
    suspects: list[int]  # the cells involved in this one
    witnesses: list[int]  # those of each refutation on the trail
    changed_cell: list[int]  # the trail
    changed_from: list[int]
    changed_by: list[int]
    kind: list[int]  # by rule
    total: list[int]
    start: list[int]
    waiting: list[int]
    next_waiting: list[int]
    queue_first: list[int]
    queue_last: list[int]
    member: list[int]  # by slot
    scale: list[int]
    rule_of: list[int]
    next_slot: list[int]
    weighed: list[int]  # the options that the cell had when it was last weighed

    def __init__(self) -> None:
        allot(self)
        for mask in range(1, 1 << MAX_TOP):
            self.sizes[mask] = self.sizes[mask >> 1] + (mask & 1)
            self.lowest[mask] = 1 if mask & 1 else self.lowest[mask >> 1] + 1
        self.inquiry, self.cause = 0, UNKNOWN
        self.broken = False
        self.load(1, ())

    def load(self, top: int, givens: tuple[int, ...]) -> None:
        """Start a board without rules. A blank is 0, and what is below it is no cell."""
        self.cells = self.rules = self.slots = self.changes = self.depth = self.all_homes = 0
        for queue in range(QUEUES):
            self.queue_first[queue] = NONE
        if not 1 <= top <= MAX_TOP or len(givens) > min(MAX_CELLS, MAX_CANDIDATES // top):
            raise ValueError("the board does not fit the counter")
        for cell in range(len(givens)):
            given = givens[cell]
            if given > top:
                raise ValueError("a given does not fit the board")
            self.options[cell] = (1 << top) - 1 if given == 0 else 0
            if given > 0:
                self.options[cell] = 1 << (given - 1)
            self.blame[cell], self.first_slot[cell] = BLAME, NONE
            self.last_held[cell] = self.homes[cell] = 0
        self.top, self.cells, self.witness_count = top, len(givens), 0
        self.forget_failure()

    def add(
        self, kind: int, cells: tuple[int, ...], total: int = 0, scales: tuple[int, ...] = ()
    ) -> None:
        """Add a rule, before any guess. One that weighs its cells has a scale for each."""
        rule, width, one = self.rules, len(cells), 1
        if self.depth or not DIFFERENT <= kind <= WEIGHED or not -MAX_TOTAL <= total <= MAX_TOTAL:
            raise ValueError("the counter cannot take this rule")
        if kind in (LESS, DIFFERENCE, QUOTIENT) and width != 2:
            raise ValueError("this rule needs two cells")
        if rule == MAX_RULES or not 1 <= width <= min(MAX_WIDTH, MAX_SLOTS - self.slots):
            raise ValueError("the rule does not fit the counter")
        for index in range(width):
            cell, scale = cells[index], scales[index] if index < len(scales) else 0
            if not (0 <= cell < self.cells and self.options[cell] and 0 <= scale < SCALE_COUNT):
                raise ValueError("the rule does not fit the board")
            self.member[self.slots + index], self.scale[self.slots + index] = cell, scale
        for slot in range(self.slots, self.slots + width):
            cell = self.member[slot]
            self.rule_of[slot], self.next_slot[slot] = rule, self.first_slot[cell]
            self.first_slot[cell], self.weighed[slot] = slot, 0
            if kind == DIFFERENT and rule < WORD:
                self.all_homes |= one << rule
                self.homes[cell] |= one << rule
        self.kind[rule], self.total[rule], self.waiting[rule] = kind, total, False
        self.rules += 1
        self.slots += width
        self.start[self.rules] = self.slots
        self.wake(rule)

    def guess(self) -> bool:
        """Fix the open cell with most blame for each option. False if none is open."""
        best, fewest = NONE, 0
        for cell in range(self.cells):
            size = self.sizes[self.options[cell]]
            if size > 1 and (best == NONE or self.blame[cell] * fewest > self.blame[best] * size):
                best, fewest = cell, size
        if best == NONE:
            return False
        self.depth += 1
        self.cause = GUESS
        # What a cell held before is tried first, so a part once solved stays solved.
        options = self.options[best] & self.last_held[best] or self.options[best]
        self.change(best, options & -options)
        return True

    def refute(self) -> bool:
        """Go back to the last guess that bears on the failure, and rule it out. False if none does.

        All the way, the `involved` cells cannot all keep to their options. After a solution,
        every cell is involved.
        """
        self.all_involved |= not self.broken
        while self.depth:
            cell = self.changed_cell[self.changes - 1]
            cause, tried = self.changed_by[self.changes - 1], self.options[cell]
            bears = self.all_involved or self.involved[cell] == self.inquiry
            if bears and cause != GUESS and not self.all_involved:
                self.involve_cause(cause)
            self.take_back()
            if bears and cause == GUESS:
                self.rule_out(cell, tried)
                return True
        self.broken = True
        return False

    def involve_cause(self, cause: int) -> None:
        if cause >= 0:
            for slot in range(self.start[cause], self.start[cause + 1]):
                self.involve(self.member[slot])
        elif cause == UNKNOWN:
            self.all_involved = True
        else:
            for index in range(FIRST_WITNESS - cause, self.witness_count):
                self.involve(self.witnesses[index])

    def involve(self, cell: int) -> None:
        if self.involved[cell] != self.inquiry:
            self.involved[cell] = self.inquiry
            self.suspects[self.suspect_count] = cell
            self.suspect_count += 1

    def rule_out(self, cell: int, tried: int) -> None:
        """The cells that were involved are kept as the cause, while there is room."""
        self.cause = UNKNOWN
        if self.depth and not self.all_involved and self.witness_count + self.cells < MAX_WITNESSES:
            self.cause = FIRST_WITNESS - self.witness_count
            for index in range(self.suspect_count):
                self.witnesses[self.witness_count + index] = self.suspects[index]
            self.witness_count += self.suspect_count
        self.forget_failure()
        self.change(cell, self.options[cell] & ~tried)

    def forget_failure(self) -> None:
        self.broken = self.all_involved = False
        self.suspect_count = 0
        self.inquiry += 1

    def take_back(self) -> None:
        self.changes -= 1
        self.options[self.changed_cell[self.changes]] = self.changed_from[self.changes]
        if self.changed_by[self.changes] == GUESS:
            self.depth -= 1
        elif self.changed_by[self.changes] <= FIRST_WITNESS:
            self.witness_count = FIRST_WITNESS - self.changed_by[self.changes]

    def restart(self) -> None:
        """Take back every guess. What was ruled out under none stays out."""
        while self.depth:
            self.take_back()
            self.forget_failure()
        for cell in range(self.cells):
            self.blame[cell] = (self.blame[cell] + BLAME) // 2

    def values(self) -> tuple[int, ...]:
        """Each cell's lowest option, and -1 for what is no cell."""
        return tuple([self.lowest[self.options[cell]] or NONE for cell in range(self.cells)])

    def wake(self, rule: int) -> None:
        """The cheaper a rule is to apply, the earlier its queue."""
        kind = self.kind[rule]
        is_small = kind == SET or self.start[rule + 1] - self.start[rule] <= SMALL_CAGE
        queue = 0 if kind <= LESS else 2 if kind == WEIGHED else 1 if is_small else 3
        if self.queue_first[queue] == NONE:
            self.queue_first[queue] = rule
        else:
            self.next_waiting[self.queue_last[queue]] = rule
        self.queue_last[queue], self.next_waiting[rule], self.waiting[rule] = rule, NONE, True

    def fail(self, rule: int) -> None:
        self.involve_cause(rule)
        for slot in range(self.start[rule], self.start[rule + 1]):
            self.blame[self.member[slot]] += BLAME

    def next_rule(self) -> int:
        for queue in range(QUEUES):
            rule = self.queue_first[queue]
            if rule != NONE:
                self.queue_first[queue], self.waiting[rule] = self.next_waiting[rule], False
                return rule
        return NONE

    def narrow(self, cell: int, allowed: int) -> None:
        options = self.options[cell] & allowed
        if options == 0:
            self.broken = True
            self.involve(cell)
        elif options != self.options[cell]:
            self.change(cell, options)

    def change(self, cell: int, options: int) -> None:
        self.changed_cell[self.changes], self.changed_from[self.changes] = cell, self.options[cell]
        self.changed_by[self.changes] = self.cause
        self.changes += 1
        self.options[cell] = options
        if self.sizes[options] == 1:
            self.last_held[cell] = options
        slot = self.first_slot[cell]
        while slot != NONE:
            if not self.waiting[self.rule_of[slot]]:
                self.wake(self.rule_of[slot])
            slot = self.next_slot[slot]
