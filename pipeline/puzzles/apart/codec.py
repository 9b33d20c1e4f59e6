"""Apart boards as records."""

from pipeline.errors import quoted, refuse
from pipeline.puzzles.apart.kinds import DEFAULT_GAP, GAP, MAX_CELLS, NAME
from pipeline.puzzles.apart.rules import check_extent
from pipeline.puzzles.cells import rows_with_holes
from pipeline.puzzles.family import Codec
from pipeline.puzzles.formats.number_grids import (
    Rows,
    check_rectangle,
    rows_of,
    to_number,
)
from pipeline.puzzles.model import BLANK, HOLE, Board, Record, Solution

NOTATION = "Write x for no cell, . for a blank and a number for a given."
MARKS: dict[object, int] = {
    **dict.fromkeys((None, "x", "#", "none", "null"), HOLE),
    **dict.fromkeys((-1, "-1", ".", "_", "-", "?", "*", "o", ""), BLANK),
}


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
    check_extent(size, len(rows), len(rows[0]))
    if max(cells) > size:
        raise refuse(f"This board has {size} cells but holds {max(cells)}.", f"Use 1 to {size}.")
    spelt = str(DEFAULT_GAP if gap is None else gap).strip().removesuffix(".0")
    if spelt not in map(str, GAP.values):
        raise refuse(f"The gap cannot be {quoted(gap)}.", f"Use 1 to {MAX_CELLS}.")
    return Board(NAME, size, len(rows[0]), cells, gap=int(spelt))


class ApartCodec(Codec):
    def encode(self, board: Board) -> Record:
        return {"givens": self.encode_solution(board, board.cells), "gap": board.gap}

    def decode(self, record: Record) -> Board:
        return to_board(rows_of(record), record.get("gap"))

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return rows_with_holes(board, solution)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return self.decode({"givens": value}).cells
