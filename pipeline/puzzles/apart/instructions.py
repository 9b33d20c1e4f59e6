"""How to play Apart."""

from collections.abc import Iterator, Sequence

from pipeline.locales import Words
from pipeline.puzzles.apart.table import touching
from pipeline.puzzles.cells import real_cells
from pipeline.puzzles.family import Wording
from pipeline.puzzles.masks import members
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


class ApartWording(Wording):
    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        gaps = [
            words("apart.rules_gap", size=board.size, gap=board.gap, allowed=1 + board.gap)
            for board in boards
        ]
        return Instructions(
            words("apart.name"), (words.sentences(words("apart.rules"), *gaps), words("rules.one"))
        )

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        usual = super().worked_rules(boards, sample, first, words, options)
        place = WorkedRule(words("rules.puzzle"), words("apart.worked.place"), sample.board)
        rules = (*_neighbour_rules(sample.board, words), place, *usual.rules)
        return WorkedRules(usual.title, words("apart.worked.aim"), rules)

    def label(self, board: Board, words: Words) -> str:
        return words("apart.label", gap=board.gap)


def _neighbour_rules(board: Board, words: Words) -> Iterator[WorkedRule]:
    """On an empty board: a cell's neighbours, a pair that may touch, and a pair that may not."""
    near = touching(board)
    cell = max(real_cells(board), key=lambda each: near[each].bit_count())
    others = tuple(members(near[cell]))

    def rule(name: str, numbers: dict[int, int], marks: Marks, high: int = 0) -> WorkedRule:
        cells = tuple(numbers.get(at, min(value, BLANK)) for at, value in enumerate(board.cells))
        text = words(f"apart.worked.{name}", gap=board.gap, low=1, high=high)
        # Drawn as an answer, a board has no numbers under it.
        shown = board._replace(cells=cells)
        return WorkedRule(words(f"apart.heading.{name}"), text, shown, marks, cells)

    yield rule("touch", {cell: 1}, Marks(others, (cell,)))
    if not others:
        return
    beside, high = cell + 1 if cell + 1 in others else others[0], 1 + board.gap
    yield rule("allowed", {cell: 1, beside: high}, Marks((cell, beside), verdict=True), high)
    if board.gap > 1:
        pair = Marks((cell, others[-1]), verdict=False)
        yield rule("refused", {cell: 1, others[-1]: board.gap}, pair, board.gap)
