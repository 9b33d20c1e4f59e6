"""Counts, by exhaustion, the puzzles that exist on the smallest boards."""

from collections import Counter
from itertools import combinations

from pipeline.puzzles.apart.deduction import finishes
from pipeline.puzzles.apart.generator import CLASSIC_SIZE
from pipeline.puzzles.apart.kinds import SPECS, empty_board
from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.model import Board
from pipeline.puzzles.registry import FAMILIES
from pipeline.puzzles.sudoku import ladder
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.symmetry import HALF_TURN, SYMMETRIES, orbits


def blank_patterns(groups):
    for count in range(1, len(groups) + 1):
        for chosen in combinations(groups, count):
            yield frozenset(cell for group in chosen for cell in group)


def blanked(solution, blanks):
    return tuple(0 if cell in blanks else value for cell, value in enumerate(solution))


def count_4x4(symmetry):
    empty = Board("sudoku", 4, 4, bytes(16))
    grids = FAMILIES["sudoku"].rules.solve(empty, 1000)
    singles = ladder.up_to(ladder.SINGLES_LEVEL)
    totals = Counter()
    for blanks in blank_patterns(orbits(symmetry, 4, 4, range(16))):
        for grid in grids if len(blanks) in (6, 8, 10) else ():
            board = empty._replace(cells=blanked(grid, blanks))
            totals[len(blanks)] += tools_for(board).solver_for(board, grid).finish(singles)
    return totals[6], totals[8], totals[10]


def count_apart(size):
    """Boards by level, with those that have one solution under the key 'unique'."""
    empty = empty_board(size)
    solutions = FAMILIES["apart"].rules.solve(empty, 10**6)
    pairs = orbits(HALF_TURN, empty.rows, empty.columns, real_cells(empty))
    totals = Counter()
    for blanks in blank_patterns(pairs):
        if len(blanks) < SPECS[size].fewest_blanks:
            continue
        for cells, ways in Counter(blanked(grid, blanks) for grid in solutions).items():
            if ways > 1:
                continue
            totals["unique"] += 1
            board = empty._replace(cells=cells)
            level = next((level for level in (1, 2, 3) if finishes(board, level)), None)
            totals[level] += 1
    return dict(totals)


if __name__ == "__main__":
    for name in SYMMETRIES:
        print("4x4", name, count_4x4(name), flush=True)
    print("apart", CLASSIC_SIZE, count_apart(CLASSIC_SIZE))
