"""Sudoku as people type it, and as other programs write it.

The readers load when first used, since most commands read no puzzles.
"""

from collections.abc import Iterator

from pipeline.errors import Problem
from pipeline.puzzles.family import Notation
from pipeline.puzzles.formats.fields import plain_lines
from pipeline.puzzles.model import CLASSIC, Board, Found, Record, Solution
from pipeline.puzzles.sudoku.codec import to_text
from pipeline.puzzles.sudoku.formats import WRITERS
from pipeline.puzzles.units import box_shape, box_shapes


class SudokuNotation(Notation):
    writers = WRITERS

    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        from pipeline.puzzles.sudoku.formats import boards, opensudoku, typed

        is_xml = opensudoku.START.match(text)
        for raw in opensudoku.read(text) if is_xml else typed.read(plain_lines(text), told):
            yield raw if isinstance(raw, Problem) else boards.found(raw, told)

    def adapt(self, record: Record) -> Record | None:
        from pipeline.puzzles.sudoku.formats import foreign

        return foreign.to_record(record)

    def variant_named(self, heading: str) -> str | None:
        from pipeline.puzzles.sudoku.formats import titles

        return titles.variant_named(heading)

    def as_line(self, board: Board) -> str:
        givens = to_text(board.cells)
        if board.regions and board.variant == CLASSIC:
            return f"{givens} boxes={box_shapes(board.size)[1]}"
        return f"{givens} {board.regions}" if board.regions else givens

    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        rows = board.in_rows(to_text(solution or board.cells))
        if board.regions and board.variant != CLASSIC:
            pairs = zip(rows, board.in_rows(board.regions), strict=True)
            return "\n".join(f"{' '.join(row)}    {' '.join(regions)}" for row, regions in pairs)
        tall, wide = box_shape(board.size, bool(board.regions))
        lines = []
        for number, row in enumerate(rows):
            if number and number % tall == 0:
                lines.append("-+-".join(["-" * (2 * wide - 1)] * tall))
            lines.append(
                " | ".join(" ".join(row[at : at + wide]) for at in range(0, board.size, wide))
            )
        return "\n".join(lines)
