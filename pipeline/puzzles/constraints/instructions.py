"""How to play a family of cages, sums or signs. Each rule is shown on a board made for it."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from pipeline.locales import Words
from pipeline.puzzles.family import Wording
from pipeline.puzzles.model import (
    BLANK,
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Step,
    WorkedRule,
    WorkedRules,
)

SIDE = 4
SQUARE = (1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)  # a Latin square, and a sudoku
EMPTY = (BLANK,) * len(SQUARE)
ROW = (4, 5, 6, 7)


class ConstraintWording(Wording):
    names_digits = True  # since they depend on the size

    @abstractmethod
    def shown_rules(self, sample: Puzzle, words: Words) -> Iterable[WorkedRule]: ...

    def stem(self, board: Board) -> str:
        """Of the keys of its name, title, label, rules and aim."""
        return board.family

    def title(self, board: Board, words: Words) -> str:
        size = f"{board.rows}×{board.columns}"
        return words(f"{self.stem(board)}.title", size=size)

    def label(self, board: Board, words: Words) -> str:
        return words(f"{self.stem(board)}.label")

    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        stem = self.stem(boards[0])
        rules = words.sentences(words(f"{stem}.rules"), self._digits(boards, words))
        return Instructions(words(f"{stem}.name"), (rules, words("rules.one")))

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        usual = super().worked_rules(boards, sample, first, words, options)
        step, end = usual.rules
        if end.board.clues:  # which a small answer would leave out
            end = end._replace(board=end.board._replace(cells=sample.solution), solution=None)
        aim = words.sentences(words(f"{self.stem(boards[0])}.aim"), self._digits(boards, words))
        return WorkedRules(usual.title, aim, (*self.shown_rules(sample, words), step, end))

    def _digits(self, boards: Sequence[Board], words: Words) -> str:
        first, *others = boards
        key = f"{first.family}.{'spans' if others else 'span'}"
        return words(key, size=first.size) if self.names_digits else ""


def shown(
    name: str, board: Board, values: dict[int, int], words: Words, verdict: bool | None = None
) -> WorkedRule:
    """The rule `FAMILY.worked.NAME`, with these values on the board and their cells marked."""
    cells = tuple(values.get(cell, value) for cell, value in enumerate(board.cells))
    heading, text = (words(f"{board.family}.{part}.{name}") for part in ("heading", "worked"))
    marks = Marks(area=tuple(values), verdict=verdict)
    return WorkedRule(heading, text, board._replace(cells=cells), marks)


def solved(*cells: int) -> dict[int, int]:
    return {cell: SQUARE[cell] for cell in cells}
