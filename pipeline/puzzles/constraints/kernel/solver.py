"""Solves as a person does: the simplest technique that works, again and again.

A set of techniques is a mask, with the bits numbered as below and in `ladder.TECHNIQUES`.
"""

from collections.abc import Sequence

from pipeline.puzzles.constraints.kernel.cages import Cages
from pipeline.puzzles.constraints.kernel.patterns import Patterns
from pipeline.puzzles.constraints.kernel.position import Position
from pipeline.puzzles.constraints.kernel.regions import Regions
from pipeline.puzzles.constraints.kernel.signs import Signs
from pipeline.puzzles.constraints.layout import Layout
from pipeline.puzzles.stream import Stream

FULL_HOUSE, LAST_CELL, HIDDEN_SINGLE, NAKED_SINGLE, SOLE_COMBINATION = 0, 1, 2, 3, 4
SIGN, SIGN_CHAIN, PARTNERS, COMBINATIONS, SIGN_LIMITS, INNIE, OUTIE = 5, 6, 7, 8, 9, 10, 11
CAGE_SINGLE, FITTING_COMBINATIONS, POINTING, CLAIMING, CAGE_POINTING = 12, 13, 14, 15, 16
NAKED_PAIR, HIDDEN_PAIR, ARRANGEMENTS, INNIES, OUTIES = 17, 18, 19, 20, 21
NAKED_TRIPLE, HIDDEN_TRIPLE, X_WING, XY_WING, SIGN_FORK = 22, 23, 24, 25, 26
TECHNIQUE_COUNT = 27  # at most 31


