"""The thresholds that grade a maze. Frozen: IDs depend on them."""

from typing import NamedTuple


class Band(NamedTuple):
    """A level's route lengths, and how deep the shallowest corner's false trail is."""

    fewest_jumps: int
    most_jumps: int
    least_depth: int
    most_depth: int
    back_depth: int  # of the false trail that leads backwards from the centre


BANDS = {
    7: (Band(5, 7, 3, 3, 2), Band(8, 11, 4, 5, 3), Band(12, 15, 6, 99, 4)),
    5: (Band(4, 5, 2, 2, 1), Band(6, 7, 3, 3, 2), Band(8, 9, 4, 99, 2)),
    9: (Band(7, 10, 3, 4, 3), Band(11, 14, 5, 6, 4), Band(15, 20, 7, 99, 5)),
    11: (Band(9, 13, 4, 5, 4), Band(14, 19, 6, 7, 5), Band(20, 26, 8, 99, 6)),
}
REACH_PERCENT = 70  # of the cells can be reached from the corners


def level_of(size: int, jumps: int, depth: int) -> int:
    """The highest level whose length and depth the maze has. Other sizes use the nearest table."""
    bands = BANDS[min(BANDS, key=lambda known: abs(known - size))]
    return 1 + sum(jumps >= b.fewest_jumps and depth >= b.least_depth for b in bands[1:])
