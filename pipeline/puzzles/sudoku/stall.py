"""Where a person would stall in a puzzle that needs only singles."""

from collections import Counter
from collections.abc import Sequence

from pipeline.puzzles.masks import digits_of
from pipeline.puzzles.model import Board, Solution
from pipeline.puzzles.sudoku.deduction import Deduction, deductions
from pipeline.puzzles.sudoku.minutes import SIGHT, TYPICAL_BLANKS
from pipeline.puzzles.sudoku.positions import Moment, moment_of
from pipeline.puzzles.sudoku.solver_cache import tools_for

FULL_HOUSE, IN_BOX, IN_LINE, NAKED = range(4)  # from the soonest seen


def stall(board: Board, solution: Solution) -> Moment | None:
    """The solve takes the most visible single each time. Of its least visible sort of move, this
    is the one that takes the longest search: the most empty cells for the least on offer.
    """
    tools, cells = tools_for(board), range(len(solution))
    moves = list(deductions(tools.solver_for(board, solution)))
    hardest = max((_sort(move, board.size) for move in moves), default=None)
    position, found = tools.solver_for(board, solution).position, []
    notes = [position.notes(cell) for cell in cells]
    for done, move in enumerate(moves):
        if _sort(move, board.size) == hardest:
            search = (len(moves) - done) / _on_offer(notes, tools.table)
            found.append((search, notes.copy(), move))
        if move.target is not None:
            notes[move.target] = 0
            for peer in tools.peers[move.target]:
                notes[peer] &= ~(1 << move.digits[0] - 1)
    if not found:
        return None
    _, notes, move = max(found, key=lambda each: each[0])
    return moment_of(board, solution, tuple(map(digits_of, notes)), move)


def _sort(move: Deduction, size: int) -> int:
    if move.technique == "hidden-single":
        return IN_BOX if move.bases[0] < size else IN_LINE
    return FULL_HOUSE if move.technique == "full-house" else NAKED


def _on_offer(notes: Sequence[int], table: Sequence[Sequence[int]]) -> float:
    """All the singles, each weighed by how readily people see it, as solving times are."""
    offer, fewest_blanks = 0.0, Counter[int]()
    for index, unit in enumerate(table):
        once = twice = 0
        blanks = [cell for cell in unit if notes[cell]]
        for cell in blanks:
            once, twice = once | notes[cell], twice | once & notes[cell]
            if notes[cell].bit_count() == 1:
                fewest_blanks[cell] = min(fewest_blanks[cell] or len(blanks), len(blanks))
        offer += (once & ~twice).bit_count() * (1 if index < len(unit) else SIGHT.in_line)
    fullness = (TYPICAL_BLANKS / blanks for blanks in fewest_blanks.values())
    return offer + sum(SIGHT.naked * each**SIGHT.naked_power for each in fullness)
