"""Lays a route of the level's length, then cuts wrong turns off it. Frozen: IDs depend on it."""

from itertools import groupby, pairwise
from math import isqrt
from typing import NamedTuple

from pipeline.puzzles.family import Maker
from pipeline.puzzles.family.maker import out_of_attempts
from pipeline.puzzles.model import Board, Kind, Recipe, Solution
from pipeline.puzzles.sampling import one_of, shuffled
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.wall_maze.carving import Carving
from pipeline.puzzles.wall_maze.floor import Floor, Pair, joined
from pipeline.puzzles.wall_maze.kinds import KINDS
from pipeline.puzzles.wall_maze.levels import GLANCE, Measures, measure, thresholds, wrong_turns
from pipeline.puzzles.wall_maze.model import Maze, to_board
from pipeline.puzzles.wall_maze.shapes import shaped

TEACHING_SIZE = 6
MAX_ATTEMPTS = 20_000
MAX_ROUNDS = 12  # of detours
ROUTE_STEPS = 6  # in a passage that may become part of the route
DETOURS_TRIED = 200  # in a round
LURE_SHARE = 6  # the lures in one half of the route take one cell in so many
LEAST_BENDS = 45  # in a hundred cells of the route


class Aim(NamedTuple):
    """A level's mazes keep well clear of the next level's, by every measure that has room to."""

    least: Measures
    most_length: int
    most_decisions: int
    most_astray: int
    deepest: int  # that a wrong turn may run
    forks: int  # that are opened on purpose
    lures: int  # of those, in each half of the route, that get a long start on the others
    steps: int  # in one passage of a wrong turn


