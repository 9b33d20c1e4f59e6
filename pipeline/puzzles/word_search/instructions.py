"""A word search's rules, in words and in pictures."""

from collections.abc import Sequence
from contextlib import suppress

from pipeline.errors import InputError
from pipeline.locales import Words
from pipeline.puzzles.family import Wording
from pipeline.puzzles.model import (
    Board,
    DrawingOptions,
    Instructions,
    Marks,
    Puzzle,
    Recipe,
    Step,
    WorkedRule,
    WorkedRules,
)
from pipeline.puzzles.word_search.generator import WordSearchMaker
from pipeline.puzzles.word_search.model import NAME, direction_of, list_of
from pipeline.puzzles.word_search.rules import sightings

TOP_LEVEL = 3


def _level(boards: Sequence[Board]) -> int:
    found = ((board, place) for board in boards for own in sightings(board) for place in own)
    return max((direction_of(b.columns, *place).level for b, place in found), default=TOP_LEVEL)


class WordSearchWording(Wording):
    def own_title(self, board: Board) -> str:
        return list_of(board).title

    def prompts(self, board: Board, words: Words, options: DrawingOptions) -> tuple[str, ...]:
        return (words(f"{NAME}.message"),) if list_of(board).message else ()

    def instructions(
        self, boards: Sequence[Board], words: Words, options: DrawingOptions
    ) -> Instructions:
        rule = words(f"{NAME}.rules", directions=words(f"{NAME}.directions.{_level(boards)}"))
        return Instructions(words(f"{NAME}.name"), (rule, words(f"{NAME}.rules_more")))

    def worked_rules(
        self,
        boards: Sequence[Board],
        sample: Puzzle,
        first: Step,
        words: Words,
        options: DrawingOptions,
    ) -> WorkedRules:
        """The answer's words run in the directions of the book's hardest puzzles."""
        level, board, solution = _level(boards), sample.board, sample.solution
        maker = WordSearchMaker()
        for kind in (each for each in maker.kinds if each.size == board.size and level > 1):
            with suppress(InputError):
                recipe = Recipe(kind, level, kind.symmetries[0], list_of(board).material)
                board, solution = maker.make(recipe, level)
        find, ways = (words(f"{NAME}.heading.{name}") for name in ("find", "directions"))
        rules = (
            WorkedRule(find, words(f"{NAME}.worked.find"), sample.board, Marks.of(first)),
            WorkedRule(ways, words(f"{NAME}.directions.{level}"), board, solution=solution),
        )
        return WorkedRules(words(f"{NAME}.name"), words(f"{NAME}.worked.aim"), rules)
