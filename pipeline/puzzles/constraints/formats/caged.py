"""A grid of cages, drawn in plain characters. A cell is two lines high: a total, then a value.

+---+---+
|12     |
| .   3 |
+   +---+
"""

import re
from collections.abc import Collection, Iterator, Sequence

from pipeline.errors import refuse
from pipeline.puzzles.adjacency import regions_between
from pipeline.puzzles.constraints.boards.checks import check_size, place
from pipeline.puzzles.constraints.codec import digit_at
from pipeline.puzzles.constraints.notation import Line
from pipeline.puzzles.constraints.table import cage_numbers
from pipeline.puzzles.model import Board, Solution
from pipeline.puzzles.units import Cells

LINES_A_ROW = 3
BOX_CORNER = "*"
RIM = r"\s*\+(?:-+\+){2,}"
AS_SHOWN = "Write it as 'puzzlepress show' does, as a JSON record, or as one of Tatham's IDs."


def caged_text(
    board: Board, values: Solution, totals: Sequence[str], box: tuple[int, int] | None = None
) -> str:
    """`box` is the rows and columns of the boxes, whose inner corners are starred."""
    size, homes = board.size, cage_numbers(board)
    labels = {cells[0]: text for (cells, *_), text in zip(board.clues, totals, strict=True)}
    width = max([3, *map(len, totals)]) | 1

    def joint(row: int, column: int) -> str:
        is_corner = box and row and column and not (row % box[0] or column % box[1])
        return BOX_CORNER if is_corner else "+"

    lines = []
    for row, cells in enumerate(board.in_rows(range(size * size))):
        tops = ["-" if not row or homes[c] != homes[c - size] else " " for c in cells]
        sides = ["|" if c == cells[0] or homes[c] != homes[c - 1] else " " for c in cells]
        lines.append("".join(joint(row, at) + top * width for at, top in enumerate(tops)) + "+")
        for texts in (
            [labels.get(cell, "").ljust(width) for cell in cells],
            [str(values[cell] or ".").center(width) for cell in cells],
        ):
            lines.append("".join(map(str.__add__, sides, texts)) + "|")
    return "\n".join([*lines, lines[0]])


def caged_grids(lines: list[Line]) -> Iterator[list[Line]]:
    """Whatever comes before a rim is taken together, to be named once."""
    start = 0
    while start < len(lines):
        if re.fullmatch(RIM, lines[start].text):
            end = start + (lines[start].text.count("+") - 1) * LINES_A_ROW + 1
        else:
            rims = (at for at in range(start, len(lines)) if re.fullmatch(RIM, lines[at].text))
            end = next(rims, len(lines))
        yield lines[start:end]
        start = end


def caged_board(
    lines: Sequence[Line], family: str, sizes: Collection[int]
) -> tuple[Board, list[tuple[Cells, str]]]:
    """The givens, and each cage with the total that it shows."""
    rim = lines[0].text
    if not re.fullmatch(RIM, rim):
        raise refuse(f"This is no {family}: it shows no cages.", AS_SHOWN)
    posts = [at for at, mark in enumerate(rim) if mark == "+"]
    size = len(posts) - 1
    check_size(family, size, sizes)
    _check_lines(lines, posts)
    spots = [divmod(cell, size) for cell in range(size * size)]

    def inside(row: int, column: int, line: int) -> str:
        return lines[row * LINES_A_ROW + line].text[posts[column] + 1 : posts[column + 1]].strip()

    def is_wall(cell: int, other: int) -> bool:
        row, column = spots[other]
        if other - cell > 1:
            return bool(inside(row, column, 0))
        return any(lines[row * LINES_A_ROW + line].text[posts[column]] != " " for line in (1, 2))

    givens = tuple(digit_at(inside(*spot, 2), *spot, size) for spot in spots)
    board, cages = Board(family, size, size, givens), []
    for cells in regions_between(size, is_wall):
        totals = [text for cell in cells if (text := inside(*spots[cell], 1))]
        if len(totals) != 1:
            cause = f"The cage at {place(board, cells[0])} shows {len(totals)} totals."
            raise refuse(cause, "Give it one, and close the line round it.")
        cages.append((cells, totals[0]))
    return board, cages


def first_box(lines: Sequence[Line]) -> tuple[int, int] | None:
    """The rows and columns before the first starred corner."""
    for row, line in enumerate(lines[::LINES_A_ROW]):
        if BOX_CORNER in line.text:
            return row, line.text.partition(BOX_CORNER)[0].count("+")
    return None


def _check_lines(lines: Sequence[Line], posts: list[int]) -> None:
    for index, line in enumerate(lines):
        marks = "| " if index % LINES_A_ROW else f"+{BOX_CORNER}"
        if len(line.text) != posts[-1] + 1 or any(line.text[at] not in marks for at in posts):
            mend = "Give each row a line for totals, one for values and one below."
            raise refuse(f"Line {index + 1} of this grid is out of step with its top.", mend)
    if len(lines) != (len(posts) - 1) * LINES_A_ROW + 1:
        raise refuse("This grid stops short.", "Copy all of it.")
