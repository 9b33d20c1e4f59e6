"""What a kakuro must be."""

from collections.abc import Mapping

from pipeline.errors import refuse
from pipeline.puzzles.cells import check_values, real_cells
from pipeline.puzzles.constraints.boards.checks import (
    COUNTING,
    check_cells,
    check_clue_types,
    check_order,
    check_total,
    check_variant,
    place,
)
from pipeline.puzzles.constraints.rules import ConstraintRules
from pipeline.puzzles.constraints.table import Cage
from pipeline.puzzles.kakuro.runs import Head, runs_of
from pipeline.puzzles.kakuro.table import DIGITS, NAME, constraints_of
from pipeline.puzzles.model import HOLE, Board
from pipeline.puzzles.units import Cells

MAX_SIDE = 60


class KakuroRules(ConstraintRules):
    constraints_of = staticmethod(constraints_of)

    def check_clues(self, board: Board) -> None:
        _check_grid(board)
        check_clue_types(board, tuple, int)
        runs, summed = {cells: head for head, cells in runs_of(board).items()}, set()
        for cells, total in board.clues:
            check_cells(board, cells, "run")
            if cells not in runs:
                raise refuse(_why_no_run(board, cells), f"{RUN} {COUNTING}")
            if cells in summed:
                cause = f"The run at {place(board, cells[0])} has two sums."
                raise refuse(cause, "Take one out.")
            summed.add(cells)
            check_total(board, Cage(cells, total), DIGITS, _run_name(runs[cells]))
        covered = {cell for cells in summed for cell in cells}
        for cells, head in runs.items():
            if cells not in summed and (len(cells) > 1 or cells[0] not in covered):
                cause = f"The {_run_name(head)} at {place(board, cells[0])} has no sum."
                raise refuse(cause, "Give every run its sum.")
        check_order(board)

    def imbalance(self, board: Board) -> str:
        long = [(cells, total) for cells, total in board.clues if len(cells) > 1]
        if sum(len(cells) for cells, _ in long) != 2 * len(real_cells(board)):
            return ""
        across = sum(total for cells, total in long if cells[1] == cells[0] + 1)
        down = sum(total for _, total in long) - across
        if across == down:
            return ""
        return f"The sums across add up to {across}, but the sums down to {down}."


RULES = KakuroRules()
RUN = "A run is all the white cells between two black ones, across or down."


def bare_board(columns: int, cells: Cells) -> Board:
    return Board(NAME, max(columns, len(cells) // columns), columns, cells)


def with_sums(board: Board, sums: Mapping[Head, int]) -> Board:
    """From what its black cells show."""
    runs = runs_of(board)
    for head, total in sums.items():
        if head not in runs:
            way = "to its right" if head.is_across else "below it"
            cause = f"The sum {total} at {place(board, head.cell)} has no white cell {way}."
            raise refuse(cause, "The sum down comes first, as in 16\\7.")
    clues = sorted({(runs[head], total) for head, total in sums.items()})
    return RULES.checked(board._replace(clues=tuple(clues)))


def _check_grid(board: Board) -> None:
    side = max(board.rows, board.columns)
    if side > MAX_SIDE or board.size != side:
        cause = f"This kakuro of size {board.size} has {board.rows} rows of {board.columns}."
        raise refuse(cause, f"Its size is its longer side, which may be up to {MAX_SIDE}.")
    check_variant(board)
    check_values(board, HOLE, DIGITS, f"Use 1 to {DIGITS}, 0 for a blank and -1 for a black cell.")
    if not (white := real_cells(board)):
        raise refuse("This kakuro has no white cells.", "Write 0 or '.' for each.")
    if edge := [cell for cell in white if cell < board.columns or cell % board.columns == 0]:
        raise refuse(
            f"The white cell at {place(board, edge[0])} leaves no room for its run's sum.",
            "Begin with a row and a column of black cells, and count those too.",
        )


def _run_name(head: Head) -> str:
    return "run across" if head.is_across else "run down"


def _why_no_run(board: Board, cells: Cells) -> str:
    if black := [cell for cell in cells if board.cells[cell] == HOLE]:
        return f"A run has the black cell at {place(board, black[0])}."
    ends = f"{place(board, cells[0])} to {place(board, cells[-1])}"
    return f"The cells of the sum from {ends} are not a whole run."
