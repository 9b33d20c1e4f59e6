"""How wide a maze's corridors and lines are."""

from pipeline.figure import MM
from pipeline.puzzles.model import DrawingOptions
from pipeline.puzzles.wall_maze.lines import PAD, View

# Clear of the walls. A crayon's room is shared out in larger sizes, until it is a pen's.
CRAYON, CRAYON_SIZE = 7 * MM, 8
PEN, LARGE_PEN = 2.5 * MM, 3 * MM
TO_READ, LARGE_TO_READ = 1.1 * MM, 1.65 * MM  # in an answer
LARGE_TYPE = 16
THINNEST, THICKEST = 0.6, 4.0  # a wall, in points
WALL, MOST_WALL, RIM = 0.085, 0.12, 1.5  # of a corridor; and the outline, of a wall
OVERHANG = 2.6  # the thickest line that may straddle a figure's edge
ROUTE, THICKEST_ROUTE = 0.3, 7.0
RING = 0.55  # the hole in the ring that marks a goal


def least_clear(size: int, options: DrawingOptions) -> float:
    """The room between a puzzle's walls."""
    pen = LARGE_PEN if options.min_type >= LARGE_TYPE else PEN
    return max(pen, CRAYON * min(1, CRAYON_SIZE / size))


def least_corridor(size: int, options: DrawingOptions, *, solved: bool) -> float:
    """From the middle of one wall to the middle of the next, one of which may be the outline."""
    to_read = LARGE_TO_READ if options.min_type >= LARGE_TYPE else TO_READ
    clear = to_read if solved else least_clear(size, options)
    walls = (1 + RIM) / 2
    thinnest = max(options.min_line, THINNEST)
    return max(clear + walls * thinnest, clear / (1 - walls * _wall_share(options)))


def _wall_share(options: DrawingOptions) -> float:
    return min(MOST_WALL, WALL * options.line_weight)


def wall_lines(view: View, options: DrawingOptions) -> tuple[float, float]:
    """Of the inner walls, and of the outline."""
    inner = max(options.min_line, THINNEST, min(THICKEST, view.corridor * _wall_share(options)))
    return inner, max(inner, min(OVERHANG + 2 * PAD * view.width, inner * RIM))


def route_line(view: View, options: DrawingOptions) -> float:
    return max(options.min_line, min(THICKEST_ROUTE, view.corridor * ROUTE))
