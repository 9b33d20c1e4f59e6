"""Lays the route first, then builds the false trails around it. Frozen: IDs depend on it."""

from pipeline.puzzles.family import Maker
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.maze.kinds import KINDS
from pipeline.puzzles.maze.levels import BANDS, REACH_PERCENT
from pipeline.puzzles.maze.routes import centre, corners, jumps
from pipeline.puzzles.maze.trails import Trails
from pipeline.puzzles.model import Board, Kind, Recipe, Solution
from pipeline.puzzles.sampling import one_of
from pipeline.puzzles.stream import Stream

MAX_ATTEMPTS = 50_000
CHANGES_A_CELL = 100


class MazeMaker(Maker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        size = recipe.kind.size
        band = BANDS[size][recipe.level - 1]
        # Drawn once, or the short routes, which succeed more often, would crowd out the long.
        length = band.fewest_jumps + Stream(key).below(band.most_jumps - band.fewest_jumps + 1)
        reach = -(-size * size * REACH_PERCENT // 100)
        for attempt in range(1, MAX_ATTEMPTS):
            stream = Stream(key, attempt)
            laid = _lay_route(size, length, stream)
            if not laid:
                continue
            route = tuple(reversed(laid))
            trails = Trails(size, [laid.get(cell, 0) for cell in range(size * size)], route)
            changes = CHANGES_A_CELL * size * size
            if trails.bend(
                stream, changes, band.least_depth, band.most_depth, band.back_depth, reach
            ):
                return Board(recipe.kind.family, size, size, trails.grid()), route
        raise out_of_attempts("maze", MAX_ATTEMPTS)

    def blank(self, kind: Kind) -> Board:
        return Board(kind.family, kind.size, kind.size, (0,) * kind.size**2)


def _lay_route(size: int, length: int, stream: Stream) -> dict[int, int] | None:
    """Cells and their numbers, backwards from the centre, with no jump that skips ahead."""
    here = centre(size)
    laid = {here: 0}
    ends = corners(size)
    for remaining in range(length - 1, -1, -1):
        options = [
            (cell, distance)
            for distance in range(1, size)
            for cell in jumps(size, here, distance)
            if cell not in laid
            and (cell in ends) == (remaining == 0)
            and (remaining != 1 or {*divmod(cell, size)} & {0, size - 1})
            and sum(end in laid for end in jumps(size, cell, distance)) == 1
        ]
        if not options:
            return None
        here, distance = one_of(options, stream)
        laid[here] = distance
    return laid
