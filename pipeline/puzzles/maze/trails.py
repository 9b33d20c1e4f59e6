"""Measures the false trails around a route, and bends the other cells until they are good.

This is the maze's kernel, compiled like the sudoku's. Frozen: IDs depend on `bend`.
"""

from collections.abc import Sequence

from pipeline.puzzles.c_arrays import allot
from pipeline.puzzles.stream import Stream

MIN_SIZE = 3
# These match the array lengths in the .pxd file.
MAX_SIZE = 21
MAX_CELLS = 441
OFF_ROUTE = -1
SHORT_CUT_COST = 3
SLIP_ODDS = 40  # one change in so many is kept although it is worse by one


class Trails:
    numbers: list[int]
    route: list[int]
    rank: list[int]  # a cell's index in the route
    rows: list[int]
    columns: list[int]
    exits: list[list[int]]
    exit_count: list[int]
    queue: list[int]
    distance: list[int]
    seen: list[int]  # the number of the search that last reached each cell

    def __init__(self, size: int, numbers: Sequence[int], route: Sequence[int]) -> None:
        if not MIN_SIZE <= size <= MAX_SIZE or len(numbers) != size * size or min(numbers) < 0:
            raise ValueError("the maze does not fit the kernel")
        if not 0 < len(route) == len(set(route)) or min(route) < 0 or max(route) >= size * size:
            raise ValueError("the route does not fit the maze")
        allot(self)
        self.size = size
        self.cells = size * size
        self.jumps = len(route) - 1
        self.corners = [0, size - 1, size * (size - 1), size * size - 1]
        self.search = self.queued = self.short_cuts = 0
        for cell in range(self.cells):
            self.rank[cell] = OFF_ROUTE
            self.rows[cell] = cell // self.size
            self.columns[cell] = cell % self.size
            self.set_number(cell, min(numbers[cell], size))  # any more is as far off the board
        for index in range(self.jumps + 1):
            self.route[index] = route[index]
            self.rank[self.route[index]] = index

    def grid(self) -> tuple[int, ...]:
        return tuple([self.numbers[cell] for cell in range(self.cells)])

    def landing(self, cell: int, way: int, length: int) -> int:
        """Where a jump up, down, left or right (0 to 3) ends, or -1 off the board."""
        if way == 0:
            return cell - length * self.size if self.rows[cell] >= length else -1
        if way == 1:
            return cell + length * self.size if self.rows[cell] + length < self.size else -1
        if way == 2:
            return cell - length if self.columns[cell] >= length else -1
        return cell + length if self.columns[cell] + length < self.size else -1

    def set_number(self, cell: int, number: int) -> None:
        self.numbers[cell] = number
        self.exit_count[cell] = 0
        for way in range(4):
            end = self.landing(cell, way, number)
            if end >= 0:
                self.exits[cell][self.exit_count[cell]] = end
                self.exit_count[cell] += 1

    def begin(self, start: int) -> None:
        self.seen[start] = self.search
        self.distance[start] = 0
        self.queue[0] = start
        self.queued = 1

    def visit(self, cell: int, source: int) -> None:
        if self.seen[cell] != self.search:
            self.seen[cell] = self.search
            self.distance[cell] = self.distance[source] + 1
            self.queue[self.queued] = cell
            self.queued += 1

    def spread(self, start: int) -> int:
        """Go on from a cell through cells off the route, counting short cuts. Gives the depth."""
        self.begin(start)
        index = 0
        while index < self.queued:
            cell = self.queue[index]
            index += 1
            for way in range(self.exit_count[cell]):
                end = self.exits[cell][way]
                if self.rank[end] == OFF_ROUTE:
                    self.visit(end, cell)
                elif self.rank[end] > self.rank[start] and self.rank[cell] == OFF_ROUTE:
                    self.short_cuts += 1
        return self.distance[self.queue[self.queued - 1]]

    def corner_depth(self, corner: int) -> int:
        self.search += 1
        return self.spread(self.corners[corner])

    def depth(self) -> int:
        """How many jumps the shallowest corner's false trail goes on for."""
        least = self.cells
        for corner in range(4):
            least = min(least, self.corner_depth(corner))
        return least

    def back_depth(self) -> int:
        """How far someone who works back from the centre can be led astray."""
        self.search += 1
        self.begin(self.route[self.jumps])
        index = 0
        while index < self.queued:
            cell = self.queue[index]
            index += 1
            for way in range(4):
                for length in range(1, self.size):
                    entry = self.landing(cell, way, length)
                    if entry < 0:
                        break
                    if self.numbers[entry] == length and self.rank[entry] == OFF_ROUTE:
                        self.visit(entry, cell)
        return self.distance[self.queue[self.queued - 1]]

    def back_forks(self) -> int:
        """How many cells of the route can also be entered from off it."""
        self.search += 1
        forks = 0
        for cell in range(self.cells):
            if self.rank[cell] != OFF_ROUTE:
                continue
            for way in range(self.exit_count[cell]):
                end = self.exits[cell][way]
                if self.rank[end] > 0 and self.seen[end] != self.search:
                    self.seen[end] = self.search
                    forks += 1
        return forks

    def reach(self) -> int:
        """Count the cells that can be reached, and the jumps that would make a second route.

        A second route has to leave a corner or the route and join it further on, so the corners
        go first and then the route in order, each claiming the cells that it is first to reach.
        """
        self.search += 1
        self.short_cuts = 0
        reached = 1
        for corner in range(4):
            cell = self.corners[corner]
            if self.rank[cell] == OFF_ROUTE and self.seen[cell] != self.search:
                self.spread(cell)
                reached += self.queued
        for index in range(self.jumps):
            self.spread(self.route[index])
            reached += self.queued
        return reached

    def faults(self, least: int, most: int, back: int, reach: int, enough: int) -> int:
        """How far the maze is from a good one, counted no further than needed to pass `enough`."""
        total = max(0, reach - self.reach())
        total += SHORT_CUT_COST * self.short_cuts
        if total > enough:
            return total
        shallowest = self.cells
        for corner in range(4):
            depth = self.corner_depth(corner)
            total += max(0, least - depth)
            shallowest = min(shallowest, depth)
        total += max(0, shallowest - most) + max(0, back - self.back_depth())
        return total + max(0, (self.jumps + 1) // 2 - self.back_forks())

    def draw_number(self, cell: int, stream: Stream) -> None:
        """Any number that leaves the cell a jump."""
        row, column, last = self.rows[cell], self.columns[cell], self.size - 1
        self.set_number(cell, 1 + stream.below(max(row, column, last - row, last - column)))

    def bend(
        self, stream: Stream, changes: int, least: int, most: int, back: int, reach: int
    ) -> bool:
        """Change cells off the route at random, keeping what helps, until no fault is left."""
        if stream is None:
            raise TypeError("the kernel needs a Stream")
        if min(least, most, back, reach) < 0 or max(least, most, back, reach) > MAX_CELLS:
            raise ValueError("the aims do not fit the kernel")
        for cell in range(self.cells):
            if self.rank[cell] == OFF_ROUTE:
                self.draw_number(cell, stream)
        faults = self.faults(least, most, back, reach, self.cells * self.cells)
        for _ in range(changes):
            if faults == 0:
                break
            cell = stream.below(self.cells)
            if self.rank[cell] != OFF_ROUTE:
                continue
            before = self.numbers[cell]
            self.draw_number(cell, stream)
            after = self.faults(least, most, back, reach, faults + 1)
            if after <= faults or (after == faults + 1 and stream.below(SLIP_ODDS) == 0):
                faults = after
            else:
                self.set_number(cell, before)
        return faults == 0
