"""Chooses a kakuro's black cells. Frozen: IDs depend on it.

A pattern is its white cells. The first row and column hold only clues, and the rest is symmetric.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pipeline.puzzles.adjacency import cut_off
from pipeline.puzzles.kakuro.runs import runs_along
from pipeline.puzzles.sampling import one_of
from pipeline.puzzles.stream import Stream
from pipeline.puzzles.units import lines

Pattern = frozenset[int]

TRIES_A_CELL = 6
CHOICES = 3  # of this many cells, the one in the longest runs turns black
LONGEST_BAR = 3  # of black cells
SPARE_BLACK = 4  # cells beyond the share that was asked for


class Aim(NamedTuple):
    black_percent: int
    longest_run: int
    open_block: tuple[int, int]  # the least oblong of white cells that may not occur


def draw_pattern(size: int, aim: Aim, stream: Stream) -> Pattern | None:
    """Black cells go in, two at a time, until there are enough and no place is too open."""
    white = _inner_cells(size)
    wanted = len(white) - len(white) * aim.black_percent // 100
    too_open = _too_open(white, size, aim)
    for _ in range(TRIES_A_CELL * len(white)):
        if not too_open and len(white) <= wanted:
            return white
        among = too_open or sorted(white)
        drawn = [one_of(among, stream) for _ in range(CHOICES)]
        cell = max(drawn, key=lambda each: _room(white, size, each))
        trial = _blackened(white, size, cell)
        if len(trial) >= wanted - SPARE_BLACK and _is_shapely(trial, size):
            white, too_open = trial, _too_open(trial, size, aim)
    return None


def _inner_cells(size: int) -> Pattern:
    return frozenset(cell for cell in range(size, size * size) if cell % size)


def _too_open(white: Pattern, size: int, aim: Aim) -> list[int]:
    """The cells of overlong runs, or else of blocks whose digits could be shuffled too freely."""
    runs = runs_along(lines(size), white)
    if cells := [cell for run in runs if len(run) > aim.longest_run for cell in run]:
        return cells
    for high, wide in (aim.open_block, aim.open_block[::-1]):
        offsets = [row * size + column for row in range(high) for column in range(wide)]
        for corner in sorted(white):
            if all(corner + offset in white for offset in offsets):
                cells += [corner + offset for offset in offsets]
    return cells


def _room(white: Pattern, size: int, cell: int) -> int:
    """How many white cells share a run with this one."""
    return sum(len(list(_beyond(white, cell, step))) for step in (1, -1, size, -size))


def _beyond(white: Pattern, cell: int, step: int) -> Iterator[int]:
    """The black first column ends every row, so a walk never wraps round."""
    while (cell := cell + step) in white:
        yield cell


def _blackened(white: Pattern, size: int, first: int) -> Pattern:
    """Without this cell, its image, and every cell that would be left alone in its run."""
    left, waiting = set(white), [first]
    while waiting:
        cell = waiting.pop()
        for gone in (cell, size * size + size - cell):
            left.discard(gone)
            for step in (1, -1, size, -size):
                if gone + step in left and gone + 2 * step not in left:
                    waiting.append(gone + step)
    return frozenset(left)


def _is_shapely(white: Pattern, size: int) -> bool:
    """In one piece, with white in every line, and no long bar or inner slab of black."""
    black = _inner_cells(size) - white
    inner = [cell for cell in range(2 * size, (size - 2) * size) if 2 <= cell % size < size - 2]
    return (
        len({cell // size for cell in white}) == len({cell % size for cell in white}) == size - 1
        and all(len(bar) <= LONGEST_BAR for bar in runs_along(lines(size), black))
        and not any(white.isdisjoint((c, c + 1, c + size, c + size + 1)) for c in inner)
        and not cut_off(white, size)
    )
