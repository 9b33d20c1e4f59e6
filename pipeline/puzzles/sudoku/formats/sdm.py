"""Bare lines of digits, with 0 for a blank."""

from collections.abc import Collection, Iterable, Iterator

from pipeline.errors import refuse
from pipeline.puzzles.model import CLASSIC, Board, Puzzle
from pipeline.puzzles.sudoku.codec import to_text
from pipeline.puzzles.sudoku.kinds import NAME
from pipeline.puzzles.sudoku.variants.classic import SIZES


def check_classic(board: Board, format: str, sizes: Collection[int] = SIZES) -> None:
    is_classic = (board.family, board.variant, board.regions) == (NAME, CLASSIC, "")
    if not is_classic or board.size not in sizes:
        cause = f"The {format} format cannot hold this kind of puzzle."
        raise refuse(cause, "Use jsonl, csv or line.")


def plain_digits(board: Board, format: str, sizes: Collection[int] = SIZES) -> str:
    check_classic(board, format, sizes)
    return to_text(board.cells).replace(".", "0")


def write(puzzles: Iterable[Puzzle]) -> Iterator[str]:
    return (plain_digits(puzzle.board, "sdm") + "\n" for puzzle in puzzles)
