"""Backtracking over Apart boards: the second opinion, which shares no technique code."""

from collections.abc import Iterator
from itertools import islice

from pipeline.errors import refuse
from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.masks import members
from pipeline.puzzles.model import BLANK, Board, Solution

# The work allowed for each solution, where a step costs as many as there are numbers to place.
MAX_WORK_IN_ORDER = 150_000
MAX_WORK = 1_000_000

Spots = dict[int, int]  # each unplaced number's possible cells, as a mask
Placing = dict[int, int]  # the number for each cell


class OutOfWork(Exception):
    """The search for the next solution has gone on too long."""


class Search:
    def __init__(self, board: Board) -> None:
        self.board, self.near = board, touching(board)
        self.work_left = 0

    def solutions(self, limit: int) -> list[Solution]:
        return list(islice(self._solutions(), limit))

    def _solutions(self) -> Iterator[Solution]:
        """In order of the first blank's number, then the second's, and so on.

        On a large open board, proving that nothing comes earlier can take hours. There the rest
        follow in the order that the search finds them, which is just as fixed.
        """
        cells = self.board.cells
        empty = sum(1 << cell for cell, value in enumerate(cells) if value >= BLANK)
        spots = dict.fromkeys(range(1, self.board.size + 1), empty)
        for cell, value in enumerate(cells):
            if value > BLANK:
                if not spots.get(value, 0) >> cell & 1:
                    return
                spots = self._after(spots, cell, value)
        blanks = [cell for cell, value in enumerate(cells) if value == BLANK]
        given: set[Solution] = set()
        searches = (self._in_order(spots, blanks), MAX_WORK_IN_ORDER), (self._all(spots), MAX_WORK)
        for placings, allowance in searches:
            self.work_left = allowance
            try:
                for placing in placings:
                    solution = tuple(placing.get(cell, value) for cell, value in enumerate(cells))
                    self.work_left = allowance
                    if solution not in given:
                        given.add(solution)
                        yield solution
                return
            except OutOfWork:
                continue
        raise refuse(
            "This board is too open to be decided in a reasonable time.",
            "Give it more numbers to start from.",
        )

    def _in_order(
        self, spots: Spots, blanks: list[int], witness: Placing | None = None
    ) -> Iterator[Placing]:
        """Enter only branches that have a solution. The witness is one for this branch."""
        witness = witness or next(self._all(spots), None)
        if witness is None:
            return
        if not blanks:
            yield {}
            return
        cell = blanks[0]
        for number in [number for number, mask in spots.items() if mask >> cell & 1]:
            known = witness if witness[cell] == number else None
            for rest in self._in_order(self._after(spots, cell, number), blanks[1:], known):
                yield rest | {cell: number}

    def _all(self, spots: Spots) -> Iterator[Placing]:
        """Every way to place the rest: the tightest number first, in hemmed-in cells first."""
        if not spots:
            yield {}
            return
        self.work_left -= len(spots)
        if self.work_left < 0:
            raise OutOfWork
        once = twice = 0
        for mask in spots.values():
            twice |= once & mask
            once |= mask
        if once.bit_count() < len(spots):
            return
        number = min(spots, key=lambda unplaced: spots[unplaced].bit_count())
        choices = spots[number]
        if (lone := once & ~twice) and choices.bit_count() > 1:
            choices = lone & -lone
            number = next(unplaced for unplaced, mask in spots.items() if mask & choices)
        for cell in sorted(
            members(choices), key=lambda cell: -(self.near[cell] & once).bit_count()
        ):
            for rest in self._all(self._after(spots, cell, number)):
                yield rest | {cell: number}

    def _after(self, spots: Spots, cell: int, number: int) -> Spots:
        others = ~(1 << cell)
        apart = others & ~self.near[cell]
        gap = self.board.gap
        return {
            other: mask & (apart if -gap < other - number < gap else others)
            for other, mask in spots.items()
            if other != number
        }
