"""What makes a board malformed, as opposed to merely unsolvable."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from pipeline.errors import InputError, described, listed, quoted, refuse
from pipeline.puzzles.adjacency import cut_off
from pipeline.puzzles.cells import check_values
from pipeline.puzzles.constraints.table import ADD, DIVIDE, EQUALS, MULTIPLY, SUBTRACT, Cage
from pipeline.puzzles.model import BLANK, CLASSIC, Board
from pipeline.puzzles.units import Cells

MAX_TOTAL = 999_999_999
COUNTING = "Cells count row by row from 0."
GOALS = {
    ADD: "add up to {}",
    SUBTRACT: "differ by {}",
    MULTIPLY: "multiply to {}",
    DIVIDE: "divide to give {}",
    EQUALS: "be {}",
}


def place(board: Board, cell: int) -> str:
    """Both as a reader finds it and as a record numbers it."""
    row, column = divmod(cell, board.columns)
    return f"row {row + 1}, column {column + 1} (cell {cell})"


def check_size(family: str, size: int, sizes: Collection[int]) -> None:
    if size not in sizes:
        raise refuse(f"A {family} cannot be {size}x{size}.", f"Its sizes are {listed(sizes)}.")


def check_square(board: Board, sizes: Collection[int]) -> None:
    """A grid with no holes, whose values run up to its size."""
    size = board.size
    check_size(board.family, size, sizes)
    if (board.rows, board.columns) != (size, size):
        cause = f"This {board.family} of size {size} has {board.rows} rows of {board.columns}."
        raise refuse(cause, f"Give it {size} columns and {size * size} cells.")
    check_values(board, BLANK, size, f"Use 1 to {size}, and 0 for a blank.")


def check_variant(board: Board, *others: str, regions: Sequence[str] = ("",)) -> None:
    if board.variant not in (CLASSIC, *others):
        cause = f"There is no {board.family} variant {quoted(board.variant)}."
        raise refuse(cause, f"Use {listed((CLASSIC, *others))}.")
    if board.regions not in regions or board.gap:
        raise refuse(f"A {board.family} has no regions and no gap.", "Leave them out.")


def check_clue_types(board: Board, *types: type) -> None:
    """Each clue is a tuple of these, where a tuple is of whole numbers."""
    for clue in board.clues:
        fits = type(clue) is tuple and tuple(map(type, clue)) == types
        if not fits or any(
            type(n) is not int for part in clue if type(part) is tuple for n in part
        ):
            raise _unfit(board, "are not of its kind")


def check_order(board: Board, groups: Sequence[Cells] = ()) -> None:
    """Clues have one spelling, since identities and imported IDs are made from it."""
    if any(list(each) != sorted(each) for each in (board.clues, *groups)):
        raise _unfit(board, "are not in rising order")


def _unfit(board: Board, how: str) -> InputError:
    return refuse(f"This {board.family}'s clues {how}.", "Make the board with parse_board.")


def check_cells(board: Board, cells: Sequence[int], what: str) -> None:
    """Of one clue: there are some, they are on the board, and none comes twice."""
    last = len(board.cells) - 1
    if not cells:
        raise refuse(f"A {what} has no cells.", "Take it out.")
    for index, cell in enumerate(cells):
        if not 0 <= cell <= last:
            cause = f"A {what} has cell {described(cell)}, but the cells are 0 to {last}."
            raise refuse(cause, COUNTING)
        if cell in cells[:index]:
            raise refuse(f"A {what} names {place(board, cell)} twice.", "Name it once.")


def check_cages(board: Board, cages: Sequence[Cage]) -> None:
    """Every cell is in one cage, and each cage is in one piece and can be filled."""
    if not cages:
        raise refuse(f"This {board.family} has no cages.", "List them under 'cages'.")
    homes: dict[int, Cage] = {}
    for cage in cages:
        check_cells(board, cage.cells, "cage")
        for cell in cage.cells:
            if cell in homes:
                totals = f"{described(homes[cell].total)} and {described(cage.total)}"
                cause = f"The cell at {place(board, cell)} is in two cages, of {totals}."
                raise refuse(cause, "Take it out of one.")
            homes[cell] = cage
    if loose := [cell for cell in range(len(board.cells)) if cell not in homes]:
        cause = f"The cell at {place(board, loose[0])} is in no cage."
        raise refuse(cause, f"Add it to one. {COUNTING}")
    for cage in cages:
        _check_connected(board, cage.cells)
        check_total(board, cage, board.size, "cage")
    check_order(board, [cage.cells for cage in cages])


def _check_connected(board: Board, cells: Cells) -> None:
    if apart := sorted(cut_off(cells, board.size), key=cells.index):
        raise refuse(
            f"The cage at {place(board, cells[0])} is not joined to {place(board, apart[0])}.",
            f"A cage's cells must touch side to side. {COUNTING}",
        )


def check_total(board: Board, cage: Cage, top: int, what: str) -> None:
    """Some values from 1 to `top` give it, whatever the other clues say."""
    cells, total, op, distinct = cage
    count, name = len(cells), f"The {what} at {place(board, cells[0])}"
    needed = {SUBTRACT: 2, DIVIDE: 2, EQUALS: 1}.get(op, count)
    if count != needed:
        cause = f"{name} has {_cells(count)}, but one with '{op}' has {_cells(needed)}."
        raise refuse(cause, "Correct its cells or its 'op'.")
    if distinct and count > top:
        raise refuse(f"{name} has {count} cells, but there are only {top} digits.", "Shorten it.")
    rows, columns = zip(*(divmod(cell, board.columns) for cell in cells), strict=True)
    repeats = 1 if distinct else min(len({*rows}), len({*columns}))
    values = [value for value in range(1, top + 1) for _ in range(repeats)]
    least, most = sum(values[:count]), sum(values[-count:])
    if op == MULTIPLY:
        if 1 <= total <= MAX_TOTAL and _is_product(total, count, top, repeats):
            return
        mend = f"Check it against the digits 1 to {top}. No total may pass {MAX_TOTAL:,}."
    else:
        least, most = {SUBTRACT: (1, top - 1), DIVIDE: (2, top)}.get(op, (least, most))
        if least <= total <= most:
            return
        span = f"{least} to {most}" if least < most else least
        mend = f"With the digits 1 to {top}, its total must be {span}."
    goal = GOALS[op].format(described(total))
    raise refuse(f"{name} has {_cells(count)}, which cannot {goal}.", mend)


def _cells(count: int) -> str:
    return "1 cell" if count == 1 else f"{count} cells"


@lru_cache(1 << 14)
def _is_product(total: int, count: int, top: int, repeats: int) -> bool:
    """Of `count` values up to `top`, none of which comes more than `repeats` times."""
    if top == 1:
        return total == 1 and count <= repeats
    return any(
        total % top**uses == 0 and _is_product(total // top**uses, count - uses, top - 1, repeats)
        for uses in range(min(repeats, count) + 1)
    )
