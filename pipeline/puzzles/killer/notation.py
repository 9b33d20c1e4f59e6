"""Killers as text: drawn in plain characters, or as game IDs of Simon Tatham's Solo."""

import re
from collections.abc import Iterator, Sequence

from pipeline.errors import refuse
from pipeline.puzzles.constraints.boards.checks import check_size, place
from pipeline.puzzles.constraints.codec import cage_ops, starts_black, text_of
from pipeline.puzzles.constraints.formats.caged import (
    caged_board,
    caged_grids,
    caged_text,
    first_box,
)
from pipeline.puzzles.constraints.formats.tatham import cages_in, cut_short
from pipeline.puzzles.constraints.notation import GridNotation, Line
from pipeline.puzzles.formats.tatham import cells_in
from pipeline.puzzles.killer.codec import KillerCodec, regions_for, with_sums
from pipeline.puzzles.killer.rules import SIZES
from pipeline.puzzles.killer.table import NAME
from pipeline.puzzles.model import BLANK, Board, Record, Solution
from pipeline.puzzles.units import box_shape

SOLO = r"(\d\d?)(?:x(\d\d?))?([a-z\d]*)"
UNPLAYED = {"j": "jigsaw regions", "x": "diagonals"}


class KillerNotation(GridNotation):
    name, codec = NAME, KillerCodec()
    phrase = r"killer ?(?:x |jigsaw )?sudokus?|sudoku ?killer|sumdoku"

    def grids(self, lines: list[Line]) -> Iterator[list[Line]]:
        return caged_grids(lines)

    def to_board(self, lines: Sequence[Line], told: Record) -> Board:
        board, cages = caged_board(lines, NAME, SIZES)
        box = first_box(lines)
        regions = regions_for(board.size, box and "{}x{}".format(*box))
        return with_sums(board._replace(regions=regions), cages)

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        totals = [str(total) for _, total in board.clues]
        box = box_shape(board.size, bool(board.regions))
        return caged_text(board, solution or board.cells, totals, box)

    def owns(self, record: Record) -> bool:
        is_caged = cage_ops(record) == {""} and not starts_black(record)
        return is_caged or text_of(record.get("variant")) == NAME

    def from_game_id(self, settings: str, parts: Sequence[str]) -> Board | None:
        game = re.fullmatch(SOLO, settings)
        flags = re.sub(r"md|d[a-z]", "", game[3]) if game else ""  # less a symmetry and a level
        if not (game and "k" in flags and re.match(r"\d*[a-z_]", "".join(parts))):
            return None
        if further := [name for flag, name in UNPLAYED.items() if flag in flags]:
            cause = f"This is a killer with {' and '.join(further)}, which is not supported."
            raise refuse(cause, "Take it out.")
        tall, wide = int(game[1]), int(game[2] or game[1])
        check_size(NAME, size := tall * wide, SIZES)
        if len(parts) < 3:
            raise refuse("This Solo ID of a killer lacks its cages or sums.", "Copy all of it.")
        givens, sums = _numbers(parts[0], size, "givens"), _numbers(parts[2], size, "killer sums")
        board = Board(NAME, size, size, givens, regions=regions_for(size, f"{tall}x{wide}"))
        cages = []
        for cells in cages_in(parts[1], size, "Solo"):
            if len(totals := [sums[cell] for cell in cells if sums[cell]]) != 1:
                cause = f"The cage at {place(board, cells[0])} has {len(totals)} sums."
                raise refuse(cause, "Copy the ID again.")
            cages.append((cells, str(totals[0])))
        return with_sums(board, cages)


def _numbers(text: str, size: int, part: str) -> tuple[int, ...]:
    numbers = tuple(int(digits or BLANK) for digits in cells_in(text))
    if len(numbers) != size * size:
        raise cut_short("Solo", part)
    return numbers
