"""Lays chains of signs on a Latin square, adds clues until logic finishes it, and takes out the
ones that it can do without. Frozen: IDs depend on it.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pipeline.puzzles.adjacency import neighbours
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.generator import ConstraintMaker
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.futoshiki.grader import LADDER
from pipeline.puzzles.futoshiki.kinds import KINDS, SIZES
from pipeline.puzzles.model import BLANK, THREE_LEVELS, Board, Recipe, Solution
from pipeline.puzzles.sampling import one_of, shuffled
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import lines

MAX_ATTEMPTS = 50_000
STUCK_SHARE = 3  # the level below must leave one cell in so many empty
SIGNS_A_GIVEN = 2  # at the least
SHORTEST_CHAIN = {4: 3, 5: 3, 6: 4, 7: 4}  # in cells, of those that are laid first
UP_TO = [LADDER.up_to(level) for level in range(max(THREE_LEVELS) + 1)]

Sign = tuple[int, int]


class Aim(NamedTuple):
    """What a board of each size starts with, and keeps."""

    chains: tuple[int, ...]
    givens: tuple[int, ...]


AIMS = {
    1: Aim((1, 2, 3, 4), (2, 3, 5, 8)),
    2: Aim((1, 1, 2, 3), (0, 1, 2, 4)),
    3: Aim((1, 1, 2, 3), (0, 0, 1, 2)),
}


class FutoshikiMaker(ConstraintMaker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        for number in range(MAX_ATTEMPTS):
            attempt = _Attempt(recipe.kind.size, recipe.level, Stream(key, number))
            if attempt.start() and attempt.complete() and attempt.thin():
                clues = tuple(sorted(attempt.signs))
                board = self.blank(recipe.kind)._replace(cells=tuple(attempt.givens), clues=clues)
                return board, tuple(attempt.square)
        raise out_of_attempts("board", MAX_ATTEMPTS)


class _Attempt:
    """One attempt. Each stage says whether it is worth going on."""

    def __init__(self, size: int, level: int, stream: Stream) -> None:
        self.size, self.level, self.stream = size, level, stream
        self.givens = [BLANK] * size * size
        self.solver = solver_for(Constraints(size, size, self.givens, lines(size)))
        self.position = self.solver.position
        self.square: list[int] = []
        self.signs: list[Sign] = []
        self.spare_signs: list[Sign] = []
        self.spare_givens: list[int] = []

    def start(self) -> bool:
        if not self.solver.fill(self.stream):
            return False
        self.square = self.position.values()
        aim, order = AIMS[self.level], self.stream.shuffled(len(self.square))
        chained: set[int] = set()
        wanted = aim.chains[self.size - SIZES[0]]
        for cell in order:
            chain = self.chain_from(cell, chained) if wanted else []
            if len(chain) >= SHORTEST_CHAIN[self.size]:
                self.signs += pairwise(chain)
                chained.update(chain)
                wanted -= 1
        loose = [cell for cell in reversed(order) if cell not in chained]
        for cell in loose[: aim.givens[self.size - SIZES[0]]]:
            self.give(cell, self.square[cell])
        return not wanted

    def chain_from(self, cell: int, taken: set[int]) -> list[int]:
        """Climb by the smallest steps. It stops short of spelling out every digit."""
        chain: list[int] = []
        ahead = [] if cell in taken else [cell]
        while ahead and len(chain) < self.size - 1:
            chain.append(cell := min(ahead, key=self.square.__getitem__))
            beside = list(neighbours(cell, self.size, self.size**2))
            ahead = [c for c in beside if self.square[c] > self.square[cell] and c not in taken]
        return chain

    def give(self, cell: int, value: int) -> None:
        self.givens[cell] = value
        self.position.set_given(cell, value)

    def finishes(self, level: int) -> bool:
        self.position.set_clues((), self.signs)
        return self.solver.finish(UP_TO[level])

    def complete(self) -> bool:
        """Add a sign where it rules out a candidate, or else a given, until logic finishes."""
        square = self.square
        pairs = shuffled(_pairs(self.size), self.stream)
        unused = [(a, b) if square[a] < square[b] else (b, a) for a, b in pairs]
        unused = [sign for sign in unused if sign not in self.signs]
        for _ in range(len(pairs) + len(square)):
            if self.finishes(self.level):
                return True
            masks = zip(self.position.candidates(), square, strict=True)
            notes = [mask or 1 << value - 1 for mask, value in masks]
            telling = (s for s in unused if _rules_out(notes[s[0]], notes[s[1]]))
            if sign := next(telling, None):
                unused.remove(sign)
                self.signs.append(sign)
                self.spare_signs.append(sign)
            else:
                cell = one_of(self.position.open_cells(), self.stream)
                self.spare_givens.append(cell)
                self.give(cell, square[cell])
        return False

    def thin(self) -> bool:
        """An easy board keeps its spare signs, so that there are several ways in."""
        for cell in self.spare_givens:
            self.give(cell, BLANK)
            if not self.finishes(self.level):
                self.give(cell, self.square[cell])
        for sign in self.spare_signs if self.level > 1 else ():
            self.signs.remove(sign)
            if not self.finishes(self.level):
                self.signs.append(sign)
        self.finishes(self.level - 1)
        given = len(self.givens) - self.givens.count(BLANK)
        is_stuck = self.position.left * STUCK_SHARE >= len(self.givens)
        has_enough = len(self.signs) >= SIGNS_A_GIVEN * given
        return is_stuck and has_enough and not any(map(self.is_idle, self.signs))

    def is_idle(self, sign: Sign) -> bool:
        """Do the givens beside it say all that it does?"""
        lesser, greater = (self.givens[cell] for cell in sign)
        return lesser == 1 or greater == self.size or BLANK not in (lesser, greater)


def _rules_out(lesser: int, greater: int) -> bool:
    """Would a sign between cells with these candidates take one away?"""
    return lesser.bit_length() >= greater.bit_length() or greater & -greater <= lesser & -lesser


@cache
def _pairs(size: int) -> list[Sign]:
    return [(line[at], line[at + 1]) for line in lines(size) for at in range(size - 1)]
