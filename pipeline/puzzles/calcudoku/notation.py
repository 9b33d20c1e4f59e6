"""Calcudoku as text: drawn in plain characters, or as game IDs of Simon Tatham's Keen."""

import re
from collections.abc import Iterator, Sequence

from pipeline.puzzles.calcudoku.codec import TYPED, CalcudokuCodec, totals_of, with_totals
from pipeline.puzzles.calcudoku.rules import SIZES
from pipeline.puzzles.calcudoku.table import ADDITION, NAME
from pipeline.puzzles.constraints.boards.checks import check_size
from pipeline.puzzles.constraints.codec import cage_ops
from pipeline.puzzles.constraints.formats.caged import caged_board, caged_grids, caged_text
from pipeline.puzzles.constraints.formats.tatham import cages_in, cut_short
from pipeline.puzzles.constraints.notation import GridNotation, Line
from pipeline.puzzles.constraints.table import ADD, DIVIDE, EQUALS, MULTIPLY, SUBTRACT
from pipeline.puzzles.model import BLANK, CLASSIC, Board, Record, Solution

KEEN_OPS = {"a": ADD, "s": SUBTRACT, "m": MULTIPLY, "d": DIVIDE}


class CalcudokuNotation(GridNotation):
    name, codec = NAME, CalcudokuCodec()
    phrase = "calcudokus?|ken ?ken|mathdoku"

    def grids(self, lines: list[Line]) -> Iterator[list[Line]]:
        return caged_grids(lines)

    def to_board(self, lines: Sequence[Line], told: Record) -> Board:
        board, cages = caged_board(lines, NAME, SIZES)
        return with_totals(board._replace(variant=told.get("variant", CLASSIC)), cages)

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        return caged_text(board, solution or board.cells, totals_of(board, TYPED))

    def owns(self, record: Record) -> bool:
        """With sums alone it could be a killer."""
        return bool(cage_ops(record) - {"", ADD, EQUALS}) or record.get("variant") == ADDITION

    def from_game_id(self, settings: str, parts: Sequence[str]) -> Board | None:
        game = re.fullmatch(r"(\d\d?)(?:d[a-z])?m?", settings)
        if not (game and re.match(r"[a-z_][a-z_\d]*,[asmd]\d", ",".join(parts))):
            return None
        check_size(NAME, size := int(game[1]), SIZES)
        cages, clues = cages_in(parts[0], size, "Keen"), re.findall(r"([asmd])(\d+)", parts[1])
        if len(clues) != len(cages) or "".join(map("".join, clues)) != parts[1]:
            raise cut_short("Keen", "totals")
        totals = (total + KEEN_OPS[letter] for letter, total in clues)
        board = Board(NAME, size, size, (BLANK,) * size**2)
        return with_totals(board, zip(cages, totals, strict=True))
