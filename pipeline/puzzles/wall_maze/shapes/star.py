"""Five kites around the middle, each ruled parallel to its own sides. No cell is cut short."""

from cmath import phase, rect
from math import pi, sin, tau

from pipeline.figure import Box
from pipeline.puzzles.wall_maze.floor import OUTSIDE, Edge, Floor

POINTS = 5
PLUMPNESS = 0.53  # how far the notches are from the middle, where the tips are at 1
# Spokes run to the notches, clockwise from the lowest. These take one more cell, in mirror pairs.
LONGER = ((), (0,), (2, 3), (0, 2, 3), (1, 2, 3, 4))
HEADROOM = 0.04  # of the tips' distance


def star(size: int) -> Floor:
    """The kites count clockwise from the lower left, and each one's cells from the middle."""
    least, more = divmod(6 + 6 * size // 5, POINTS)
    lengths = [least + (spoke in LONGER[more]) for spoke in range(POINTS)]
    notches = [rect(PLUMPNESS, pi / 2 + tau * spoke / POINTS) for spoke in range(POINTS)]
    tips = [rect(1, phase(notch) + pi / POINTS) for notch in notches]
    at_notch = phase((tips[0] - notches[0]) / notches[0])  # where the corridors are narrowest
    narrowest = PLUMPNESS * sin(at_notch) / max(lengths)
    scale, half, top = 1 / narrowest, tips[3].real, 1 + HEADROOM
    box = Box(*(scale * each for each in (-half, -top, 2 * half, top + tips[0].imag + HEADROOM)))
    floor = Floor(box, 1)

    def point(kite: int, a: float, b: float) -> complex:
        after = (kite + 1) % POINTS
        s, t = a / lengths[kite], b / lengths[after]
        return scale * (
            s * (1 - t) * notches[kite] + t * (1 - s) * notches[after] + s * t * tips[kite]
        )

    sizes = [(kite, lengths[kite], lengths[(kite + 1) % POINTS]) for kite in range(POINTS)]
    cells = {
        (kite, a, b): floor.add_cell(point(kite, a + 0.5, b + 0.5))
        for kite, long, wide in sizes
        for a in range(long)
        for b in range(wide)
    }
    sides = []  # of the outline, each from its notch to its tip
    for kite, long, wide in sizes:
        for a in range(1, long + 1):
            for b in range(wide):
                pair = cells[kite, a - 1, b], cells.get((kite, a, b), OUTSIDE)
                floor.edges.append(Edge(*pair, point(kite, a, b), point(kite, a, b + 1)))
        sides.append(floor.edges[-wide:])
        for b in range(wide + 1):
            for a in range(long):
                behind = cells[kite, a, b - 1] if b else cells[(kite - 1) % POINTS, 0, a]
                ahead = cells.get((kite, a, b), OUTSIDE)
                floor.edges.append(Edge(behind, ahead, point(kite, a, b), point(kite, a + 1, b)))
        sides.append(floor.edges[-long:])
    # From the top of an arm to the outside of the other leg
    for arm, leg in ((sides[3], sides[8]), (sides[6], sides[1])):
        starts, goals = (side[len(side) // 3 : (2 * len(side) + 1) // 3] for side in (arm, leg))
        floor.gates |= {edge.cell: edge for edge in (*starts, *goals)}
        floor.ends += [(start.cell, goal.cell) for start in starts for goal in goals]
    return floor