def aim_for(cells: int, level: int) -> Aim:
    (normal, hard), side = thresholds(cells), isqrt(cells)
    if level == 1:
        forks = max(3, normal.decisions * 70 // 100)
        return Aim(
            least=Measures(normal.length * 74 // 100, max(2, normal.decisions // 2), 2),
            most_length=normal.length * 84 // 100,
            most_decisions=max(forks + 1, normal.decisions * 90 // 100),
            most_astray=normal.astray + 2 + cells // 40,
            deepest=max(5, isqrt(2 * cells) - 2),
            forks=forks,
            lures=0,
            steps=3 + side // 6,
        )
    if level == 2:
        return Aim(
            least=normal,
            most_length=normal.length + max(1, (hard.length - normal.length) * 40 // 100),
            most_decisions=max(4, hard.decisions * 90 // 100),
            most_astray=hard.astray + 1 + cells // 30,
            deepest=2 * side,
            forks=normal.decisions * 105 // 100,
            lures=0,
            steps=4 + side // 2,
        )
    return Aim(
        least=hard,
        most_length=hard.length * 112 // 100,
        most_decisions=cells,
        most_astray=cells,
        deepest=cells,
        forks=hard.decisions * 108 // 100,
        lures=1 + side // 30,
        steps=side,
    )


class WallMazeMaker(Maker):
    kinds = KINDS

    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        kind = recipe.kind
        floor = shaped(kind.variant, kind.size)
        aim = aim_for(floor.count, recipe.level)
        for attempt in range(MAX_ATTEMPTS):
            stream = Stream(key, attempt)
            route = _lay_route(floor, aim, stream)
            if not (route and _winds(floor, route) and _keeps_inside(floor, route)):
                continue
            passages = _cut_wrong_turns(floor, route, aim, stream)
            if _meets(aim, wrong_turns(joined(floor.count, passages), route)):
                maze = Maze(floor.count, route[0], route[-1], tuple(sorted(passages)))
                return to_board(maze, kind.variant, kind.size), tuple(route)
        raise out_of_attempts("maze", MAX_ATTEMPTS)

    def blank(self, kind: Kind) -> Board:
        floor = shaped(kind.variant, kind.size)
        return to_board(Maze(floor.count, *floor.ends[0], ()), kind.variant, kind.size)

    def teaching_kind(self, kind: Kind) -> Kind:
        wanted = kind.variant, min(kind.size, TEACHING_SIZE)
        return next(each for each in self.kinds if (each.variant, each.size) == wanted)

    def milliseconds(self, recipe: Recipe) -> float:
        return 2 + recipe.kind.size**2 / 80


def _lay_route(floor: Floor, aim: Aim, stream: Stream) -> list[int] | None:
    """From its two ends alone, each round swaps parts of it for detours of a better length."""
    route, is_joined = list(one_of(floor.ends, stream)), False
    wanted = aim.least.length + stream.below(aim.most_length - aim.least.length + 1)
    for _ in range(MAX_ROUNDS):
        if better := _with_detours(floor, route, wanted, stream, is_joined=is_joined):
            route, is_joined = better, True
        if is_joined and aim.least.length <= len(route) <= aim.most_length:
            return route
    return None


def _with_detours(
    floor: Floor, route: list[int], wanted: int, stream: Stream, *, is_joined: bool
) -> list[int] | None:
    """Trees grow from the route. Where two of them meet, there is a way round."""
    shut = [cell for cell in floor.rim if stream.below(2)]  # so that no detour follows the edge
    carving = Carving(floor, [*route, *shut], stream)
    carving.fill(route, ROUTE_STEPS)
    roots, depths = [-1] * floor.count, [0] * floor.count
    for place, cell in enumerate(route):
        roots[cell] = place
    for cell in carving.cut:
        before = carving.came_from[cell]
        roots[cell], depths[cell] = roots[before], depths[before] + 1
    meetings = [
        (one, other)
        for one, others in enumerate(floor.neighbours)
        if roots[one] >= 0
        for other in others
        if roots[one] < roots[other]
    ]
    if not meetings:
        return None

    def gain(meeting: Pair) -> int:
        one, other = meeting
        return depths[one] + depths[other] + 1 - (roots[other] - roots[one])

    tried = [one_of(meetings, stream) for _ in range(min(len(meetings), DETOURS_TRIED))]
    short = wanted - len(route)
    taken: list[Pair] = []
    for one, other in sorted(tried, key=lambda meeting: abs(short - gain(meeting))):
        is_better = abs(short - gain((one, other))) < abs(short) or not is_joined
        if is_better and all(roots[b] < roots[one] or roots[other] < roots[a] for a, b in taken):
            taken.append((one, other))
            short -= gain((one, other))
    route = list(route)
    for one, other in sorted(taken, key=lambda meeting: -roots[meeting[0]]):
        detour = carving.way_back(one)[::-1] + carving.way_back(other)
        route[roots[one] : roots[other] + 1] = detour
    return route


def _winds(floor: Floor, route: list[int]) -> bool:
    pairs = zip(route, route[2:], strict=False)
    bends = sum(after in floor.bends[before] for before, after in pairs)
    return 100 * bends >= LEAST_BENDS * (len(route) - 2)


def _keeps_inside(floor: Floor, route: list[int]) -> bool:
    """It has at most its share of the rim and of the margin, and soon leaves the rim."""
    rim, between = frozenset(floor.rim), route[1:-1]
    runs = [len(list(run)) for is_rim, run in groupby(between, rim.__contains__) if is_rim]
    is_brief = max(runs, default=0) <= 3 + isqrt(floor.count) // 10
    return is_brief and all(
        len(zone.intersection(between)) * floor.count <= len(between) * len(zone)
        for zone in (rim, floor.margin)
    )


def _cut_wrong_turns(floor: Floor, route: list[int], aim: Aim, stream: Stream) -> list[Pair]:
    """One opens in each of some equal stretches of the route, and they share the floor."""
    carving = Carving(floor, route, stream)
    grow, places = carving.fill if aim.lures else carving.spread, len(route) - 1
    tips = []
    for fork in range(aim.forks):
        stretch = route[places * fork // aim.forks : places * (fork + 1) // aim.forks]
        for cell in shuffled(stretch, stream):
            if carving.wander(cell, GLANCE + 1) > GLANCE:
                tips.append(carving.cut[-1])
                break
    for half in (tips[: len(tips) // 2], tips[len(tips) // 2 :]):
        lures, long = 0, floor.count // (LURE_SHARE * max(1, aim.lures))
        for tip in shuffled(half, stream):
            if lures < aim.lures:
                lures += carving.wander(tip, long) == long
    for tip in shuffled(tips, stream):
        carving.wander(tip, aim.steps)
    grow(carving.cut, aim.steps)
    for at in [*stream.shuffled(places), places]:  # the pockets that the route has shut off
        while count := carving.wander(route[at], aim.steps):
            grow(carving.cut[-count:], aim.steps)
    steps = [*pairwise(route), *((cell, carving.came_from[cell]) for cell in carving.cut)]
    return [(one, other) if one < other else (other, one) for one, other in steps]


def _meets(aim: Aim, turns: list[list[int]]) -> bool:
    measures = measure(turns)
    deepest = max((depth for depths in turns for depth in depths), default=0)
    is_modest = measures.decisions <= aim.most_decisions and measures.astray <= aim.most_astray
    return is_modest and deepest <= aim.deepest and measures.reaches(aim.least)
