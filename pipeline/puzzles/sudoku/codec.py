"""Sudoku as records: one symbol a cell."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt

from pipeline.errors import listed, quoted, refuse
from pipeline.puzzles.family import Codec
from pipeline.puzzles.model import CLASSIC, Board, Record, Solution
from pipeline.puzzles.sudoku.kinds import NAME, check_size
from pipeline.puzzles.sudoku.symbols import DIGITS
from pipeline.puzzles.sudoku.variants import VARIANTS
from pipeline.puzzles.sudoku.variants.classic import SIZES
from pipeline.puzzles.sudoku.variants.jigsaw import lettered
from pipeline.puzzles.units import box_shapes, has_tall_boxes, tall_regions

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
    if size * size != len(fields) or size not in SIZES:
        lengths = listed(size * size for size in SIZES)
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
    cells = to_cells(fields)
    if regions := told.get("regions"):
        return board_of(cells, "jigsaw", regions)
    size = isqrt(len(cells))
    is_tall = has_tall_boxes(NAME, size, told.get("boxes"))
    return board_of(cells, told.get("variant"), tall_regions(size) if is_tall else "")


def board_of(cells: bytes, variant: str | None, regions: Sequence[str]) -> Board:
    size, variant = isqrt(len(cells)), variant or CLASSIC
    if regions and (variant, regions) != (CLASSIC, tall_regions(size)):
        variant = "jigsaw"
    check_size(size, variant)
    if VARIANTS[variant].draw_regions and list(Counter(regions).values()) != [size] * size:
        raise refuse(
            f"A {size}x{size} {variant} sudoku needs {size} regions of {size} cells.",
            "After the givens, on the same line, give one letter for each cell's region.",
        )
    return Board(NAME, size, size, cells, variant, lettered(regions))


def flat_fields(record: Record, key: str) -> Sequence[str]:
    """A value that has something for each cell: a text, a list, or a list of rows."""
    value = record.get(key)
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list | tuple):
        if all(isinstance(row, list) and len(row) == len(value) for row in value):
            value = [cell for row in value for cell in row]
        elif all(isinstance(row, str) and len(row) == len(value) for row in value):
            value = list("".join(value))
        if all(cell is None or type(cell) in (str, int, float) for cell in value):
            return ["" if cell is None else str(cell).removesuffix(".0") for cell in value]
    mend = "Write it in quotes with one character for each cell, or as a square of rows."
    raise refuse(f"'{key}' cannot be {quoted(value)}.", mend)


class SudokuCodec(Codec):
    def encode(self, board: Board) -> Record:
        givens = {"givens": to_text(board.cells)}
        if board.variant == CLASSIC:
            return givens | ({"boxes": box_shapes(board.size)[1]} if board.regions else {})
        regions = {"regions": board.regions} if board.regions else {}
        return givens | {"variant": board.variant, **regions}

    def decode(self, record: Record) -> Board:
        variant = record.get("variant", CLASSIC)
        if not isinstance(variant, str) or variant not in VARIANTS:
            cause = f"This sudoku is of an unknown variant, {quoted(variant)}."
            raise refuse(cause, f"Use {listed(VARIANTS)}.")
        regions = flat_fields(record, "regions")
        return to_board(flat_fields(record, "givens"), record | {"regions": regions})

    def encode_solution(self, board: Board, solution: Solution) -> object:
        return to_text(solution)

    def decode_solution(self, board: Board, value: object) -> Solution:
        return to_cells(str(value))
