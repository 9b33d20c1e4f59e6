"""Solves as a person does: the simplest technique that works, again and again.

A set of techniques is a mask, with the bits numbered as below. The forms of chain follow them.
"""

from pipeline.puzzles.sudoku.kernel.chains import Chains
from pipeline.puzzles.sudoku.kernel.finding import Finding
from pipeline.puzzles.sudoku.kernel.patterns import Patterns
from pipeline.puzzles.sudoku.kernel.position import Position
from pipeline.puzzles.sudoku.kernel.survey import Survey
from pipeline.puzzles.sudoku.kernel.units import Units

FULL_HOUSE, HIDDEN_SINGLE, NAKED_SINGLE = 0, 1, 2
POINTING, CLAIMING, NAKED_PAIR, HIDDEN_PAIR = 3, 4, 5, 6
NAKED_TRIPLE, HIDDEN_TRIPLE, X_WING, XY_WING = 7, 8, 9, 10
NAKED_QUAD, HIDDEN_QUAD, SWORDFISH, XYZ_WING = 11, 12, 13, 14
TECHNIQUE_COUNT = 15


class Solver:
    """Every loop here ends, because each step fills a cell or removes a candidate."""

    def __init__(self, units: Units) -> None:
        self.position = Position(units)
        self.units = units
        self.finding = Finding()
        self.survey = Survey(self.position)
        self.patterns = Patterns(self.survey, self.finding)
        self.chains = Chains(self.survey)
        self.used = 0  # the techniques beyond singles that the last `finish` may have used

    def finish(self, techniques: int) -> bool:
        """Do these techniques, which include the Hidden Single, fill the position's goals?"""
        forms = techniques >> TECHNIQUE_COUNT
        self.used = 0
        while not self.position.play_singles(techniques >> NAKED_SINGLE & 1 != 0):
            if self.find_pattern(techniques):
                self.apply()
                self.used |= 1 << self.finding.technique
            elif forms and self.chains.strike(forms):
                self.used |= forms << TECHNIQUE_COUNT
            else:
                return False
        return True

    def tally(self, techniques: int) -> list[int]:
        """Go as far as the techniques reach, and count the uses of each."""
        uses = [0] * TECHNIQUE_COUNT
        while self.find(techniques):
            uses[self.finding.technique] += 1
            self.apply()
        return uses

    def find(self, techniques: int) -> bool:
        """Put the simplest next step in `finding`."""
        if self.position.left == 0:
            return False
        return self.find_single(techniques) or self.find_pattern(techniques)

    def apply(self) -> None:
        """A finding that is stale, or applied twice, must not fill a cell again."""
        if self.finding.target >= 0 and self.position.is_empty(self.finding.target):
            self.position.place(self.finding.target)
        for index in range(self.finding.loser_count):
            self.position.rule_out(self.finding.losers[index], self.finding.losses[index])

    def find_single(self, techniques: int) -> bool:
        """People see one in a box sooner than one in a line. Among equals the first cell wins."""
        if techniques >> FULL_HOUSE & 1 and self.find_full_house():
            return True
        if techniques >> HIDDEN_SINGLE & 1 and self.find_hidden_single():
            return True
        return techniques >> NAKED_SINGLE & 1 != 0 and self.find_naked_single()

    def find_full_house(self) -> bool:
        """Full House: a unit's last empty cell takes the digit that it lacks."""
        best, home = self.units.cells, -1
        for unit in range(self.units.count):
            if unit == self.units.size and home >= 0:
                break
            if self.units.bit_count[self.position.placed[unit]] == self.units.size - 1:
                cell = self.position.last_empty(unit)
                if cell < best:
                    best, home = cell, unit
        if home >= 0:
            self.found_single(FULL_HOUSE, best)
            self.finding.add_base(home)
        return home >= 0

    def find_hidden_single(self) -> bool:
        cell = self.position.first_hidden_single()
        if cell >= 0:
            self.found_single(HIDDEN_SINGLE, cell)
            slot = self.units.lowest_bit[self.position.hidden_single(cell)]
            self.finding.add_base(self.units.unit_of[cell][slot])
        return cell >= 0

    def find_naked_single(self) -> bool:
        for cell in range(self.units.cells):
            if self.position.is_empty(cell) and self.position.naked_single(cell):
                self.found_single(NAKED_SINGLE, cell)
                return True
        return False

    def found_single(self, technique: int, cell: int) -> None:
        self.finding.begin(1 << self.position.solution[cell])
        self.finding.technique = technique
        self.finding.target = cell

    def find_pattern(self, techniques: int) -> bool:
        if techniques >> POINTING == 0:
            return False
        self.survey.take()
        for technique in range(POINTING, TECHNIQUE_COUNT):
            simpler = (1 << technique) - 1
            self.patterns.simpler_failed = techniques & simpler == simpler
            if techniques >> technique & 1 and self.look_for(technique):
                self.finding.technique = technique
                return True
        return False

    def look_for(self, technique: int) -> bool:
        if technique == POINTING:
            return self.patterns.pointing()
        if technique == CLAIMING:
            return self.patterns.claiming()
        if technique == NAKED_PAIR:
            return self.patterns.naked_subset(2)
        if technique == HIDDEN_PAIR:
            return self.patterns.hidden_subset(2)
        if technique == NAKED_TRIPLE:
            return self.patterns.naked_subset(3)
        if technique == HIDDEN_TRIPLE:
            return self.patterns.hidden_subset(3)
        if technique == X_WING:
            return self.patterns.fish(2)
        if technique == XY_WING:
            return self.patterns.xy_wing()
        if technique == NAKED_QUAD:
            return self.patterns.naked_subset(4)
        if technique == HIDDEN_QUAD:
            return self.patterns.hidden_subset(4)
        if technique == SWORDFISH:
            return self.patterns.fish(3)
        return technique == XYZ_WING and self.patterns.xyz_wing()
