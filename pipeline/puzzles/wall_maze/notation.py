"""Wall mazes as text: square ones drawn with +, - and |, and the others as their record."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from pipeline.errors import Problem, refuse
from pipeline.puzzles.family import Notation
from pipeline.puzzles.formats.fields import COMMENT, bad_line, bare_title, found_at, plain_lines
from pipeline.puzzles.model import CLASSIC, Board, Found, Record, Solution
from pipeline.puzzles.wall_maze.codec import WallMazeCodec, checked_maze
from pipeline.puzzles.wall_maze.model import floor_of, maze_of, to_board

START, GOAL, STEP = "S", "G", "*"
DRAW_IT = "Draw a + at every corner, with - and | for walls, as 'show mz5-1-a' does."


class WallMazeNotation(Notation):
    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        lines = enumerate((COMMENT.sub("", line).rstrip() for line in plain_lines(text)), 1)
        for is_drawn, run in groupby(lines, lambda line: _is_drawn(line[1])):
            numbers, rows = zip(*run, strict=True)
            if is_drawn:
                yield found_at(numbers[0], _from_drawing, rows)
                continue
            for number, row in zip(numbers, rows, strict=True):
                if row and not re.search(r"[^\W\d_]{2}", row):  # words are a heading
                    yield bad_line(number, "This line is no part of a wall maze.", DRAW_IT)
                    break

    def as_line(self, board: Board) -> str:
        record = {"family": board.family, "size": board.size, **WallMazeCodec().encode(board)}
        return json.dumps(record, separators=(",", ":"))

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        if board.variant == CLASSIC and floor_of(board):
            return _drawn(board, solution or ())
        return " ".join(map(str, solution)) if solution else self.as_line(board)

    def variant_named(self, heading: str) -> str | None:
        return "" if re.fullmatch("wall mazes?", bare_title(heading)) else None


def _is_drawn(line: str) -> bool:
    return line.lstrip()[:1] in ("+", "|") or (line.endswith("|") and len(line) > 1)


def _drawn(board: Board, route: Solution) -> str:
    maze, width = maze_of(board), board.columns
    passages, taken = set(maze.passages), {(min(step), max(step)) for step in pairwise(route)}
    marks = dict.fromkeys(route, STEP) | {maze.start: START, maze.goal: GOAL}

    def between(one: int, other: int, wall: str) -> str:
        mark = STEP if (one, other) in taken else " "
        return mark.center(len(wall)) if (one, other) in passages else wall

    lines = []
    for first in range(0, maze.cells + 1, width):
        row = range(first, first + width)
        lines.append("".join(f"+{between(cell - width, cell, '---')}" for cell in row) + "+")
        if first < maze.cells:
            sides = ["|", *(between(cell - 1, cell, "|") for cell in row[1:])]
            inside = (f" {marks.get(cell, ' ')} " for cell in row)
            lines.append("".join(map(str.__add__, sides, inside)) + "|")
    return "\n".join(lines)


def _from_drawing(lines: Sequence[str]) -> Board:
    """The ends are S and G, or else the two gaps in the outer wall."""
    posts = [at for at, mark in enumerate(lines[0]) if mark == "+"]
    if len(posts) < 2 or len(lines) < 3 or len(lines) % 2 == 0:
        raise refuse("This maze lacks a part of its top or its bottom wall.", DRAW_IT)
    for number, line in enumerate(lines[::2]):
        if [at for at, mark in enumerate(line) if mark == "+"] != posts:
            raise refuse(f"Line {2 * number + 1} of this maze has its + out of place.", DRAW_IT)
    width, height = len(posts) - 1, len(lines) // 2
    lines = [line.ljust(posts[-1] + 1) for line in lines]
    passages, gaps, marked = [], [], []
    for cell in range(width * height):
        row, column = divmod(cell, width)
        above, own, below = lines[2 * row : 2 * row + 3]
        left, right = posts[column : column + 2]
        marked += [(mark, cell) for mark in own[left + 1 : right].upper() if mark in START + GOAL]
        sides = (
            ("-" in above[left:right], row == 0, None),
            (own[left] == "|", column == 0, None),
            (own[right] == "|", column == width - 1, cell + 1),
            ("-" in below[left:right], row == height - 1, cell + width),
        )
        gaps += [cell for is_wall, is_outer, _ in sides if is_outer and not is_wall]
        passages += [(cell, to) for is_wall, is_outer, to in sides if to and not is_wall | is_outer]
    ends = [cell for _, cell in sorted(marked, reverse=True)] if marked else gaps
    if len(ends) != 2 or len(dict(marked)) == 1:
        mend = f"Put one {START} and one {GOAL} in it, or leave two gaps in its outer wall."
        raise refuse("This maze does not have one start and one goal.", mend)
    return to_board(checked_maze(width * height, ends[0], ends[1], passages), CLASSIC, width)
