"""Wall mazes as records."""

import json
from collections import Counter
from contextlib import suppress
from math import isqrt
from typing import Any

from pipeline.errors import listed, quoted, refuse
from pipeline.puzzles.family import MAX_CELLS, Codec
from pipeline.puzzles.model import CLASSIC, Board, Record, Solution
from pipeline.puzzles.wall_maze.floor import Pair
from pipeline.puzzles.wall_maze.kinds import SIZES
from pipeline.puzzles.wall_maze.model import Maze, floor_for, maze_of, stray_passage, to_board
from pipeline.puzzles.wall_maze.shapes import SHAPES

MAX_PASSAGES = 4 * MAX_CELLS
FORM = 'Write it like {"cells": 4, "passages": [[0, 1], [1, 3]], "start": 0, "goal": 3}.'


class WallMazeCodec(Codec):
    def encode(self, board: Board) -> Record:
        cells, start, goal, passages = maze_of(board)
        pairs = [list(pair) for pair in passages]
        givens = {"cells": cells, "passages": pairs, "start": start, "goal": goal}
        return {"variant": board.variant, "givens": givens}

    def decode(self, record: Record) -> Board:
        givens = record["givens"]
        if isinstance(givens, str):  # from a table
            with suppress(ValueError, RecursionError):
                givens = json.loads(givens)
        if not isinstance(givens, dict):
            raise refuse(f"A wall maze's 'givens' cannot be {quoted(givens)}.", FORM)
        if lacking := [key for key in Maze._fields if key not in givens]:
            raise refuse(f"This maze's 'givens' lack {listed(map(quoted, lacking), 'and')}.", FORM)
        maze = checked_maze(*(givens[key] for key in Maze._fields))
        size = record.get("columns", record.get("size"))
        if size is not None:
            size = _number(size, 1, MAX_CELLS, "size")
        return to_board(maze, *_shape(maze, _variant(record.get("variant")), size))

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return list(solution)

    def decode_solution(self, board: Board, value: object) -> Solution:
        if not isinstance(value, list):
            raise TypeError(value)
        return tuple(map(int, value))


def checked_maze(cells: object, start: object, goal: object, passages: object) -> Maze:
    """Passages may come in any order, either way round, and more than once."""
    count = _number(cells, 2, MAX_CELLS, "count of cells")
    first, last = _number(start, 0, count - 1, "start"), _number(goal, 0, count - 1, "goal")
    if first == last:
        raise refuse(f"The start and the goal are both cell {first}.", "Move one of them.")
    if not isinstance(passages, list | tuple):
        raise refuse(f"A maze's 'passages' cannot be {quoted(passages)}.", FORM)
    if len(passages) > MAX_PASSAGES:
        cause = f"This maze has {len(passages):,} passages, and may have {MAX_PASSAGES:,}."
        raise refuse(cause, "List each passage once.")
    pairs = {_passage(each, place, count) for place, each in enumerate(passages, 1)}
    return Maze(count, first, last, tuple(sorted(pairs)))


def _whole(value: object) -> int | None:
    """Spreadsheets and other programs write 7 as 7.0 or "7"."""
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    is_digits = isinstance(value, str) and value.strip().isdecimal() and len(value) < 10
    return int(str(value)) if is_digits else None


def _number(value: object, least: int, most: int, what: str) -> int:
    number = _whole(value)
    if number is None or not least <= number <= most:
        mend = f"Use a whole number from {least} to {most}."
        raise refuse(f"This maze's {what} cannot be {quoted(value)}.", mend)
    return number


def _passage(value: Any, place: int, count: int) -> Pair:
    is_pair = isinstance(value, list | tuple) and len(value) == 2
    one, other = map(_whole, value) if is_pair else (None, None)
    if one is None or other is None or one == other or not (0 <= one < count > other >= 0):
        mend = f"Write two different cells from 0 to {count - 1}, like [0, 1]."
        raise refuse(f"Passage {place} cannot be {quoted(value)}.", mend)
    return (one, other) if one < other else (other, one)


def _variant(value: object) -> str | None:
    name = str(value or "").strip().lower()
    if name and name not in SHAPES:
        raise refuse(f"There is no wall-maze variant {quoted(value)}.", f"Use {listed(SHAPES)}.")
    return name or None


def _shape(maze: Maze, variant: str | None, size: int | None) -> tuple[str, int]:
    """The variant and the size, from what the record says and what its passages fit.

    A maze that fits no shape can still be solved and graded, unless it is plainly a grid.
    """
    steps = Counter(other - one for one, other in maze.passages if other - one > 1)
    widths = [size, *(step for step, _ in steps.most_common(1)), isqrt(maze.cells), maze.cells]
    for name in [variant] if variant else SHAPES:
        for each in widths if name == CLASSIC else [size] if size else SIZES:
            floor = floor_for(name, each, maze.cells) if each else None
            if each and floor and not stray_passage(maze, floor):
                return name, each
    if size and variant in (None, CLASSIC) and maze.cells == size * size:
        grid = floor_for(CLASSIC, size, maze.cells)
        if grid and (stray := stray_passage(maze, grid)):
            cause = f"The passage {list(stray)} joins cells that do not touch in rows of {size}."
            raise refuse(cause, "Count the cells row by row from 0.")
    return variant or CLASSIC, size or isqrt(maze.cells)
