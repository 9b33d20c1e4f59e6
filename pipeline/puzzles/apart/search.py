"""Backtracking over Apart boards: the second opinion, which shares nothing with the logic."""

from collections.abc import Iterator
from itertools import islice

from pipeline.errors import refuse
from pipeline.puzzles.apart.shapes import members, touching
from pipeline.puzzles.model import BLANK, Board, Solution

MAX_STEPS = 400_000  # spent on finding any one solution

Spots = dict[int, int]  # each unplaced number's possible cells, as a mask


class Search:
    def __init__(self, board: Board) -> None:
        self.board, self.near = board, touching(board)
        self.steps = 0

    def solutions(self, limit: int) -> list[Solution]:
        """In order of the first blank's number, then the second's, and so on."""
        cells = list(self.board.cells)
        empty = sum(1 << cell for cell, value in enumerate(cells) if value >= BLANK)
        spots = dict.fromkeys(range(1, self.board.size + 1), empty)
        for cell, value in enumerate(cells):
            if value > BLANK:
                if not spots.get(value, 0) >> cell & 1:
                    return []
                spots = self._after(spots, cell, value)
        blanks = [cell for cell, value in enumerate(cells) if value == BLANK]
        witness = self._any(spots)
        return (
            [] if witness is None else list(islice(self._all(spots, blanks, cells, witness), limit))
        )

    def _all(
        self, spots: Spots, blanks: list[int], cells: list[int], witness: dict[int, int]
    ) -> Iterator[Solution]:
        """Enter only branches that have a solution. The witness is one for this branch."""
        if not blanks:
            self.steps = 0
            yield tuple(cells)
            return
        cell = blanks[0]
        for number in [number for number, mask in spots.items() if mask >> cell & 1]:
            rest = self._after(spots, cell, number)
            found = witness if witness[cell] == number else self._any(rest)
            if found is not None:
                cells[cell] = number
                yield from self._all(rest, blanks[1:], cells, found)

    def _any(self, spots: Spots) -> dict[int, int] | None:
        """One way to place the rest, trying the tightest number or cell first."""
        if not spots:
            return {}
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise refuse(
                f"This board was still undecided after {MAX_STEPS:,} steps.",
                "Give it more numbers to start from.",
            )
        once = twice = 0
        for mask in spots.values():
            twice |= once & mask
            once |= mask
        if once.bit_count() < len(spots):
            return None
        number = min(spots, key=lambda unplaced: spots[unplaced].bit_count())
        choices = spots[number]
        if (lone := once & ~twice) and choices.bit_count() > 1:
            choices = lone & -lone
            number = next(unplaced for unplaced, mask in spots.items() if mask & choices)
        for cell in members(choices):
            found = self._any(self._after(spots, cell, number))
            if found is not None:
                return found | {cell: number}
        return None

    def _after(self, spots: Spots, cell: int, number: int) -> Spots:
        others = ~(1 << cell)
        apart = others & ~self.near[cell]
        gap = self.board.gap
        return {
            other: mask & (apart if -gap < other - number < gap else others)
            for other, mask in spots.items()
            if other != number
        }
