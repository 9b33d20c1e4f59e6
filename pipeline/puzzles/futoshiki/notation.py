"""Futoshiki as text: rows with signs among them, or game IDs of Simon Tatham's Unequal."""

import re
from collections.abc import Iterator, Sequence

from pipeline.errors import quoted, refuse
from pipeline.puzzles.adjacency import neighbours
from pipeline.puzzles.constraints.boards.checks import check_size, place
from pipeline.puzzles.constraints.codec import digit_at
from pipeline.puzzles.constraints.formats.tatham import cut_short
from pipeline.puzzles.constraints.notation import GridNotation, Line
from pipeline.puzzles.futoshiki.codec import FutoshikiCodec
from pipeline.puzzles.futoshiki.rules import RULES, SIZES
from pipeline.puzzles.futoshiki.table import NAME
from pipeline.puzzles.model import Board, Record, Solution

UPWARD, DOWNWARD = "^∧", "vV\u2228"  # each points at the lesser cell
VALUE = rf"[^\s|<>{UPWARD}{DOWNWARD}]"
FRAME = r"\s*\+-+\+"
ROW_FORM = "Write a row like '. < .   3 > .', with ^ or v on the next line, right under a cell."


class FutoshikiNotation(GridNotation):
    name, codec = NAME, FutoshikiCodec()
    phrase = "futoshikis?|hutosiki"

    def grids(self, lines: list[Line]) -> Iterator[list[Line]]:
        """A grid has as many rows as its first has values."""
        grid: list[Line] = []
        left = 0
        for line in (each for each in lines if not re.fullmatch(FRAME, each.text)):
            count = len(re.findall(VALUE, line.text))
            if count and grid and not left:
                yield grid
                grid = []
            grid.append(line)
            left = (left or count) - bool(count)
        yield from [grid] * bool(grid)

    def to_board(self, lines: Sequence[Line], told: Record) -> Board:
        rows = [found for line in lines if (found := list(re.finditer(VALUE, line.text)))]
        size = len(rows)
        if size not in SIZES or any(len(row) != size for row in rows):
            lengths = ", ".join(str(len(row)) for row in rows[: SIZES[-1]]) or "no"
            cause = f"This is no futoshiki: its rows have {lengths} cells."
            raise refuse(cause, f"It needs a square of {SIZES[0]} to {SIZES[-1]}. {ROW_FORM}")
        fields = (found[0] for row in rows for found in row)
        givens = tuple(digit_at(field, *divmod(at, size), size) for at, field in enumerate(fields))
        signs = tuple(sorted(_signs(lines, size)))
        return RULES.checked(Board(NAME, size, size, givens, clues=signs))

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        values, size = solution or board.cells, board.size

        def sign(cell: int, other: int, marks: str) -> str:
            pairs = (cell, other), (other, cell)
            return next(
                (m for m, pair in zip(marks, pairs, strict=True) if pair in board.clues), " "
            )

        lines = []
        for cells in board.in_rows(range(size * size)):
            row = (f"{values[cell] or '.'} {sign(cell, cell + 1, '<>')} " for cell in cells)
            lines.append("".join(row).rstrip())
            lines.append("   ".join(sign(cell, cell + size, "^v") for cell in cells))
        rim = f"+{'-' * (len(lines[0]) + 2)}+"
        return "\n".join([rim, *(f"| {line} |" for line in lines[:-1]), rim])

    def owns(self, record: Record) -> bool:
        return "less" in record and "cages" not in record

    def from_game_id(self, settings: str, parts: Sequence[str]) -> Board | None:
        """Each cell has its given, and a letter for each way in which a lesser one lies."""
        game = re.fullmatch(r"(\d\d?)(a?)(?:d[a-z])?", settings)
        cells = [found for part in parts if (found := re.fullmatch(r"(\d\d?)([URDL]*)", part))]
        if not game or len(cells) < len(parts) or len(parts) < SIZES[0]:
            return None
        if game[2]:
            cause = (
                "This Unequal ID is in Adjacent mode, which is no futoshiki and is not supported."
            )
            raise refuse(cause, "Take it out.")
        check_size(NAME, size := int(game[1]), SIZES)
        if len(cells) != size * size:
            raise cut_short("Unequal", "cells")
        board = Board(NAME, size, size, tuple(int(found[1]) for found in cells))
        steps = {"U": -size, "R": 1, "D": size, "L": -1}
        signs = [(cell + steps[way], cell) for cell, found in enumerate(cells) for way in found[2]]
        for lesser, cell in signs:
            if lesser not in neighbours(cell, size, size * size):
                cause = f"The sign at {place(board, cell)} points off the grid."
                raise refuse(cause, "Copy the ID again.")
        return RULES.checked(board._replace(clues=tuple(sorted(signs))))


def _signs(lines: Sequence[Line], size: int) -> Iterator[tuple[int, int]]:
    row, posts = -1, list[int]()
    for line in lines:
        values = [found.start() for found in re.finditer(VALUE, line.text)]
        row, posts = row + bool(values), values or posts
        for found in re.finditer(f"[<>{UPWARD}{DOWNWARD}]", line.text):
            mark, column = found[0], sum(post <= found.start() for post in posts) - 1
            is_across = mark in "<>"
            fits = (
                0 <= column < size - 1 if is_across else found.start() in posts and row < size - 1
            )
            if not fits or is_across != bool(values):
                cause = f"The {quoted(mark)} by row {max(row, 0) + 1} is not between two cells."
                raise refuse(cause, ROW_FORM)
            cell = row * size + column
            other = cell + (1 if is_across else size)
            yield (cell, other) if mark in f"<{UPWARD}" else (other, cell)
