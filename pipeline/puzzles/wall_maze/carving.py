"""Cuts winding passages into the cells that are still whole. Frozen: IDs depend on it."""

from collections.abc import Iterable, Sequence

from pipeline.puzzles.stream import Stream
from pipeline.puzzles.wall_maze.floor import Floor

WHOLE, ROOT = -1, -2


class Carving:
    """Trees that grow from some roots. Each cell that is cut knows the cell that it came from."""

    def __init__(self, floor: Floor, roots: Iterable[int], stream: Stream) -> None:
        self.floor, self.stream = floor, stream
        self.came_from = [WHOLE] * floor.count
        self.cut: list[int] = []  # in order
        for cell in roots:
            self.came_from[cell] = ROOT

    def wander(self, cell: int, steps: int) -> int:
        """Cut on from a cell, backing up when stuck but never to that cell. Gives the cells cut."""
        neighbours, came_from, below = self.floor.neighbours, self.came_from, self.stream.below
        first, left, bends = cell, steps, self.floor.bends
        while left:
            whole = [other for other in neighbours[cell] if came_from[other] == WHOLE]
            if whole:
                other, before = whole[below(len(whole))], came_from[cell]
                if before != ROOT and other not in bends[before] and below(2):
                    other = whole[below(len(whole))]  # so that it goes straight on less often
                came_from[other], cell, left = cell, other, left - 1
                self.cut.append(cell)
            elif cell == first or (cell := came_from[cell]) == first:
                break
        return steps - left

    def fill(self, sources: Sequence[int], steps: int) -> None:
        """Cut all that can be reached, in passages of up to so many steps from cells at random."""
        live, below = list(sources), self.stream.below
        neighbours, came_from = self.floor.neighbours, self.came_from
        while live:
            at = below(len(live))
            for other in neighbours[live[at]]:  # most are closed in, and this is the hottest loop
                if came_from[other] == WHOLE:
                    count = self.wander(live[at], steps)
                    live += self.cut[-count:]
                    break
            else:
                live[at] = live[-1]
                live.pop()

    def spread(self, sources: Sequence[int], steps: int) -> None:
        """The same, but from the cells that were cut first, so that no passage leads far."""
        live = list(sources)
        for cell in live:
            if count := self.wander(cell, steps):
                live += [*self.cut[: -count - 1 : -1], cell]

    def way_back(self, cell: int) -> list[int]:
        """From a cell to its root."""
        way = [cell]
        while (cell := self.came_from[cell]) != ROOT:
            way.append(cell)
        return way
