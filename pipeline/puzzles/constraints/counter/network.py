"""Each cell's options, the rules that narrow them, and the guesses that can be taken back.

Options are bit masks in which bit 0 stands for the value 1. A rule's cells lie in consecutive
*slots*. C checks no index, so whatever Python can call checks its arguments first.
"""

from pipeline.puzzles.constraints.counter import rules
from pipeline.puzzles.constraints.counter.tables import give_tables

# Copied, so that the compiled module holds them as C numbers.
DIFFERENT, LESS, SET, SUM = rules.DIFFERENT, rules.LESS, rules.SET, rules.SUM
PRODUCT, DIFFERENCE, QUOTIENT = rules.PRODUCT, rules.DIFFERENCE, rules.QUOTIENT
WEIGHED, SCALE_COUNT, MAX_TOTAL = rules.WEIGHED, len(rules.SCALES), rules.MAX_TOTAL
MAX_TOP, MAX_CELLS, MAX_CANDIDATES = rules.MAX_TOP, rules.MAX_CELLS, rules.MAX_CANDIDATES
MAX_RULES, MAX_SLOTS, MAX_WIDTH = rules.MAX_RULES, rules.MAX_SLOTS, rules.MAX_WIDTH

MAX_SET_SUM = MAX_TOP * (MAX_TOP + 1) // 2
ROW = MAX_TOP + 1  # of the tables that have an entry for each value, or each size of set
NONE = -1
QUEUES = 3  # cheap rules run first
WORD = 64
MOST_FILLINGS = 800  # a cage with more waits until its cells have fewer options
BLAME = 16  # for a failure; each restart halves it


