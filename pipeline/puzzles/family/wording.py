"""The part of a family that gives its titles and tells its rules."""

from collections.abc import Sequence

from pipeline.locales import Words
from pipeline.puzzles.model import (
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Step,
    WorkedRule,
    WorkedRules,
)


class Wording:
    """Puts together the phrases in the family's `wording/` folder."""

    def title(self, board: Board, words: Words) -> str:
        """Of a kind, in a heading or a list."""
        return words(f"{board.family}.title", size=board.size)

    def own_title(self, board: Board) -> str:
        """Of this one puzzle, to stand over it."""
        return ""

    def label(self, board: Board, words: Words) -> str:
        """What a reader must be told beside the board."""
        return words(f"{board.family}.label")

    def game(self, board: Board) -> str:
        """Equal for the family's boards that share their rules on a rules page."""
        return board.variant

    def prompts(self, board: Board, words: Words, options: DrawingOptions) -> tuple[str, ...]:
        """A sentence to print over the grid, then those that others of its kind may have."""
        return ()

    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        """How to play these boards, which are of one variant."""
        name = boards[0].family
        return Instructions(words(f"{name}.name"), (words(f"{name}.rules"), words("rules.one")))

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        """The same, as pictures of a sample. By default its first step and its solution."""
        told, board = self.instructions(boards, words, options), sample.board
        step = WorkedRule(words("book.example"), first.text, board, Marks.of(first))
        end = WorkedRule(
            words("book.example_solved"), words("rules.finished"), board, solution=sample.solution
        )
        return WorkedRules(told.title, told.paragraphs[0], (step, end))

    def bearings(self, board: Board, words: Words) -> str:
        """How to find what steps name on this board, other than its rows and columns."""
        return ""
