"""What an Apart board must be, and its solutions."""

from pipeline.errors import refuse
from pipeline.locales import words_in
from pipeline.puzzles.apart.counter import Search
from pipeline.puzzles.apart.kinds import GAP, MAX_CELLS, MAX_SIDE
from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.cells import cell_list, check_plain, check_values, real_cells
from pipeline.puzzles.family import Rules
from pipeline.puzzles.model import (
    BLANK,
    HOLE,
    Board,
    Solution,
)


def check_extent(cells: int, rows: int, columns: int) -> None:
    if not 1 <= cells <= MAX_CELLS or max(rows, columns) > MAX_SIDE:
        limits = f"A board has 1 to {MAX_CELLS} cells, and at most {MAX_SIDE} in a line."
        raise refuse(f"This board has {cells} cells in {rows} rows.", limits)


class ApartRules(Rules):
    def solve(self, board: Board, limit: int) -> list[Solution]:
        return Search(board).solutions(limit)

    def check(self, board: Board) -> None:
        super().check(board)
        check_plain(board)
        size = len(real_cells(board))
        check_extent(size, board.rows, board.columns)
        if board.size != size:
            cause = f"This board has {size} cells, but its size is {board.size}."
            raise refuse(cause, f"Make its size {size}.")
        check_values(board, HOLE, size, f"Use 1 to {size}, 0 for a blank and -1 for no cell.")
        if board.gap not in GAP.values:
            raise refuse(f"The gap cannot be {board.gap}.", f"Use 1 to {GAP.values[-1]}.")

    def clashes(self, board: Board) -> list[str]:
        near, found = touching(board), []
        givens = [(cell, value) for cell, value in enumerate(board.cells) if value > BLANK]
        for index, (cell, value) in enumerate(givens):
            for other, number in givens[index + 1 :]:
                both = cell_list(board, (cell, other), words_in())
                if value == number:
                    found.append(f"{both} both hold {value}.")
                elif near[cell] >> other & 1 and abs(value - number) < board.gap:
                    found.append(f"{both} touch, but hold {value} and {number}.")
        return found
