"""A square on its point, whose lines run on around two half circles. No cell is cut short."""

from cmath import phase, rect
from math import pi

from pipeline.figure import Box
from pipeline.puzzles.wall_maze.floor import OUTSIDE, SOLID, Edge, Floor
from pipeline.puzzles.wall_maze.shapes.rings import NARROWEST, add_rings

LEFT, RIGHT = rect(1, -3 * pi / 4), rect(1, -pi / 4)  # up from the point

Spot = tuple[int, int]  # steps to the left, and to the right


def heart(size: int) -> Floor:
    """The square's cells come first, then the left lobe's and the right lobe's."""
    side = (size + 3) // 2
    reach = side + (size + 3) % 2 + side // 10  # where the lobes start to curve
    centre = RIGHT * reach + LEFT * side / 2
    half, height = centre.real + side / 2, side / 2 - centre.imag
    floor = Floor(Box(-half, -height, 2 * half, height), NARROWEST)
    spots = [(a, b) for a in range(reach) for b in range(reach) if min(a, b) < side]
    cells = {(a, b): floor.add_cell(LEFT * (a + 0.5) + RIGHT * (b + 0.5)) for a, b in spots}
    mirrored = {(b, a): cell for (a, b), cell in cells.items()}
    lower = [
        _add_lines(floor, cells, reach, side, LEFT, RIGHT),
        _add_lines(floor, mirrored, reach, side, RIGHT, LEFT),
    ]
    _add_lobe(floor, [cells[reach - 1, b] for b in range(side)], LEFT * reach, RIGHT)
    row = [cells[a, reach - 1] for a in reversed(range(side))]
    _add_lobe(floor, row, RIGHT * reach + LEFT * side, -LEFT)
    right, left = (edges[side // 2 : side // 2 + max(2, side // 4)] for edges in lower)
    floor.gates = {edge.cell: edge for edge in (*left, *right)}
    floor.ends = [(start.cell, goal.cell) for start in left for goal in right]
    floor.ends += [(goal, start) for start, goal in floor.ends]
    return floor


def _add_lines(
    floor: Floor, cells: dict[Spot, int], reach: int, side: int, out: complex, along: complex
) -> list[Edge]:
    """The straight lines that run one way. Gives the first, which is outline, from the point."""
    before = len(floor.edges)
    for a in range(reach):
        for b in range(reach if a <= side else side):
            cell, *other = (cells[spot] for spot in ((a - 1, b), (a, b)) if spot in cells)
            corner = out * a + along * b
            floor.edges.append(Edge(cell, other[0] if other else OUTSIDE, corner, corner + along))
    return floor.edges[before : before + reach]


def _add_lobe(floor: Floor, row: list[int], corner: complex, along: complex) -> None:
    """Half rings, clockwise from one end of a row of cells to the other."""
    centre, start = corner + along * len(row) / 2, phase(-along)
    if len(row) % 2:  # the middle cell has a round end
        rings = add_rings(floor, centre, 1, len(row) // 2, SOLID, 2, (start, pi))
    else:
        core = floor.add_cell(centre + rect(0.45, start + pi / 2))
        rings = [[core], *add_rings(floor, centre, 2, len(row) // 2 - 1, core, 3, (start, pi))]
    feet = [ring[0] for ring in reversed(rings)] + [SOLID] * (len(row) % 2)
    feet += [ring[-1] for ring in rings]
    for place, (cell, foot) in enumerate(zip(row, feet, strict=True)):
        if foot != SOLID:
            ends = corner + along * place, corner + along * (place + 1)
            floor.edges.append(Edge(cell, foot, *ends))
