"""Fills a pattern, then changes a digit at a time until logic finds them all.

A random fill almost never has one solution, so each change is in a cell that logic leaves open.
Frozen: IDs depend on it.
"""

from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.generator import ConstraintMaker
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.kakuro.grader import LADDER
from pipeline.puzzles.kakuro.kinds import KINDS
from pipeline.puzzles.kakuro.pattern import Aim, Pattern, draw_pattern
from pipeline.puzzles.kakuro.runs import runs_along
from pipeline.puzzles.kakuro.table import DIGITS, NAME, constraints_of
from pipeline.puzzles.model import BLANK, HOLE, Board, Kind, Mark, Recipe, Solution
from pipeline.puzzles.sampling import one_of
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import Cells, lines

AIMS = {1: Aim(29, 6, (3, 4)), 2: Aim(28, 7, (3, 4)), 3: Aim(27, 9, (4, 4))}
MAX_ATTEMPTS = 2000
CHANGES_A_CELL = 30
SETBACK_ODDS = 3  # one change in this many may leave a candidate more
PATIENCE = 12  # and so may any, for each so many changes that have led nowhere
NEARBY_ODDS = 3  # one change in this many is anywhere in a run of the open cell
BEYOND_PERCENT = 30  # of the cells, at least, stay empty with the level below


class KakuroMaker(ConstraintMaker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        size, level = recipe.kind.size, recipe.level
        for number in range(MAX_ATTEMPTS):
            stream = Stream(key, number)
            if white := draw_pattern(size, AIMS[level], stream):
                attempt = _Attempt(size, white, stream)
                if attempt.fill() and attempt.settle(level) and attempt.harden(level):
                    return attempt.board(), tuple(attempt.values)
        raise out_of_attempts("kakuro", MAX_ATTEMPTS)

    def blank(self, kind: Kind) -> Board:
        size = kind.size
        cells = (BLANK if cell > size and cell % size else HOLE for cell in range(size * size))
        return Board(NAME, size, size, tuple(cells))

    def milliseconds(self, recipe: Recipe) -> float:
        return recipe.kind.size**2


class _Attempt:
    """A pattern's digits, with a solver that is kept told of their sums."""

    def __init__(self, size: int, white: Pattern, stream: Stream) -> None:
        self.size, self.white, self.stream = size, sorted(white), stream
        self.runs = sorted(runs_along(lines(size), white))
        self.values = [BLANK if cell in white else HOLE for cell in range(size * size)]
        self.homes: dict[int, list[int]] = {cell: [] for cell in self.white}
        for index, run in enumerate(self.runs):
            for cell in run:
                self.homes[cell].append(index)
        self.totals = [0] * len(self.runs)
        self.solver = solver_for(constraints_of(self.board()))

    def board(self) -> Board:
        cells = tuple(min(value, BLANK) for value in self.values)
        clues = tuple(zip(self.runs, self.totals, strict=True))
        return Board(NAME, self.size, self.size, cells, clues=clues)

    def fill(self) -> bool:
        for cell in self.white:
            taken = {self.values[other] for other in self._peers(cell)}
            if not (free := [digit for digit in range(1, DIGITS + 1) if digit not in taken]):
                return False
            self._put([(cell, one_of(free, self.stream))])
        return True

    def settle(self, level: int) -> bool:
        """Keep each change that leaves hardly more candidates, until the level leaves none."""
        techniques, position, stream = LADDER.up_to(level), self.solver.position, self.stream
        self.solver.solve(techniques)
        count, open_cells, idle = position.candidate_count(), position.open_cells(), 0
        for _ in range(CHANGES_A_CELL * len(self.white)):
            if not count:
                break
            cell = one_of(open_cells, stream)
            if not stream.below(NEARBY_ODDS):
                cell = one_of(self._peers(cell), stream)
            if before := self._change(cell):
                self.solver.solve(techniques)
                now, idle = position.candidate_count(), idle + 1
                if now > count + idle // PATIENCE + (not stream.below(SETBACK_ODDS)):
                    self._put(before)
                else:
                    count, open_cells, idle = now, position.open_cells(), idle * (now == count)
        return not count

    def harden(self, level: int) -> bool:
        """Keep each change that the level still finishes and the one below gets no further with."""
        if level == min(AIMS):
            return True
        below, own, position = LADDER.up_to(level - 1), LADDER.up_to(level), self.solver.position
        wanted = len(self.white) * BEYOND_PERCENT // 100
        self.solver.solve(below)
        most = position.left
        for _ in range(CHANGES_A_CELL * len(self.white)):
            if most >= wanted:
                break
            if before := self._change(one_of(self.white, self.stream)):
                self.solver.solve(below)
                if (left := position.left) >= most and self.solver.finish(own):
                    most = left
                else:
                    self._put(before)
        return most >= wanted

    def _change(self, cell: int) -> list[Mark]:
        """Give a cell another digit, and its old one to any peer that had the new one.

        Returns what would undo that, or nothing if it would put a digit twice in a run.
        """
        values, old = self.values, self.values[cell]
        new = 1 + (old + self.stream.below(DIGITS - 1)) % DIGITS
        holders = [peer for peer in self._peers(cell) if values[peer] == new]
        if any(values[far] == old and far != cell for one in holders for far in self._peers(one)):
            return []
        self._put([(cell, new), *((peer, old) for peer in holders)])
        return [(cell, old), *((peer, new) for peer in holders)]

    def _peers(self, cell: int) -> Cells:
        one, other = self.homes[cell]
        return self.runs[one] + self.runs[other]

    def _put(self, marks: list[Mark]) -> None:
        for cell, digit in marks:
            for run in self.homes[cell]:
                self.totals[run] += digit - self.values[cell]
                self.solver.position.set_total(run, self.totals[run])
            self.values[cell] = digit
