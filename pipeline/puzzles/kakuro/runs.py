"""A kakuro's runs, and the black cells that hold their sums."""

from collections.abc import Container, Iterable
from itertools import groupby
from typing import NamedTuple

from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.model import Board
from pipeline.puzzles.units import Cells


class Head(NamedTuple):
    """The half of a black cell in which a run's sum stands."""

    cell: int
    is_across: bool


def runs_along(lines: Iterable[Iterable[int]], white: Container[int]) -> list[Cells]:
    """The unbroken stretches of white cells in these rows or columns."""
    stretches = (groupby(line, white.__contains__) for line in lines)
    return [tuple(run) for line in stretches for is_white, run in line if is_white]


def runs_of(board: Board) -> dict[Head, Cells]:
    """Those that follow a black cell, in reading order, and across before down."""
    white, rows = set(real_cells(board)), board.in_rows(range(len(board.cells)))
    across = (run for run in runs_along(rows, white) if run[0] % board.columns)
    down = (run for run in runs_along(zip(*rows, strict=True), white) if run[0] >= board.columns)
    runs = {Head(run[0] - 1, True): run for run in across}
    runs |= {Head(run[0] - board.columns, False): run for run in down}
    return dict(sorted(runs.items(), key=lambda each: each[0].cell))


def sums_of(board: Board) -> dict[Head, int]:
    """A cell that is a run both ways has its sum on its left."""
    heads = {cells: head for head, cells in runs_of(board).items()}
    return {heads[cells]: total for cells, total in board.clues}
