"""The part of a family that proves a puzzle."""

from abc import ABC, abstractmethod

from pipeline.errors import described, refuse
from pipeline.locales import words_in
from pipeline.puzzles.cells import cell_list, spelled_out
from pipeline.puzzles.model import Board, Solution

MAX_CELLS = 10_000  # of any family's board
MAX_VALUE = 1_000_000_000  # in a cell, of either sign


class Rules(ABC):
    """What counts as a solution and as a repeat. It shares no code with the grader."""

    @abstractmethod
    def solve(self, board: Board, limit: int) -> list[Solution]:
        """Up to `limit` solutions in a fixed order, by search alone."""

    def check(self, board: Board) -> None:
        """Refuse a board that the family's other parts could not take. Its numbers are ints."""
        count, mend = len(board.cells), "Make the board with parse_board."
        for name, kind in (("variant", str), ("regions", str), ("clues", tuple)):
            if not isinstance(value := getattr(board, name), kind):
                raise refuse(f"A board's {name} cannot be {described(value)}.", mend)
        for name, number in (("size", board.size), ("columns", board.columns), ("cells", count)):
            if not 1 <= number <= MAX_CELLS:
                cause = (
                    f"A board's {name} must come to 1 to {MAX_CELLS:,}, not {described(number)}."
                )
                raise refuse(cause, mend)
        if count % board.columns:
            raise refuse(f"This board's {count} cells do not make rows of {board.columns}.", mend)
        if len(board.regions) not in (0, count):
            cause = f"This board has {count} cells, but regions for {len(board.regions)}."
            raise refuse(cause, "Give one letter for each cell's region.")
        for number in (min(board.cells), max(board.cells), board.gap):
            if abs(number) > MAX_VALUE:
                raise refuse(f"A board cannot hold {described(number)}.", mend)

    def check_solution(self, board: Board, solution: Solution) -> None:
        """Refuse what does not solve a board that has passed `check`."""
        if tuple(solution) not in map(tuple, self.solve(board, 2)):
            cause = "This puzzle's solution is not the one that its board has."
            raise refuse(cause, "Use solve(board).solutions[0].")

    def identity(self, board: Board) -> int | str:
        """Equal for puzzles that a reader would call repeats. Frozen: ledgers store its hash."""
        return spelled_out(board)

    def clashes(self, board: Board) -> list[str]:
        """Sentences on givens that already break the rules."""
        return []

    def difference(self, one: Solution, other: Solution) -> list[int]:
        """The cells in which two solutions differ."""
        return [cell for cell, value in enumerate(one) if value != other[cell]]

    def where_apart(self, board: Board, one: Solution, other: Solution) -> str:
        """The same, as words to follow 'differ at'."""
        return cell_list(board, self.difference(one, other), words_in())
