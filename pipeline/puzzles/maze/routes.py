"""The rules of the maze, and the search that lists its routes."""

from collections.abc import Iterator
from itertools import islice

from pipeline.puzzles.model import Board, Solution

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def corners(size: int) -> tuple[int, ...]:
    return 0, size - 1, size * (size - 1), size * size - 1


def centre(size: int) -> int:
    return size * size // 2


def jumps(size: int, cell: int, length: int) -> list[int]:
    row, column = divmod(cell, size)
    spots = ((row + down * length, column + right * length) for down, right in DIRECTIONS.values())
    return [r * size + c for r, c in spots if length and 0 <= r < size and 0 <= c < size]


def exits(board: Board) -> list[list[int]]:
    return [jumps(board.size, cell, length) for cell, length in enumerate(board.cells)]


def direction(size: int, start: int, end: int) -> str:
    if abs(end - start) >= size:
        return "down" if end > start else "up"
    return "right" if end > start else "left"


def list_routes(board: Board, limit: int) -> list[Solution]:
    """Only cells that still lead to the centre are entered, so no branch is searched in vain."""
    goal, onward = centre(board.size), exits(board)
    entries: list[list[int]] = [[] for _ in onward]
    for cell, ends in enumerate(onward):
        for end in ends:
            entries[end].append(cell)

    def leading_to_goal(route: tuple[int, ...]) -> set[int]:
        reached, queue = {goal, *route}, [goal]
        for cell in queue:
            fresh = [entry for entry in entries[cell] if entry not in reached]
            reached.update(fresh)
            queue += fresh
        return set(queue)

    def routes() -> Iterator[Solution]:
        stack: list[tuple[int, ...]] = [(corner,) for corner in reversed(corners(board.size))]
        while stack:
            route = stack.pop()
            if route[-1] == goal:
                yield route
            else:
                useful = leading_to_goal(route)
                stack += [(*route, end) for end in reversed(onward[route[-1]]) if end in useful]

    return list(islice(routes(), limit))
