"""Square cells, row by row, with a band above and below for the pictures."""

from functools import lru_cache

from pipeline.figure import Box
from pipeline.puzzles.wall_maze.floor import OUTSIDE, Edge, Floor


@lru_cache(16)
def rectangle(columns: int, rows: int) -> Floor:
    band = 0.45 + 0.09 * columns
    floor = Floor(Box(0, -band, columns, rows + 2 * band), 1, is_square=True)

    def add(before: int | None, after: int | None, start: complex, end: complex) -> Edge:
        cell, *other = (each for each in (before, after) if each is not None)
        floor.edges.append(Edge(cell, other[0] if other else OUTSIDE, start, end))
        return floor.edges[-1]

    def cell_at(row: int, column: int) -> int | None:
        return row * columns + column if 0 <= row < rows and 0 <= column < columns else None

    for row in range(rows):
        for column in range(columns):
            floor.add_cell(complex(column + 0.5, row + 0.5))
    for row in range(rows + 1):
        for column in range(columns):
            corner = complex(column, row)
            edge = add(cell_at(row - 1, column), cell_at(row, column), corner, corner + 1)
            if edge.beyond == OUTSIDE:
                floor.gates.setdefault(edge.cell, edge)
    for column in range(columns + 1):
        for row in range(rows):
            corner = complex(column, row)
            add(cell_at(row, column - 1), cell_at(row, column), corner, corner + 1j)
    near, last = range(max(2, columns // 3)), floor.count - 1
    floor.ends = [(start, last - goal) for start in near for goal in near]
    floor.ends += [(columns - 1 - start, last - columns + 1 + g) for start in near for g in near]
    return floor
