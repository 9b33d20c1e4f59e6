"""Killers as records."""

from collections.abc import Iterable

from pipeline.errors import listed, quoted, refuse
from pipeline.puzzles.constraints.boards.checks import place
from pipeline.puzzles.constraints.codec import (
    SquareCodec,
    cage_records,
    check_rules,
    square_cells,
    sums_in,
    text_of,
    whole,
)
from pipeline.puzzles.constraints.table import Cells
from pipeline.puzzles.killer.rules import RULES, SIZES
from pipeline.puzzles.killer.table import NAME, box_shape, tall_regions
from pipeline.puzzles.model import Board, Record


class KillerCodec(SquareCodec):
    def encode(self, board: Board) -> Record:
        boxes = {"boxes": _shape_text(board.size, tall=True)} if board.regions else {}
        return {
            "givens": self.encode_solution(board, board.cells),
            **boxes,
            "cages": cage_records(board),
        }

    def decode(self, record: Record) -> Board:
        check_rules(record, NAME, ("cages", NAME))
        cages = sums_in(record, NAME)
        size, cells = square_cells(record, NAME, SIZES, sum(len(each) for each, _ in cages))
        regions = regions_for(size, record.get("boxes"))
        return RULES.checked(Board(NAME, size, size, cells, regions=regions, clues=cages))


def regions_for(size: int, boxes: object) -> str:
    """`boxes` are rows by columns, like 3x2."""
    usual, tall = _shape_text(size, tall=False), _shape_text(size, tall=True)
    if (shape := text_of(boxes or usual)) not in (usual, tall):
        mend = f"As rows by columns, its boxes are {listed(dict.fromkeys((usual, tall)))}."
        raise refuse(f"A {size}x{size} killer cannot have boxes of {quoted(boxes)}.", mend)
    return "" if shape == usual else tall_regions(size)


def with_sums(board: Board, cages: Iterable[tuple[Cells, str]]) -> Board:
    """From its cages in order, each with the text that it shows."""
    clues = tuple(
        (cells, whole(text, f"The sum of the cage at {place(board, cells[0])}"))
        for cells, text in cages
    )
    return RULES.checked(board._replace(clues=clues))


def _shape_text(size: int, *, tall: bool) -> str:
    return "{}x{}".format(*box_shape(size, tall))
