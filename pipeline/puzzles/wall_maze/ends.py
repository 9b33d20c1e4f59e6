"""Where a maze's start and goal are shown: by a gate with an arrow, in the hub, or in a cell."""

from cmath import rect
from functools import lru_cache
from typing import NamedTuple

from pipeline.puzzles.wall_maze.floor import Floor

PICTURE, SMALL_PICTURE = 0.11, 0.42  # a picture's side: of the figure's width, and of a cell more
ARROW, ARROW_GAP = 0.46, 0.07  # of a picture's side
BARBS = (-0.3j, 0.3j)  # how far an arrow reaches to each side, for its length
CLEARANCE = 0.58  # of its side, from its middle to any line
IN_HUB, IN_CELL = 0.66, 0.62  # of the room that there is
SHRINKING = (1, 0.93, 0.86, 0.79, 0.72, 0.65, 0.55)
DISTANCES = (0.6, 0.7, 0.8, 0.95, 1.1)  # from the arrow's tail, in sides
TURNS = sorted((step * 0.13 for step in range(-14, 15)), key=abs)  # from straight out


class End(NamedTuple):
    """In the floor's units."""

    spot: complex  # of the picture's middle
    side: float  # 0 if there is no room for a picture
    arrow: tuple[complex, complex] | None = None  # its ends: by the gate, and away from it


@lru_cache(256)
def ends_of(floor: Floor, start: int, goal: int) -> tuple[End, End]:
    first = end_at(floor, start)
    return first, end_at(floor, goal, first)


def arrow_at(floor: Floor, cell: int) -> tuple[complex, complex]:
    gate, side = floor.gates[cell], _full_side(floor)
    way = floor.across(gate, cell) * side
    return gate.at(0.5) + way * ARROW_GAP, gate.at(0.5) + way * (ARROW_GAP + ARROW)


def _full_side(floor: Floor) -> float:
    return floor.box.width * PICTURE + SMALL_PICTURE


def end_at(floor: Floor, cell: int, other: End | None = None) -> End:
    """A picture is as large as it can be, and then as near to its arrow."""
    if cell not in floor.gates:
        side = floor.hub_width * IN_HUB if cell == floor.hub else floor.narrowest * IN_CELL
        return End(floor.middles[cell], side)
    near, far = arrow = arrow_at(floor, cell)
    way, full = (far - near) / abs(far - near), _full_side(floor)
    walls = [edge.at(step / 4) for edge in floor.outline for step in range(5)]
    walls = [spot for spot in walls if abs(spot - far) < 2 * full]
    heads = [arrow, *([other.arrow] if other and other.arrow else [])]
    marks = [a + (b - a) * (t / 2 + aside) for a, b in heads for t in range(3) for aside in BARBS]
    for side in (full * share for share in SHRINKING):
        room = floor.box.inset(side / 2)
        for spot in (far + way * rect(side * out, turn) for out in DISTANCES for turn in TURNS):
            is_inside = room.x <= spot.real <= room.right and room.y <= spot.imag <= room.bottom
            if (
                is_inside
                and all(abs(spot - each) >= side * CLEARANCE for each in (*marks, *walls))
                and not (other and abs(spot - other.spot) < (side + other.side) * CLEARANCE)
            ):
                return End(spot, side, arrow)
    return End(far, 0, arrow)
