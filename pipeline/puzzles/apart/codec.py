"""Apart boards as records and as text."""

from collections.abc import Sequence

from pipeline.errors import quoted, refuse
from pipeline.puzzles.family import Codec, Option
from pipeline.puzzles.formats.number_grids import (
    NumberGrids,
    Rows,
    check_rectangle,
    rows_of,
    to_number,
)
from pipeline.puzzles.model import BLANK, HOLE, Board, Record, Solution

DEFAULT_GAP = 2
MAX_CELLS = 100
MAX_SIDE = 30
NOTATION = "Write x for no cell, . for a blank and a number for a given."
MARKS: dict[object, int] = {
    **dict.fromkeys((None, "x", "#", "none", "null"), HOLE),
    **dict.fromkeys((-1, "-1", ".", "_", "-", "?", "*", "o", ""), BLANK),
}
GAP = Option(
    "gap",
    f"The gap of Apart boards read from a file. By default {DEFAULT_GAP}.",
    range(1, MAX_CELLS + 1),
    "A generated board's gap comes with its size.",
)


def to_board(rows: Rows, gap: object = None) -> Board:
    """With -1 for a blank, 0 is no cell; otherwise 0 is a blank."""
    check_rectangle(rows, NOTATION)
    fields = [field.lower() if isinstance(field, str) else field for row in rows for field in row]
    marks = MARKS | {0: HOLE, "0": HOLE} if {-1, "-1"} & {*fields} else MARKS
    cells = tuple(
        marks[field] if field in marks else to_number(field, "an Apart board", NOTATION)
        for field in fields
    )
    size = len(cells) - cells.count(HOLE)
    if not 1 <= size <= MAX_CELLS or max(len(rows), len(rows[0])) > MAX_SIDE:
        limits = f"A board has 1 to {MAX_CELLS} cells, and at most {MAX_SIDE} in a line."
        raise refuse(f"This board has {size} cells in {len(rows)} rows.", limits)
    if max(cells) > size:
        raise refuse(f"This board has {size} cells but holds {max(cells)}.", f"Use 1 to {size}.")
    spelt = str(DEFAULT_GAP if gap is None else gap).strip().removesuffix(".0")
    if spelt not in map(str, GAP.values):
        raise refuse(f"The gap cannot be {quoted(gap)}.", f"Use 1 to {MAX_CELLS}.")
    return Board("apart", size, len(rows[0]), cells, gap=int(spelt))


class ApartCodec(Codec):
    def encode(self, board: Board) -> Record:
        return {"givens": self.encode_solution(board, board.cells), "gap": board.gap}

    def decode(self, record: Record) -> Board:
        return to_board(rows_of(record), record.get("gap"))

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return board.in_rows([None if value == HOLE else value for value in solution])

    def decode_solution(self, board: Board, value: object) -> Solution:
        return self.decode({"givens": value}).cells


class ApartNotation(NumberGrids):
    title = "apart"
    has_blanks = True
    setting = GAP.name

    def to_board(self, rows: Rows, told: Record) -> Board:
        return to_board(rows, told.get("gap"))

    def to_rows(self, board: Board, values: Sequence[int]) -> list[list[str]]:
        return board.in_rows([{HOLE: "x", BLANK: "."}.get(value, str(value)) for value in values])

    def as_line(self, board: Board) -> str:
        line = super().as_line(board)
        return line if board.gap == DEFAULT_GAP else f"{line} gap={board.gap}"

    def preamble(self, board: Board) -> str:
        return f"gap {board.gap}\n"
