"""Every use of a technique on a 9x9 grid, by its definition. It shares no code with the solver."""

from functools import cache
from itertools import combinations, permutations, product

from pipeline.puzzles.sudoku.ladder import EVERY_LEVEL

ROWS = [frozenset(range(9 * row, 9 * row + 9)) for row in range(9)]
COLUMNS = [frozenset(range(column, 81, 9)) for column in range(9)]
BOXES = [
    frozenset(c for c in range(81) if (c // 27, c % 9 // 3) == divmod(box, 3)) for box in range(9)
]
UNITS, DIGITS = ROWS + COLUMNS + BOXES, range(1, 10)
SEES = [{c for unit in UNITS if cell in unit for c in unit} - {cell} for cell in range(81)]
SIZES = {"pair": 2, "triple": 3, "quad": 4}


def simpler_than(technique):
    """A Remote Pair is always two shorter chains as well, and goes before them."""
    ladder = list(EVERY_LEVEL)
    return ladder[: ladder.index("skyscraper" if technique == "remote-pair" else technique)]


class Grid:
    """`uses` gives a set for each use: of the marks that it removes, or for a single places."""

    def __init__(self, cells, without=()):
        self.notes = {
            cell: {
                d for d in {*DIGITS} - {cells[c] for c in SEES[cell]} if (cell, d) not in without
            }
            for cell in range(81)
            if not cells[cell]
        }
        self.marks = {(cell, digit) for cell, own in self.notes.items() for digit in own}
        self.places = cache(lambda unit, digit: {c for c in unit if (c, digit) in self.marks})
        self.rivals = cache(self._rivals)
        self.partners = cache(self._partners)

    def uses(self, technique):
        sort, _, size = technique.partition("-")
        if size in SIZES and sort != "remote":
            found = getattr(self, sort)(SIZES[size])
        else:
            found = getattr(self, technique.replace("-", "_"))()
        return {frozenset(each) & frozenset(self.marks) for each in found} - {frozenset()}

    def full_house(self):
        blanks = (unit & self.notes.keys() for unit in UNITS)
        return (product(cells, DIGITS) for cells in blanks if len(cells) == 1)

    def hidden_single(self):
        spots = ((self.places(unit, digit), digit) for unit in UNITS for digit in DIGITS)
        return (product(cells, [digit]) for cells, digit in spots if len(cells) == 1)

    def naked_single(self):
        return (product([cell], own) for cell, own in self.notes.items() if len(own) == 1)

    def pointing(self):
        return self.fish(BOXES, ROWS + COLUMNS, 1)

    def claiming(self):
        return self.fish(ROWS + COLUMNS, BOXES, 1)

    def x_wing(self):
        return [*self.fish(ROWS, COLUMNS, 2), *self.fish(COLUMNS, ROWS, 2)]

    def swordfish(self):
        return [*self.fish(ROWS, COLUMNS, 3), *self.fish(COLUMNS, ROWS, 3)]

    def fish(self, bases, covers, size):
        for digit in DIGITS:
            for own in combinations([unit for unit in bases if self.places(unit, digit)], size):
                cells = set().union(*(self.places(unit, digit) for unit in own))
                for cover in combinations([unit for unit in covers if unit & cells], size):
                    if cells <= (covered := set().union(*cover)):
                        yield product(covered - cells, [digit])

    def naked(self, size):
        for unit in UNITS:
            for cells in combinations(unit & self.notes.keys(), size):
                if len(digits := set().union(*map(self.notes.get, cells))) == size:
                    yield product(unit - {*cells}, digits)

    def hidden(self, size):
        for unit in UNITS:
            for digits in combinations([d for d in DIGITS if self.places(unit, d)], size):
                if len(cells := set().union(*(self.places(unit, d) for d in digits))) == size:
                    yield product(cells, {*DIGITS} - {*digits})

    def xy_wing(self):
        return self.wing(2)

    def xyz_wing(self):
        return self.wing(3)

    def wing(self, size):
        for pivot, own in self.notes.items():
            pairs = [c for c in SEES[pivot] if len(self.notes.get(c, ())) == 2 and len(own) == size]
            for one, other in combinations(pairs, 2):
                both, either = (
                    self.notes[one] & self.notes[other],
                    self.notes[one] ^ self.notes[other],
                )
                if len(both) == 1 and own == (either if size == 2 else either | both):
                    seen = SEES[one] & SEES[other]
                    yield product(seen if size == 2 else seen & SEES[pivot], both)

    def skyscraper(self):
        return [*self.turbot(ROWS, COLUMNS, ROWS), *self.turbot(COLUMNS, ROWS, COLUMNS)]

    def two_string_kite(self):
        return self.turbot(ROWS, BOXES, COLUMNS)

    def turbot_fish(self):
        return self.turbot(UNITS, UNITS, UNITS)

    def turbot(self, first, joint, last):
        for digit in DIGITS:
            for (a, b), (c, d) in product(self.twos(first, digit), self.twos(last, digit)):
                if len({a, b, c, d}) == 4 and any(b in unit and c in unit for unit in joint):
                    yield product(SEES[a] & SEES[d], [digit])

    def twos(self, units, digit):
        spots = (self.places(unit, digit) for unit in units)
        return [pair for cells in spots if len(cells) == 2 for pair in permutations(cells)]

    def w_wing(self):
        for one, other in combinations(self.notes, 2):
            if len(own := self.notes[one]) == 2 and own == self.notes[other]:
                for x, y in permutations(own):
                    if any(a in SEES[one] and b in SEES[other] for a, b in self.twos(UNITS, x)):
                        yield product(SEES[one] & SEES[other], [y])

    def remote_pair(self):
        for start, own in self.notes.items():
            alike = {cell for cell in self.notes if len(own) == 2 and self.notes[cell] == own}
            odd = SEES[start] & alike
            for _ in alike:
                odd |= {c for a in odd for b in SEES[a] & alike for c in SEES[b] & alike}
            yield from (product(SEES[start] & SEES[end], own) for end in odd)

    def x_chain(self):
        return self.chains(lambda a, b: a[1] == b[1], lambda a, b: a[1] == b[1])

    def xy_chain(self):
        return self.chains(lambda a, b: a[0] == b[0], lambda a, b: a[1] == b[1], same_digit=True)

    def alternating_chain(self):
        return self.chains(lambda a, b: True, lambda a, b: True)

    def chains(self, strong, weak, same_digit=False):
        for start in self.marks:
            true = [mark for mark in self.partners(start) if strong(start, mark)]
            for end in true:
                if end != start and (end[1] == start[1] or not same_digit):
                    yield self.rivals(start) & self.rivals(end)
                for false in (mark for mark in self.rivals(end) if weak(end, mark)):
                    true += [m for m in self.partners(false) if strong(false, m) and m not in true]

    def _rivals(self, mark):
        cell, digit = mark
        return ({*product(SEES[cell], [digit]), *product([cell], DIGITS)} - {mark}) & self.marks

    def _partners(self, mark):
        """The marks that have a strong link to this one."""
        cell, digit = mark
        groups = [{(cell, other) for other in self.notes[cell]}]
        groups += [{(c, digit) for c in self.places(unit, digit)} for unit in UNITS if cell in unit]
        return {other for group in groups if len(group) == 2 for other in group} - {mark}
