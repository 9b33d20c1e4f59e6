"""The patterns that givens can follow, and the ways to turn a board."""

from collections.abc import Callable, Iterable, Iterator, Sequence

HALF_TURN = "rotate180"
NONE = "none"

# Each maps a row and a column to their image, given the last row and the last column.
MOVES: dict[str, Callable[[int, int, int, int], tuple[int, int]]] = {
    HALF_TURN: lambda row, column, bottom, right: (bottom - row, right - column),
    "rotate90": lambda row, column, bottom, right: (column, bottom - row),
    "mirror": lambda row, column, bottom, right: (row, right - column),
    "transpose": lambda row, column, bottom, right: (column, row),
    NONE: lambda row, column, bottom, right: (row, column),
}
SYMMETRIES = tuple(MOVES)


def orbits(symmetry: str, rows: int, columns: int, cells: Iterable[int]) -> list[tuple[int, ...]]:
    """The sets of cells that are given or left blank together. Their order is frozen."""
    found = set()
    for cell in cells:
        spots = [divmod(cell, columns)]
        for _ in range(3):
            spots.append(MOVES[symmetry](*spots[-1], rows - 1, columns - 1))
        found.add(tuple(sorted({row * columns + column for row, column in spots})))
    return sorted(found)


def views(rows: Sequence[Sequence[int]]) -> Iterator[list[tuple[int, ...]]]:
    """The eight ways to look at a rectangle: each quarter turn, and that upside down."""
    for _ in range(4):
        rows = turned = list(zip(*reversed(rows), strict=True))
        yield from (turned, turned[::-1])
