"""Narrows each cell's options by the rules that it is in."""

from pipeline.puzzles.constraints.counter import rules
from pipeline.puzzles.constraints.counter.state import State

# Copied, so that the compiled module holds them as C numbers.
DIFFERENT, LESS, SET, SUM = rules.DIFFERENT, rules.LESS, rules.SET, rules.SUM
PRODUCT, DIFFERENCE, QUOTIENT = rules.PRODUCT, rules.DIFFERENCE, rules.QUOTIENT
WEIGHED, MAX_TOP = rules.WEIGHED, rules.MAX_TOP

WORD = 64
ROW = MAX_TOP + 1  # of the tables that have an entry for each value, or each size of set
MAX_SET_SUM = MAX_TOP * ROW // 2
FEW_CELLS = 3  # more can nearly always make any sum between their least and their most
MOST_FILLINGS = 3000  # a cage with more waits until its cells have fewer options


class Network(State):
    weights: list[int]  # by scale and value
    first_set: list[int]  # by sum and size
    next_set: list[int]
    least: list[int]  # by slot: the lightest option,
    span: list[int]  # and how much more the heaviest weighs
    open: list[int]  # the cage in hand: its cells, and what is found for each
    kept: list[int]
    picked: list[int]
    reach: list[int]

    def __init__(self) -> None:
        State.__init__(self)
        self.required = 0  # the values in every filling tried of the cage in hand
        for index in range(len(rules.SCALES) * ROW):
            self.weights[index] = rules.SCALES[index // ROW][index % ROW]
        self.list_sets()

    def list_sets(self) -> None:
        """Chain the sets of values that have one size and one sum, in rising order."""
        for mask in range((1 << MAX_TOP) - 1, 0, -1):
            total, rest = 0, mask
            while rest:
                total += self.lowest[rest]
                rest &= rest - 1
            self.next_set[mask] = self.first_set[total * ROW + self.sizes[mask]]
            self.first_set[total * ROW + self.sizes[mask]] = mask

    def settle(self) -> bool:
        """Apply the rules until none narrows a cell. False means a contradiction."""
        rule = self.next_rule()
        while rule >= 0:
            if not self.broken:
                self.apply(rule)
            rule = self.next_rule()
        return not self.broken

    def apply(self, rule: int) -> None:
        self.cause, kind, start = rule, self.kind[rule], self.start[rule]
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
            self.fail(rule)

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
        """Place what the set forces, again and again, and keep what is left if all is well."""
        for index in range(width):
            self.picked[index] = self.options[self.open[index]] & values
        again = True
        while again:
            fixed = once = twice = 0
            for index in range(width):
                options = self.picked[index]
                if options & (options - 1) == 0:
                    if options & ~fixed == 0:
                        return
                    fixed |= options
                twice |= once & options
                once |= options
            if once != values:
                return
            again = False
            for index in range(width if fixed & twice or values & ~twice & ~fixed else 0):
                options = self.picked[index]
                if options & (options - 1):
                    if self.sizes[options & ~twice] > 1:
                        return
                    self.picked[index] = options & ~twice or options & ~fixed
                    again = True
        self.required &= values
        for index in range(width):
            self.kept[index] |= self.picked[index]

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
        """The cells' weights add up to the total."""
        spread = widest = varying = 0
        for slot in range(start, start + count):
            if self.weighed[slot] != self.options[self.member[slot]]:
                self.weigh(slot)
            total -= self.least[slot]
            spread += self.span[slot]
            widest = max(widest, self.span[slot])
            varying += self.span[slot] > 0
        self.broken |= not 0 <= total <= spread
        is_slack = varying > FEW_CELLS and widest <= total <= spread - widest
        if not (self.broken or is_slack) and spread and total < WORD:
            self.follow_sums(start, count, total)

    def weigh(self, slot: int) -> None:
        options = self.weighed[slot] = self.options[self.member[slot]]
        least, most = MAX_TOP, 0
        while options:
            weight = self.weights[self.scale[slot] * ROW + self.lowest[options]]
            least, most = min(least, weight), max(most, weight)
            options &= options - 1
        self.least[slot], self.span[slot] = least, most - least

    def follow_sums(self, start: int, count: int, total: int) -> None:
        """The sums that can be reached, above the least, are the bits of one word."""
        self.reach[0] = 1
        for index in range(count - 1):
            scale, options = self.scale[start + index], self.options[self.member[start + index]]
            self.reach[index + 1] = 0
            while options:
                weight = (
                    self.weights[scale * ROW + self.lowest[options]] - self.least[start + index]
                )
                self.reach[index + 1] |= self.reach[index] << weight
                options &= options - 1
        needed = self.reach[0] << total
        for index in range(count - 1, -1, -1):
            scale, options = self.scale[start + index], self.options[self.member[start + index]]
            before = kept = 0
            while options:
                weight = (
                    self.weights[scale * ROW + self.lowest[options]] - self.least[start + index]
                )
                if needed >> weight & self.reach[index]:
                    before |= needed >> weight
                    kept |= options & -options
                options &= options - 1
            needed = before
            self.narrow(self.member[start + index], kept)
