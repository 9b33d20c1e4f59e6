"""Lists the routes through any passages, loops and all, in one pass over the cells for each."""

from collections.abc import Iterator

from pipeline.puzzles.wall_maze.model import Maze

UNKNOWN = -1


def routes_through(maze: Maze) -> Iterator[tuple[int, ...]]:
    """Each way from the start to the goal that visits no cell twice, in a fixed order.

    After a route is found its cells are given up from the end, and what can then reach the goal
    grows with each. So a turning is taken only if it leads to another route.
    """
    exits, goal = maze.exits(), maze.goal
    route, untried = [maze.start], [set(exits[maze.start])]
    while True:
        on_route = set(route)
        onward = [UNKNOWN] * maze.cells  # for each cell that can reach the goal, its next
        onward[goal] = goal
        if route[-1] == goal:
            _give_up(route, untried, on_route)
        _flood(goal, exits, on_route, onward)
        while not (ways := [cell for cell in untried[-1] if onward[cell] != UNKNOWN]):
            cell = _give_up(route, untried, on_route)
            if not route:
                return
            reached = (other for other in exits[cell] if onward[other] != UNKNOWN)
            onward[cell] = next(reached, UNKNOWN)
            if onward[cell] != UNKNOWN:
                _flood(cell, exits, on_route, onward)
        cell = min(ways)
        while route[-1] != goal:
            untried[-1].discard(cell)
            route.append(cell)
            untried.append(set(exits[cell]))
            cell = onward[cell]
        yield tuple(route)


def _give_up(route: list[int], untried: list[set[int]], on_route: set[int]) -> int:
    untried.pop()
    on_route.discard(route[-1])
    return route.pop()


def _flood(source: int, exits: list[list[int]], on_route: set[int], onward: list[int]) -> None:
    reached = [source]
    for cell in reached:
        for other in exits[cell]:
            if onward[other] == UNKNOWN and other not in on_route:
                onward[other] = cell
                reached.append(other)
