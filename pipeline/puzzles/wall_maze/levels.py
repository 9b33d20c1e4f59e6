"""What is measured of a maze, and what each level needs. Frozen: IDs and grades depend on it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from pipeline.puzzles.wall_maze.floor import Neighbours

GLANCE = 1  # a wrong turn of so many cells is seen at once, and is no decision


class Measures(NamedTuple):
    length: int  # the route's cells
    decisions: int  # those of them that have a wrong turn
    astray: int  # how far the wrong turns run in all, in the half of the route that has less

    def reaches(self, least: "Measures") -> bool:
        return all(own >= wanted for own, wanted in zip(self, least, strict=True))


# By the number of cells: the least for normal, and for hard. Between rows, in proportion.
THRESHOLDS = {
    1: (Measures(5, 2, 2), Measures(8, 3, 3)),
    25: (Measures(11, 3, 3), Measures(14, 4, 4)),
    50: (Measures(18, 4, 7), Measures(24, 6, 10)),
    100: (Measures(30, 7, 15), Measures(41, 10, 21)),
    200: (Measures(50, 11, 33), Measures(73, 16, 44)),
    400: (Measures(83, 17, 65), Measures(128, 25, 85)),
    800: (Measures(138, 27, 125), Measures(225, 42, 158)),
    1600: (Measures(230, 44, 240), Measures(400, 70, 295)),
    10_000: (Measures(880, 150, 1100), Measures(1800, 280, 1600)),
}


def thresholds(cells: int) -> list[Measures]:
    counts = list(THRESHOLDS)
    row = max(1, bisect_left(counts, cells))
    low, high = counts[row - 1 : row + 1]
    return [
        Measures(*(a + (b - a) * (cells - low) // (high - low) for a, b in zip(*both, strict=True)))
        for both in zip(THRESHOLDS[low], THRESHOLDS[high], strict=True)
    ]


def level_of(measures: Measures, cells: int) -> int:
    return 1 + sum(map(measures.reaches, thresholds(cells)))


def wrong_turns(exits: Neighbours, route: Sequence[int]) -> list[list[int]]:
    """For each cell of the route, how many cells deep each way off it runs."""
    seen = bytearray(len(exits))
    for cell in route:
        seen[cell] = True

    def depth(first: int) -> int:
        seen[first], layer, layers = True, [first], 0
        while layer:
            layers, behind, layer = layers + 1, layer, []
            for cell in behind:
                for other in exits[cell]:
                    if not seen[other]:
                        seen[other] = True
                        layer.append(other)
        return layers

    return [[depth(other) for other in exits[cell] if not seen[other]] for cell in route]


def measure(turns: Sequence[Sequence[int]]) -> Measures:
    """From `wrong_turns`. It is the same from either end."""
    runs = [sum(depth for depth in depths if depth > GLANCE) for depths in turns]
    half = (len(runs) + 1) // 2
    return Measures(len(runs), sum(map(bool, runs)), min(sum(runs[:half]), sum(runs[-half:])))
