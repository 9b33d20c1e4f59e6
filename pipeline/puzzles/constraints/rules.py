"""The rules of any board that is a table of constraints."""

from abc import abstractmethod
from collections.abc import Iterator

from pipeline.locales import words_in
from pipeline.puzzles.cells import cell_list
from pipeline.puzzles.constraints.boards.checks import GOALS
from pipeline.puzzles.constraints.boards.identity import canonical
from pipeline.puzzles.constraints.table import Constraints
from pipeline.puzzles.family import Rules
from pipeline.puzzles.model import BLANK, Board, Solution
from pipeline.puzzles.units import Cells


class ConstraintRules(Rules):
    @staticmethod
    @abstractmethod
    def constraints_of(board: Board) -> Constraints: ...

    @abstractmethod
    def check_clues(self, board: Board) -> None:
        """Refuse a rectangle of whole numbers that is no board of this family."""

    def imbalance(self, board: Board) -> str:
        """A sentence, if the totals taken together show that there is no solution."""
        return ""

    def check(self, board: Board) -> None:
        super().check(board)
        self.check_clues(board)

    def checked(self, board: Board) -> Board:
        self.check(board)
        return board

    def solve(self, board: Board, limit: int) -> list[Solution]:
        from pipeline.puzzles.constraints.counter import solutions

        if self.imbalance(board):  # which a search would be slow to find
            return []
        return [tuple(each) for each in solutions(self.constraints_of(board), limit)]

    def identity(self, board: Board) -> str:
        return f"{board.family} {canonical(self.constraints_of(board))}"

    def clashes(self, board: Board) -> list[str]:
        found = [self.imbalance(board), *_clashes(board, self.constraints_of(board))]
        return list(dict.fromkeys(filter(None, found)))


def _clashes(board: Board, table: Constraints) -> Iterator[str]:
    values = board.cells

    def named(cells: Cells) -> str:
        return cell_list(board, cells, words_in())

    for cells in (*table.units, *(cage.cells for cage in table.cages if cage.distinct)):
        for digit in sorted({values[cell] for cell in cells} - {BLANK}):
            if len(holders := tuple(cell for cell in cells if values[cell] == digit)) > 1:
                yield f"{named(holders)} each hold {digit}."
    for cage in table.cages:
        held = [values[cell] for cell in cage.cells]
        if all(held) and not cage.is_made_by(held):
            yield f"What is given in {named(cage.cells)} must {GOALS[cage.op].format(cage.total)}."
    for lesser, greater in table.less:
        if (values[lesser] or 1) >= (values[greater] or table.top):
            yield f"{named((lesser,))} cannot be less than {named((greater,))}."
