"""Sudoku as records: one symbol a cell."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from pipeline.errors import listed, quoted, refuse
from pipeline.puzzles.family import Codec
from pipeline.puzzles.model import CLASSIC, Board, Record, Solution
from pipeline.puzzles.sudoku.kinds import BY_BOARD
from pipeline.puzzles.sudoku.variants import VARIANTS
from pipeline.puzzles.sudoku.variants.classic import BOX_ROWS
from pipeline.puzzles.sudoku.variants.jigsaw import lettered

DIGITS = "123456789ABCDEFG"
BLANKS = "0._*-Xx?·•"
VALUES = {
    **dict.fromkeys(["", *BLANKS], 0),
    **{str(value): value for value in range(1, len(DIGITS) + 1)},
    **{spelt: value for value, digit in enumerate(DIGITS, 1) for spelt in (digit, digit.lower())},
}
TO_TEXT = f".{DIGITS}".encode().ljust(256, b"?")


def to_text(cells: Sequence[int]) -> str:
    return bytes(cells).translate(TO_TEXT).decode()


def to_cells(fields: Sequence[str]) -> bytes:
    size = isqrt(len(fields))
    if size * size != len(fields) or size not in BOX_ROWS:
        lengths = listed(size * size for size in BOX_ROWS)
        raise refuse(f"This sudoku has {len(fields)} cells.", f"It must have {lengths}.")
    try:
        cells = bytes(map(VALUES.__getitem__, fields))
        if max(cells) <= size:
            return cells
    except KeyError:
        pass
    bad = next(field for field in fields if VALUES.get(field, size + 1) > size)
    raise refuse(
        f"{quoted(bad)} cannot be in a {size}x{size} sudoku.",
        f"Use 1 to {DIGITS[size - 1]}, and '.' or 0 for a blank.",
    )


def to_board(fields: Sequence[str], told: Record) -> Board:
    return board_of(to_cells(fields), told.get("variant"), told.get("regions") or "")


def board_of(cells: bytes, variant: str | None, regions: Sequence[str]) -> Board:
    size = isqrt(len(cells))
    variant = "jigsaw" if regions else variant or CLASSIC
    if (size, variant) not in BY_BOARD:
        sizes = listed(sorted(known for known, name in BY_BOARD if name == variant))
        raise refuse(f"There is no {variant} sudoku of size {size}.", f"Its sizes are {sizes}.")
    if VARIANTS[variant].draw_regions and list(Counter(regions).values()) != [size] * size:
        raise refuse(
            f"A {size}x{size} {variant} sudoku needs {size} regions of {size} cells.",
            "After the givens, on the same line, give one letter for each cell's region.",
        )
    return Board("sudoku", size, size, cells, variant, lettered(regions))


class SudokuCodec(Codec):
    def encode(self, board: Board) -> Record:
        variant = {} if board.variant == CLASSIC else {"variant": board.variant}
        regions = {"regions": board.regions} if board.regions else {}
        return {"givens": to_text(board.cells), **variant, **regions}

    def decode(self, record: Record) -> Board:
        if record.get("variant", CLASSIC) not in VARIANTS:
            raise refuse("This sudoku is of an unknown variant.", f"Use {listed(VARIANTS)}.")
        return to_board(record["givens"], record)

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return to_text(solution)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return to_cells(str(value))
