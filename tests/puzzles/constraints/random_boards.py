"""Seeded boards of the five constraint families, cut at random from a full grid.

They are mostly improper, and have shapes that no generator makes.
"""

from importlib import import_module
from math import prod

from pipeline.puzzles.model import HOLE, Board


def constraints_of(board):
    return import_module(f"pipeline.puzzles.{board.family}.table").constraints_of(board)


def record_of(board):
    cells = [None if value == HOLE else value for value in board.cells]
    record = {"family": board.family, "size": board.size, "givens": board.in_rows(cells)}
    if board.family == "futoshiki":
        return record | {"less": board.clues}
    keys = ("cells", "total", "op")
    return record | {"cages": [dict(zip(keys, cage, strict=False)) for cage in board.clues]}


def filled(dice, count, groups, top):
    """Random values that differ within each group. A stuck cell evicts its rivals."""
    peers = [set() for _ in range(count)]
    for group in groups:
        for cell in group:
            peers[cell] |= set(group) - {cell}
    grid, waiting = [0] * count, [cell for cell in range(count) if peers[cell]]
    for _ in range(100_000):
        if not waiting:
            return [value or HOLE for value in grid]
        cell = waiting.pop()
        seen = [grid[peer] for peer in peers[cell]]
        grid[cell] = min(range(1, top + 1), key=lambda v: seen.count(v) + 1.1 * dice.random())
        for peer in sorted(peers[cell]):
            if grid[peer] == grid[cell]:
                grid[peer] = 0
                waiting.insert(dice.randrange(len(waiting) + 1), peer)
    raise AssertionError("the grid was never filled")


def full_grid(dice, family, size):
    empty = constraints_of(Board(family, size, size, (0,) * size**2))
    return filled(dice, size**2, empty.units, empty.top)


def neighbours(cell, size):
    row, column = divmod(cell, size)
    steps = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    return [r * size + c for r, c in steps if 0 <= r < size and 0 <= c < size]


def cut(dice, grid, size, sizes, distinct):
    free, cages = set(range(size**2)), []
    while free:
        cage = [min(free)]
        for _ in range(dice.choice(sizes) - 1):
            taken = [grid[cell] for cell in cage] if distinct else []
            near = [n for cell in cage for n in neighbours(cell, size) if n in free - set(cage)]
            if near := [cell for cell in near if grid[cell] not in taken]:
                cage.append(dice.choice(near))
        free -= set(cage)
        cages.append(tuple(sorted(cage)))
    return cages


def killer(dice, size, sizes=(1, 2, 2, 3, 3, 4)):
    grid = full_grid(dice, "killer", size)
    cages = [(cage, sum(grid[c] for c in cage)) for cage in cut(dice, grid, size, sizes, True)]
    return Board("killer", size, size, (0,) * size**2, clues=tuple(cages))


def calcudoku(dice, size, sizes=(1, 2, 2, 2, 3, 3, 4, 5)):
    grid, cages = full_grid(dice, "calcudoku", size), []
    for cage in cut(dice, grid, size, sizes, False):
        values = sorted(grid[cell] for cell in cage)
        clues = [(sum(values), "+"), (prod(values), "*")]
        if len(cage) == 2:
            low, high = values
            clues += [(high - low, "-")] + [(high // low, "/")] * (high % low == 0)
        cages.append((cage, *(dice.choice(clues) if len(cage) > 1 else (values[0], "="))))
    return Board("calcudoku", size, size, (0,) * size**2, clues=tuple(cages))


def some_of(dice, grid, share):
    return tuple(value if value == HOLE or dice.random() < share else 0 for value in grid)


def futoshiki(dice, size, signs=0.5, givens=0.15):
    grid = full_grid(dice, "futoshiki", size)
    pairs = [(a, b) for a in range(size**2) for b in neighbours(a, size) if grid[a] < grid[b]]
    less = tuple(pair for pair in pairs if dice.random() < signs)
    return Board("futoshiki", size, size, some_of(dice, grid, givens), clues=less)


def samurai(dice, size=21, givens=0.55):
    """Where one sudoku is laid like tiles, any three by three of its boxes are another."""
    tile = full_grid(dice, "killer", 9)
    real = {
        cell for unit in constraints_of(Board("samurai", size, size, ())).units for cell in unit
    }
    grid = [tile[c // size % 9 * 9 + c % size % 9] if c in real else HOLE for c in range(size**2)]
    return Board("samurai", size, size, some_of(dice, grid, givens))


def runs_of(white, rows, columns):
    lines = [range(row * columns, (row + 1) * columns) for row in range(rows)]
    lines += [range(column, rows * columns, columns) for column in range(columns)]
    runs = [[]]
    for line in lines:
        for cell in line:  # each line starts with a black cell
            runs[-1].append(cell) if cell in white else runs.append([])
    return [tuple(run) for run in runs if run]


def kakuro(dice, rows, columns=0, black=0.25):
    columns = columns or rows
    inner = [cell for cell in range(columns, rows * columns) if cell % columns]
    white = {cell for cell in inner if dice.random() > black}
    while bad := [run for run in runs_of(white, rows, columns) if not 2 <= len(run) <= 9]:
        white -= {dice.choice(run) for run in bad}
    runs = runs_of(white, rows, columns)
    grid = filled(dice, rows * columns, runs, 9)
    clues = tuple(sorted((run, sum(grid[cell] for cell in run)) for run in runs))
    return Board("kakuro", max(rows, columns), columns, some_of(dice, grid, 0), clues=clues)


def spoilt(dice, board):
    """The board with a slip in it, which mostly leaves no solution."""
    if not board.clues:
        cell = dice.choice([cell for cell, value in enumerate(board.cells) if value == 0])
        cells = (*board.cells[:cell], dice.randint(1, min(9, board.size)), *board.cells[cell + 1 :])
        return board._replace(cells=cells)
    clues = list(board.clues)
    one, other = dice.randrange(len(clues)), dice.randrange(len(clues))
    if board.family == "futoshiki":
        clues[one] = clues[one][::-1]
    else:
        # Two slips that cancel out, so that adding up the totals does not give them away.
        for index, slip in ((one, 1), (other, -1)):
            cells, total, *op = clues[index]
            clues[index] = (cells, max(1, total + slip), *op)
    return board._replace(clues=tuple(clues))


def is_connected(cells, size):
    reached = {cells[0]}
    for _ in cells:
        reached |= {near for cell in reached for near in neighbours(cell, size) if near in cells}
    return reached == set(cells)
