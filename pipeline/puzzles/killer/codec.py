"""Killers as records."""

from collections.abc import Iterable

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
from pipeline.puzzles.killer.rules import RULES, SIZES
from pipeline.puzzles.killer.table import NAME, regions_of
from pipeline.puzzles.model import Board, Record
from pipeline.puzzles.units import Cells, box_shapes, has_tall_boxes


class KillerCodec(SquareCodec):
    def encode(self, board: Board) -> Record:
        boxes = {"boxes": box_shapes(board.size)[1]} if board.regions else {}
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
    shape = text_of(boxes or "")
    return regions_of(
        size, has_tall_boxes(NAME, size, shape if shape in box_shapes(size) else boxes)
    )


def with_sums(board: Board, cages: Iterable[tuple[Cells, str]]) -> Board:
    """From its cages in order, each with the text that it shows."""
    clues = tuple(
        (cells, whole(text, f"The sum of the cage at {place(board, cells[0])}"))
        for cells, text in cages
    )
    return RULES.checked(board._replace(clues=clues))
