"""Which square cells share a side. Frozen: IDs depend on the orders given here."""

from collections.abc import Callable, Collection, Iterator
from functools import cache


def neighbours(cell: int, columns: int, count: int) -> Iterator[int]:
    """In a rectangle of `count` cells: left, right, above and below."""
    column = cell % columns
    yield from (cell - 1,) * (column > 0)
    yield from (cell + 1,) * (column < columns - 1)
    yield from (other for other in (cell - columns, cell + columns) if 0 <= other < count)


@cache
def neighbour_table(size: int) -> tuple[tuple[int, ...], ...]:
    """For each cell of a square, in reading order."""
    return tuple(tuple(sorted(neighbours(cell, size, size * size))) for cell in range(size * size))


def cut_off(cells: Collection[int], size: int) -> set[int]:
    """Those of a square's cells that the others do not join to the first."""
    near, reached = neighbour_table(size), [next(iter(cells))]
    unseen = set(cells) - {reached[0]}
    for cell in reached:
        for other in near[cell]:
            if other in unseen:
                unseen.remove(other)
                reached.append(other)
    return unseen


def regions_between(size: int, is_wall: Callable[[int, int], bool]) -> Iterator[tuple[int, ...]]:
    """In the order of their first cells. `is_wall` takes the earlier of two cells first."""
    seen: set[int] = set()
    for start in (cell for cell in range(size * size) if cell not in seen):
        reached = [start]
        for cell in reached:
            near = (other for other in neighbours(cell, size, size * size) if other not in reached)
            reached += [other for other in near if not is_wall(*sorted((cell, other)))]
        seen.update(reached)
        yield tuple(sorted(reached))
