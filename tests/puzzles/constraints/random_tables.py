"""Random tables of every sort, each with a solution that need not be its only one."""

from itertools import groupby
from math import prod
from random import Random

from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.table import Cage, Constraints
from pipeline.puzzles.model import HOLE
from pipeline.puzzles.samurai import table as samurai
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import blocks, lines
from tests.puzzles.constraints.random_boards import neighbours, some_of


def filled(table, dice):
    solver = solver_for(table)
    assert any(solver.fill(Stream(dice.getrandbits(60))) for _ in range(200))
    return solver.position.values()


def patches(size, solution, distinct, dice):
    free = list(range(size * size))
    while free:
        cells = [free.pop(0)]
        for _ in range(dice.choice((1, 1, 1, 2, 2, 3, 4))):
            taken = {solution[cell] for cell in cells if distinct}
            near = [n for cell in cells for n in neighbours(cell, size) if n in free]
            if near := [cell for cell in near if solution[cell] not in taken]:
                cells.append(dice.choice(near))
                free.remove(cells[-1])
        yield tuple(sorted(cells))


def killer(dice):
    size = dice.choice((6, 9))
    table = Constraints(size, size, (0,) * size**2, lines(size) + blocks(size, size // 3, 3))
    solution = filled(table, dice)
    cut = patches(size, solution, True, dice)
    cages = tuple(Cage(cells, sum(solution[cell] for cell in cells)) for cells in cut)
    return table._replace(cages=cages), solution


def calcudoku(dice):
    size = dice.choice((4, 5, 6))
    table = Constraints(size, size, (0,) * size**2, lines(size))
    solution, cages = filled(table, dice), []
    for cells in patches(size, solution, False, dice):
        values = sorted(solution[cell] for cell in cells)
        totals = {"+": sum(values), "*": prod(values)} if values[1:] else {"=": values[0]}
        if len(cells) == 2:
            totals["-"] = values[1] - values[0]
            totals |= {} if values[1] % values[0] else {"/": values[1] // values[0]}
        op = dice.choice([*totals])
        cages.append(Cage(cells, totals[op], op, distinct=False))
    return table._replace(cages=tuple(cages)), solution


def futoshiki(dice):
    size = dice.choice((5, 6, 7))
    table = Constraints(size, size, (0,) * size**2, lines(size))
    solution = filled(table, dice)
    pairs = [(a, b) for a in range(size**2) for b in neighbours(a, size)]
    less = tuple((a, b) for a, b in pairs if solution[a] < solution[b] and dice.random() < 0.4)
    return table._replace(cells=some_of(dice, solution, 0.1), less=less), solution


def kakuro(dice):
    square = filled(Constraints(9, 9, (0,) * 81, lines(9)), dice)
    solution = [HOLE if dice.random() < 0.3 else value for value in square[:63]]
    runs = [
        tuple(run)
        for line in lines(9)
        for is_hole, run in groupby((c for c in line if c < 63), lambda c: solution[c] == HOLE)
        if not is_hole
    ]
    cages = tuple(Cage(run, sum(solution[cell] for cell in run)) for run in runs)
    return Constraints(9, 9, some_of(dice, solution, 0.05), cages=cages), solution


def five_grids(dice):
    table = Constraints(9, 21, samurai.empty_cells(), samurai.units())
    solution = filled(table, dice)
    return table._replace(cells=some_of(dice, solution, 0.36)), solution


SORTS = (killer, calcudoku, futoshiki, kakuro, five_grids)


def tables(sort, count):
    """Of the large sort, a third as many."""
    return [sort(Random(seed)) for seed in range(count // 3 if sort is five_grids else count)]