class Network:
    """One board at a time. It is `broken` while the guesses made contradict a rule."""

    bits: list[int]  # 1 << index, as a word
    weights: list[int]
    sizes: list[int]  # of each mask
    lowest: list[int]  # the lowest value in each mask
    first_set: list[int]  # by sum and size
    next_set: list[int]
    options: list[int]  # by cell
    blame: list[int]
    last_held: list[int]
    first_slot: list[int]
    homes: list[int]  # the units that a cell is in, among the first rules
    guessed: list[int]  # by depth, as are the next two
    tried: list[int]
    marks: list[int]
    changed_cell: list[int]  # the trail that undoing walks back
    changed_from: list[int]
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
    open: list[int]  # the cage in hand: its cells, and what is found for each
    kept: list[int]
    picked: list[int]
    least: list[int]
    reach: list[int]

    def __init__(self) -> None:
        give_tables(self)
        self.required = 0  # the values in every filling tried of the cage in hand
        for shift in range(WORD):
            self.bits[shift] = 2 * self.bits[shift - 1] if shift else 1
        for index in range(SCALE_COUNT * ROW):
            self.weights[index] = rules.SCALES[index // ROW][index % ROW]
        self.list_sets()
        self.load(1, ())

    def list_sets(self) -> None:
        """Chain the sets of values that have one size and one sum, in rising order."""
        for mask in range(1, 1 << MAX_TOP):
            self.sizes[mask] = self.sizes[mask >> 1] + (mask & 1)
            self.lowest[mask] = 1 if mask & 1 else self.lowest[mask >> 1] + 1
        for mask in range((1 << MAX_TOP) - 1, 0, -1):
            total, rest = 0, mask
            while rest:
                total += self.lowest[rest]
                rest &= rest - 1
            self.next_set[mask] = self.first_set[total * ROW + self.sizes[mask]]
            self.first_set[total * ROW + self.sizes[mask]] = mask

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
        self.top, self.cells, self.broken = top, len(givens), False

    def add(
        self, kind: int, cells: tuple[int, ...], total: int = 0, scales: tuple[int, ...] = ()
    ) -> None:
        """Add a rule, before any guess. One that weighs its cells has a scale for each."""
        rule, width = self.rules, len(cells)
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
            self.first_slot[cell] = slot
            if kind == DIFFERENT and rule < WORD:
                self.all_homes |= self.bits[rule]
                self.homes[cell] |= self.bits[rule]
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
        self.guessed[self.depth], self.marks[self.depth] = best, self.changes
        self.depth += 1
        # What a cell held before is tried first, so a part once solved stays solved.
        options = self.options[best] & self.last_held[best] or self.options[best]
        self.tried[self.depth - 1] = options & -options
        self.change(best, options & -options)
        return True

    def refute(self) -> bool:
        """Take back the last guess, and rule it out. False if there is none."""
        if not self.depth:
            return False
        self.depth -= 1
        self.undo(self.marks[self.depth])
        self.narrow(self.guessed[self.depth], ~self.tried[self.depth])
        return True

    def restart(self) -> None:
        """Take back every guess. What was ruled out under none stays out."""
        if self.depth:
            self.depth = 0
            self.undo(self.marks[0])
        for cell in range(self.cells):
            self.blame[cell] = (self.blame[cell] + BLAME) // 2

    def values(self) -> tuple[int, ...]:
        """Each cell's lowest option, and -1 for what is no cell."""
        return tuple([self.lowest[self.options[cell]] or NONE for cell in range(self.cells)])

    def settle(self) -> bool:
        """Apply the rules until none narrows a cell. False means a contradiction."""
        rule = self.next_rule()
        while rule != NONE:
            if not self.broken:
                self.apply(rule)
            rule = self.next_rule()
        return not self.broken

    def undo(self, mark: int) -> None:
        while self.changes > mark:
            self.changes -= 1
            self.options[self.changed_cell[self.changes]] = self.changed_from[self.changes]
        self.broken = False

    def wake(self, rule: int) -> None:
        kind = self.kind[rule]
        queue = 0 if kind <= LESS else 2 if kind == WEIGHED else 1
        if self.queue_first[queue] == NONE:
            self.queue_first[queue] = rule
        else:
            self.next_waiting[self.queue_last[queue]] = rule
        self.queue_last[queue], self.next_waiting[rule], self.waiting[rule] = rule, NONE, True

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
        elif options != self.options[cell]:
            self.change(cell, options)

    def change(self, cell: int, options: int) -> None:
        self.changed_cell[self.changes], self.changed_from[self.changes] = cell, self.options[cell]
        self.changes += 1
        self.options[cell] = options
        if self.sizes[options] == 1:
            self.last_held[cell] = options
        slot = self.first_slot[cell]
        while slot != NONE:
            if not self.waiting[self.rule_of[slot]]:
                self.wake(self.rule_of[slot])
            slot = self.next_slot[slot]

    def apply(self, rule: int) -> None:
        kind, start = self.kind[rule], self.start[rule]
        count = self.start[rule + 1] - start
        if kind == DIFFERENT:
            self.keep_different(start, count)
        elif kind == LESS:
            self.keep_less(self.member[start], self.member[start + 1])
        elif kind == SET:
            self.keep_sets(start, count, self.total[rule])
        elif kind == WEIGHED:
            self.keep_weights(start, count, self.total[rule])
        else:
            self.keep_fillings(kind, start, count, self.total[rule])
        if self.broken:
            for slot in range(start, start + count):
                self.blame[self.member[slot]] += BLAME

    def keep_different(self, start: int, count: int) -> None:
        """No value comes twice. If there are no more values than cells, each comes once."""
        fixed = once = twice = 0
        for slot in range(start, start + count):
            options = self.options[self.member[slot]]
            if options & (options - 1) == 0:
                self.broken |= fixed & options != 0
                fixed |= options
            twice |= once & options
            once |= options
        self.broken |= self.sizes[once] < count
        lone = once & ~twice & ~fixed if self.sizes[once] == count else 0
        if self.broken or not (lone or fixed & twice):
            return
        for slot in range(start, start + count):
            options = self.options[self.member[slot]]
            if options & (options - 1):
                self.broken |= self.sizes[options & lone] > 1
                self.narrow(self.member[slot], options & lone or ~fixed)

    def keep_less(self, lesser: int, greater: int) -> None:
        self.narrow(greater, -(1 << self.lowest[self.options[lesser]]))
        highest = self.options[greater]
        while highest & (highest - 1):
            highest &= highest - 1
        self.narrow(lesser, highest - 1)

    def keep_sets(self, start: int, count: int, total: int) -> None:
        """Different values add up to the total: try each set that the open cells could hold."""
        fixed = offered = width = 0
        for slot in range(start, start + count):
            options = self.options[self.member[slot]]
            if options & (options - 1):
                self.open[width], self.kept[width] = self.member[slot], 0
                width += 1
                offered |= options
            else:
                self.broken |= fixed & options != 0
                fixed |= options
                total -= self.lowest[options]
        if width == 0 or width > MAX_TOP or not 0 < total <= MAX_SET_SUM:
            self.broken |= width != 0 or total != 0
            return
        offered &= ~fixed
        self.required = offered
        values = self.first_set[total * ROW + width]
        while 0 < values <= offered:
            if values & ~offered == 0:
                self.try_set(width, values)
            values = self.next_set[values]
        self.conclude(width)

    def try_set(self, width: int, values: int) -> None:
        fixed = once = twice = 0
        for index in range(width):
            options = self.options[self.open[index]] & values
            if options & (options - 1) == 0:
                if options & ~fixed == 0:
                    return
                fixed |= options
            twice |= once & options
            once |= options
        if once != values:
            return
        self.required &= values
        for index in range(width):
            options = self.options[self.open[index]] & values
            if options & (options - 1):
                options = options & ~twice or options & ~fixed
            self.kept[index] |= options

    def keep_fillings(self, kind: int, start: int, count: int, total: int) -> None:
        """Try every way to fill a cage, once there are few enough."""
        fillings = 1
        for index in range(count):
            self.open[index], self.kept[index] = self.member[start + index], 0
            if index < count - 1:
                fillings *= self.sizes[self.options[self.open[index]]]
            if fillings > MOST_FILLINGS:
                return
        self.required = (1 << self.top) - 1
        self.fill(kind, count, 0, total, 0)
        self.conclude(count)

    def fill(self, kind: int, count: int, index: int, rest: int, used: int) -> bool:
        """Can the cells from `index` on make the `rest`, after values that came to `used`?"""
        cell = self.open[index]
        options = self.options[cell]
        for earlier in range(index):
            if self.homes[cell] & self.homes[self.open[earlier]]:
                options &= ~self.picked[earlier]
        if index == count - 1:
            options &= self.last_values(kind, rest, self.lowest[used])
            if options:
                self.kept[index] |= options
                self.required &= used if options & (options - 1) else used | options
            return options != 0
        found = False
        while options:
            value, picked = self.lowest[options], options & -options
            options -= picked
            if kind == PRODUCT and rest % value:
                continue
            self.picked[index] = picked
            left = rest - value if kind == SUM else rest // value if kind == PRODUCT else rest
            if left > 0 and self.fill(kind, count, index + 1, left, used | picked):
                self.kept[index] |= picked
                found = True
        return found

    def last_values(self, kind: int, rest: int, first: int) -> int:
        if not 0 < rest <= self.top:
            return 0
        if kind == DIFFERENCE:
            above = 1 << (first + rest - 1) if first + rest <= self.top else 0
            return above | 1 << (first - 1) >> rest
        if kind == QUOTIENT:
            above = 1 << (first * rest - 1) if first * rest <= self.top else 0
            return above if first % rest else above | 1 << (first // rest - 1)
        return 1 << (rest - 1)

    def conclude(self, width: int) -> None:
        """Keep what some filling used. What all of them used is in no other cell of its unit."""
        for index in range(width):
            self.narrow(self.open[index], self.kept[index])
        values = 0 if self.broken else self.required
        while values:
            value = values & -values
            values -= value
            shared = self.all_homes
            for index in range(width):
                if self.kept[index] & value:
                    shared &= self.homes[self.open[index]]
            while shared:
                unit = self.lowest_home(shared)
                shared &= shared - 1
                self.clear_unit(unit, width, value)

    def lowest_home(self, homes: int) -> int:
        skipped = 0
        while homes & 0xFFFF == 0:
            homes >>= 16
            skipped += 16
        return skipped + self.lowest[homes & 0xFFFF] - 1

    def clear_unit(self, unit: int, width: int, value: int) -> None:
        for slot in range(self.start[unit], self.start[unit + 1]):
            cell = self.member[slot]
            if self.options[cell] & value:
                index = 0
                while index < width and self.open[index] != cell:
                    index += 1
                if index == width:
                    self.narrow(cell, ~value)

    def keep_weights(self, start: int, count: int, total: int) -> None:
        """The cells' weights add up to the total: follow the sums that can be reached.

        Sums count from the least that is possible, as the bits of one word.
        """
        spread = 0
        for index in range(count):
            scale, options = self.scale[start + index], self.options[self.member[start + index]]
            least, most = MAX_TOP, 0
            while options:
                weight = self.weights[scale * ROW + self.lowest[options]]
                least, most = min(least, weight), max(most, weight)
                options &= options - 1
            self.least[index] = least
            total -= least
            spread += most - least
        self.broken |= not 0 <= total <= spread
        if self.broken or spread == 0 or total >= WORD:
            return
        self.reach[0] = 1
        for index in range(count - 1):
            scale, options = self.scale[start + index], self.options[self.member[start + index]]
            self.reach[index + 1] = 0
            while options:
                weight = self.weights[scale * ROW + self.lowest[options]] - self.least[index]
                self.reach[index + 1] |= self.reach[index] << weight
                options &= options - 1
        needed = self.bits[total]
        for index in range(count - 1, -1, -1):
            scale, options = self.scale[start + index], self.options[self.member[start + index]]
            before = kept = 0
            while options:
                weight = self.weights[scale * ROW + self.lowest[options]] - self.least[index]
                if needed >> weight & self.reach[index]:
                    before |= needed >> weight
                    kept |= options & -options
                options &= options - 1
            needed = before
            self.narrow(self.member[start + index], kept)
