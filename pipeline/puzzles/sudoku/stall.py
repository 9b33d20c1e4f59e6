"""Where a person would stall in a puzzle that needs only singles."""

from collections.abc import Sequence

from pipeline.puzzles.masks import digits_of
from pipeline.puzzles.model import Board, Solution
from pipeline.puzzles.sudoku.deduction import Deduction, deductions
from pipeline.puzzles.sudoku.minutes import TYPICAL_BLANKS, VISIBILITY
from pipeline.puzzles.sudoku.positions import Moment, moment_of
from pipeline.puzzles.sudoku.solver_cache import tools_for
from pipeline.puzzles.sudoku.variants.classic import Table

FULL_HOUSE, IN_BOX, IN_LINE, NAKED = range(4)  # from the soonest seen


def stall(board: Board, solution: Solution) -> Moment | None:
    """The solve takes the most visible single each time. Of its least visible sort of move, this
    is the one that takes the longest search: the most empty cells for the least on offer.
    """
    tools, cells = tools_for(board), range(len(solution))
    moves = list(deductions(tools.solver_for(board, solution)))
    sorts = [_sort(move, board.size) for move in moves]
    hardest, position = max(sorts, default=None), tools.solver_for(board, solution).position
    notes, longest, found = [position.notes(cell) for cell in cells], 0.0, None
    for left, move, sort in zip(range(len(moves), 0, -1), moves, sorts, strict=True):
        if sort == hardest and (search := _search(left, notes, tools.table, longest)):
            longest, found = search, (notes.copy(), move)
        if move.target is not None:
            notes[move.target], others = 0, ~(1 << move.digits[0] - 1)
            for peer in tools.peers[move.target]:
                notes[peer] &= others
    return found and moment_of(board, solution, tuple(map(digits_of, found[0])), found[1])


def _sort(move: Deduction, size: int) -> int:
    if move.technique == "hidden-single":
        return IN_BOX if move.bases[0] < size else IN_LINE
    return FULL_HOUSE if move.technique == "full-house" else NAKED


def _search(left: int, notes: Sequence[int], table: Table, longest: float) -> float | None:
    """The empty cells for each single on offer, if that is more than the `longest` so far.

    Singles are weighed by how readily people see them, as they are for solving times.
    """
    offer = 0.0
    for index, unit in enumerate(table):
        once = twice = 0
        for cell in unit:
            twice |= once & notes[cell]
            once |= notes[cell]
        offer += (once & ~twice).bit_count() * (1 if index < len(unit) else VISIBILITY.in_line)
        if offer and left / offer <= longest:  # which the first few boxes mostly show
            return None
    offer += _naked_offer(notes, table)
    return left / offer if offer and left / offer > longest else None


def _naked_offer(notes: Sequence[int], table: Table) -> float:
    """The fuller a cell's fullest unit, the sooner its one candidate is seen."""
    fewest_blanks: dict[int, int] = {}
    for unit in table:
        blanks = [cell for cell in unit if notes[cell]]
        for cell in blanks:
            if notes[cell].bit_count() == 1:
                fewest_blanks[cell] = min(fewest_blanks.get(cell, len(blanks)), len(blanks))
    fullness = (TYPICAL_BLANKS / blanks for blanks in fewest_blanks.values())
    return sum(VISIBILITY.naked * each**VISIBILITY.naked_power for each in fullness)
