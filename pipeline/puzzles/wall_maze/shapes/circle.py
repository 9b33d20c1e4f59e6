"""Rings around a hub, which is cell 0 and the goal. Each ring counts clockwise from the top."""

from math import tau

from pipeline.figure import Box
from pipeline.puzzles.wall_maze.floor import Floor
from pipeline.puzzles.wall_maze.shapes.rings import NARROWEST, add_rings

FIRST_RING = {2: 6, 3: 8, 4: 12, 5: 16, 6: 18, 7: 20}  # cells, by the hub's diameter
HEADROOM = 0.07  # of the width


def circle(size: int) -> Floor:
    across, hub = size + 2, 2 + size % 2 + 2 * (size >= 10) + 2 * (size >= 28)
    top = across * (0.5 + HEADROOM)
    floor = Floor(Box(-across / 2, -top, across, top + across / 2), NARROWEST, hub_width=hub)
    floor.hub = floor.add_cell(0)
    count, angles = (across - hub) // 2, (-tau / 4, tau)
    outer = add_rings(floor, 0, hub, count, floor.hub, FIRST_RING[hub], angles)[-1]
    # From about one o'clock to half past, and the same on the left
    places = range(len(outer) // 16, len(outer) // 8)
    starts = [outer[at] for place in places for at in (place, -1 - place)]
    floor.gates = {edge.cell: edge for edge in floor.outline if edge.cell in starts}
    floor.ends = [(start, floor.hub) for start in starts]
    return floor