class Solver:
    """Every loop here ends, because each step fills a cell or removes a candidate."""

    def __init__(self) -> None:
        self.position = Position()
        self.patterns = Patterns(self.position)
        self.signs = Signs(self.position)
        self.cages = Cages(self.position)
        self.regions = Regions(self.cages)
        self.first = self.last = 0

    def load(self, top: int, cells: Sequence[int], layout: Layout) -> None:
        """Start a board that has no cages or signs yet."""
        self.regions.count = 0
        units, boxes, rows, regions = layout
        self.position.load(top, cells, units)
        if not (0 <= boxes <= self.position.unit_end and 0 <= rows <= self.position.unit_end):
            raise ValueError("the layout does not fit its units")
        if rows % top or boxes + 2 * rows != self.position.unit_end:
            raise ValueError("the layout does not fit its units")
        self.position.box_end, self.position.row_end = boxes, boxes + rows
        self.regions.load(regions)
        self.position.drop_clues()
        self.position.restart()

    def solve(self, techniques: int) -> bool:
        """Do these techniques finish the board from its givens?"""
        self.position.restart()
        return self.finish(techniques)

    def finish(self, techniques: int) -> bool:
        """Go on as far as these techniques reach. Is the board then full?"""
        techniques = self.without_weaker(techniques)
        technique = 0
        while techniques >> technique and self.position.left and not self.position.broken:
            if techniques >> technique & 1 and self.sweep(technique, True):
                technique = 0
            else:
                technique += 1
        return self.position.left == 0

    def without_weaker(self, techniques: int) -> int:
        """Leave out each technique that finds nothing which another of these does not."""
        if techniques >> HIDDEN_SINGLE & 1:
            techniques &= ~(1 << FULL_HOUSE)
        if techniques >> COMBINATIONS & 1:
            techniques &= ~(1 << SOLE_COMBINATION)
        if techniques >> FITTING_COMBINATIONS & 1:
            techniques &= ~(1 << SOLE_COMBINATION | 1 << COMBINATIONS)
        if techniques >> SIGN_LIMITS & 1:
            techniques &= ~(1 << SIGN | 1 << SIGN_CHAIN)
        return techniques & (1 << TECHNIQUE_COUNT) - 1

    def find(self, techniques: int) -> bool:
        """Put the simplest next step in the position's finding."""
        if self.position.left and not self.position.broken:
            for technique in range(TECHNIQUE_COUNT):
                if techniques >> technique & 1 and self.sweep(technique, False):
                    return True
        self.position.finding.begin(0)
        return False

    def tally(self, levels: Sequence[int]) -> list[int]:
        """Always take a step of the first mask that has one, and count each technique's uses."""
        uses = [0] * TECHNIQUE_COUNT
        level = 0
        while level < len(levels):
            if self.find(levels[level]):
                uses[self.position.finding.technique] += 1
                self.position.apply()
                level = 0
            else:
                level += 1
        return uses

    def fill(self, stream: Stream) -> bool:
        """Try to fill a board of units: each empty cell in turn takes a random candidate, and the
        singles follow. Frozen: IDs depend on it.
        """
        if not isinstance(stream, Stream):  # Cython would let None pass
            raise TypeError("the kernel needs a Stream")
        singles = 1 << HIDDEN_SINGLE | 1 << NAKED_SINGLE
        self.solve(singles)
        for cell in range(self.position.cells):
            notes = self.position.notes[cell]
            if notes and not self.position.broken:
                for _ in range(stream.below(self.position.bit_count[notes])):
                    notes &= notes - 1
                self.position.place(cell, notes & -notes)
                self.finish(singles)
        return self.position.left == 0

    def sweep(self, technique: int, take_all: bool) -> bool:
        """Look at each of a technique's sites. Take every step on the way, or stop at the first."""
        found = False
        by_group = self.find_sites(technique)
        for site in range(self.first, self.last):
            if by_group:
                unseen = self.position.unseen[site]
                if not (unseen >> technique & 1 and self.position.empties[site]):
                    continue
                if not self.look_in_group(technique, site):
                    self.position.unseen[site] = unseen ^ 1 << technique
                    continue
            elif not self.look_at(technique, site):
                continue
            self.position.finding.technique = technique
            self.position.finding.site = site
            if not take_all:
                return True
            self.position.apply()
            found = True
        return found

    def find_sites(self, technique: int) -> bool:
        """Set the range of a technique's sites. Are they groups that it looks no further than?

        Pointing looks beyond its group, but only a change within the group can give it a step.
        """
        bit = 1 << technique
        self.first, self.last = 0, self.position.unit_end
        if bit & (1 << NAKED_SINGLE | 1 << SIGN_CHAIN | 1 << SIGN_FORK | 1 << XY_WING):
            self.last = self.position.cells
            return False
        if bit & (1 << INNIE | 1 << OUTIE | 1 << INNIES | 1 << OUTIES):
            self.last = self.regions.count
            return False
        if technique == X_WING:
            self.first = self.position.box_end
            return False
        if technique == POINTING:
            self.last = self.position.box_end
        elif technique == CLAIMING:
            self.first = self.position.box_end
        elif bit & (1 << NAKED_PAIR | 1 << NAKED_TRIPLE):
            self.last = self.position.cage_end
        elif bit & (1 << SIGN | 1 << SIGN_LIMITS):
            self.first, self.last = self.position.cage_end, self.position.group_end
        elif not bit & (
            1 << FULL_HOUSE | 1 << HIDDEN_SINGLE | 1 << HIDDEN_PAIR | 1 << HIDDEN_TRIPLE
        ):
            self.first, self.last = self.position.unit_end, self.position.cage_end
        return True

    def look_in_group(self, technique: int, group: int) -> bool:
        lacking = self.position.all_digits & ~self.position.placed[group]
        if technique == HIDDEN_SINGLE:
            return self.patterns.only_place(group, lacking)
        if technique == FULL_HOUSE:
            return self.position.empties[group] == 1 and self.patterns.only_place(group, lacking)
        if technique == POINTING:
            return self.patterns.confined(
                group, lacking, self.position.box_end, self.position.unit_end
            )
        if technique == CLAIMING:
            return self.patterns.confined(group, lacking, 0, self.position.box_end)
        if technique in (NAKED_PAIR, NAKED_TRIPLE):
            return self.patterns.naked_subset(group, 2 if technique == NAKED_PAIR else 3)
        if technique in (HIDDEN_PAIR, HIDDEN_TRIPLE):
            return self.patterns.hidden_subset(group, 2 if technique == HIDDEN_PAIR else 3)
        if technique in (SIGN, SIGN_LIMITS):
            return self.signs.sign(group, technique == SIGN_LIMITS)
        return self.look_in_cage(technique, group)

    def look_in_cage(self, technique: int, cage: int) -> bool:
        if technique == LAST_CELL:
            return self.cages.last_cell(cage)
        if technique in (PARTNERS, ARRANGEMENTS):
            return self.cages.arrangements(cage, 2 if technique == PARTNERS else 4)
        if technique == CAGE_SINGLE:
            return self.patterns.only_place(cage, self.cages.needed(cage))
        if technique == CAGE_POINTING:
            return self.patterns.confined(cage, self.cages.needed(cage), 0, self.position.unit_end)
        with_notes = technique == FITTING_COMBINATIONS
        return self.cages.combinations(cage, with_notes, technique == SOLE_COMBINATION)

    def look_at(self, technique: int, site: int) -> bool:
        if technique == NAKED_SINGLE:
            return self.patterns.naked_single(site)
        if technique == SIGN_CHAIN:
            return self.signs.chain(site)
        if technique == SIGN_FORK:
            return self.signs.fork(site)
        if technique == XY_WING:
            return self.patterns.xy_wing(site)
        if technique == X_WING:
            is_first = (site - self.position.box_end) % self.position.top == 0
            return is_first and self.patterns.fish(site, 2)
        outside = technique in (OUTIE, OUTIES)
        return self.regions.strays_of(site, outside, 1 if technique <= OUTIE else 3)
