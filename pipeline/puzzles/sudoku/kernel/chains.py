"""Chains of candidates, for when the patterns stall.

Two candidates have a strong link if one must be true, and a weak link if one must be false. A chain
alternates them, from a strong link to a strong link. If its first candidate is false its last is
true, so whatever has a weak link to both is false.

A node is a candidate: its cell times 16, plus its digit from 0.
"""

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.sudoku.kernel.survey import Survey
from pipeline.puzzles.sudoku.kernel.tables import require
from pipeline.puzzles.sudoku.kernel.units import MAX_CELLS, MAX_SIZE

SKYSCRAPER, KITE, TURBOT_FISH, W_WING, REMOTE_PAIR = 0, 1, 2, 3, 4
X_CHAIN, XY_CHAIN, NICE_LOOP, ANY_CHAIN = 5, 6, 7, 8
FORM_COUNT = 9
BOX, ROW, COLUMN, UNIT, CELL = 1, 2, 4, 31, 32  # where a link may lie: a bit for each unit's slot
MAX_NODES = MAX_CELLS * MAX_SIZE


class Chains:
    """One search serves every form: a form says where its links may lie, and how many it has."""

    cells_with: list[list[int]]
    queue: list[int]  # nodes as a search finds them false (twice the node) or true (one more)
    parent: list[int]  # an earlier place in the queue
    reached: list[int]  # the `mark` at which each was last queued
    best: list[int]

    def __init__(self, survey: Survey) -> None:
        require(survey, Survey)
        self.survey = survey
        self.units = self.survey.units
        allot(self)
        self.mark = self.count = 0
        self.form = self.odd = self.weak = self.even = self.length = 0
        self.best_count = 0
        self.striking = self.has_struck = False

    def strike(self, forms: int) -> bool:
        """Remove all that the first form with any effect removes."""
        if forms >> X_CHAIN & 1:
            forms &= ~(1 << SKYSCRAPER | 1 << KITE | 1 << TURBOT_FISH)
        if forms >> XY_CHAIN & 1:
            forms &= ~(1 << REMOTE_PAIR)
        if forms >> ANY_CHAIN & 1:
            forms = 1 << ANY_CHAIN
        self.take_survey()
        self.striking, self.has_struck = True, False
        for form in range(FORM_COUNT):
            if forms >> form & 1 and not self.has_struck:
                self.search(form)
        return self.has_struck

    def shortest(self, form: int) -> list[int]:
        """The nodes of the first of the shortest chains of a form that remove something."""
        self.take_survey()
        self.striking = False
        self.search(form)
        return [self.best[index] for index in range(self.best_count)]

    def search(self, form: int) -> None:
        """Each line gives the odd strong links, the weak ones, the even strong ones and a count."""
        self.form, self.best_count = form, 0
        if form == SKYSCRAPER:
            self.follow_all(ROW, COLUMN, ROW, 2)
            self.follow_all(COLUMN, ROW, COLUMN, 2)
        elif form == KITE:
            self.follow_all(ROW, BOX, COLUMN, 2)
        elif form == TURBOT_FISH:
            self.follow_all(UNIT, UNIT, UNIT, 2)
        elif form == W_WING:
            self.follow_all(CELL, UNIT, UNIT, 3)
        elif form == X_CHAIN:
            self.follow_all(UNIT, UNIT, UNIT, 0)
        elif form in (REMOTE_PAIR, XY_CHAIN):
            self.follow_all(CELL, UNIT, CELL, 0)
        elif form in (NICE_LOOP, ANY_CHAIN):
            self.follow_all(UNIT | CELL, UNIT | CELL, UNIT | CELL, 0)

    def take_survey(self) -> None:
        self.survey.take()
        for digit in range(self.units.size):
            for word in range(self.units.words):
                self.cells_with[digit][word] = 0
            for index in range(self.survey.open_count):
                cell = self.survey.open_cells[index]
                if self.survey.notes[cell] >> digit & 1:
                    self.cells_with[digit][cell >> 6] |= self.units.bit[cell]

    def follow_all(self, odd: int, weak: int, even: int, length: int) -> None:
        self.odd, self.weak, self.even, self.length = odd, weak, even, length
        for cell in range(self.units.cells):
            for digit in range(self.units.size):
                if self.survey.notes[cell] >> digit & 1:
                    self.follow(cell * 16 + digit)

    def follow(self, start: int) -> None:
        """Suppose a node false, and go out from it a link at a time. Ends, as none comes twice."""
        self.mark += 1
        self.count = 0
        self.reach(start, 0, 0)
        first, links = 0, 0
        while first < self.count and not 0 < self.best_count <= 2 * links + 2:
            links += 1
            last = self.count
            for index in range(first, last):
                self.spread(index, self.odd if links & 1 else self.even, 1)
            first, last = last, self.count
            may_end = links > 2 if self.form == REMOTE_PAIR else self.length in (0, links)
            for index in range(first, last if may_end else first):
                if self.conclude(start, self.queue[index] >> 1) and not self.striking:
                    self.keep(index, 2 * links)
                    return
            if links == self.length:
                return
            self.mark += self.length > 0  # a form of one length may need a node again
            for index in range(first, last):
                self.spread(index, self.weak, 0)
            first = last

    def spread(self, index: int, where: int, strong: int) -> None:
        """Queue the nodes that a strong link makes true, or a weak link false."""
        cell, digit = self.queue[index] >> 5, self.queue[index] >> 1 & 15
        for slot in range(self.units.degree[cell]):
            unit = self.units.unit_of[cell][slot]
            others = self.survey.places[unit][digit] ^ 1 << self.units.place_of[cell][slot]
            if not where >> slot & 1 or (strong and others & (others - 1)):
                continue
            while others:
                other = self.units.cell_at[unit][self.units.lowest_bit[others]]
                others &= others - 1
                if self.form != REMOTE_PAIR or self.survey.notes[other] == self.survey.notes[cell]:
                    self.reach(other * 16 + digit, strong, index)
        others = self.survey.notes[cell] ^ 1 << digit
        if where & CELL and not (strong and others & (others - 1)):
            while others:
                self.reach(cell * 16 + self.units.lowest_bit[others], strong, index)
                others &= others - 1

    def reach(self, node: int, truth: int, parent: int) -> None:
        if self.reached[2 * node + truth] != self.mark and self.count < 4 * MAX_NODES:
            self.reached[2 * node + truth] = self.mark
            self.queue[self.count] = 2 * node + truth
            self.parent[self.count] = parent
            self.count += 1

    def conclude(self, start: int, end: int) -> bool:
        """One of the two is true. Does that remove anything?"""
        one, other, digit, other_digit = start >> 4, end >> 4, start & 15, end & 15
        sees = self.units.peers[one][other >> 6] & self.units.bit[other] != 0
        if digit == other_digit:
            is_allowed = one != other and (sees or self.form != NICE_LOOP)
            return is_allowed and self.lose_among_peers(one, other, digit)
        if one == other and self.form >= NICE_LOOP:
            return self.lose(one, ~(1 << digit | 1 << other_digit))
        if sees and self.form == ANY_CHAIN:
            return self.lose(one, 1 << other_digit) | self.lose(other, 1 << digit)
        return False

    def lose_among_peers(self, one: int, other: int, digit: int) -> bool:
        found = False
        for word in range(self.units.words):
            losers = self.units.peers[one][word] & self.units.peers[other][word]
            losers &= self.cells_with[digit][word]
            cell = 64 * word
            while losers:
                if losers & 1:
                    found |= self.lose(cell, 1 << digit)
                losers >>= 1
                cell += 1
        return found

    def lose(self, cell: int, digits: int) -> bool:
        digits &= self.survey.notes[cell]
        if digits and self.striking:
            self.survey.position.rule_out(cell, digits)
            self.has_struck = True
        return digits != 0

    def keep(self, index: int, count: int) -> None:
        self.best_count = count
        for place in range(count - 1, -1, -1):
            self.best[place] = self.queue[index] >> 1
            index = self.parent[index]
