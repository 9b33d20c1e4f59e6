"""The part of a family that solves as a person does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from pipeline.errors import refuse
from pipeline.locales import Words
from pipeline.puzzles.model import (
    PATTERNS,
    THREE_LEVELS,
    Board,
    DrawingOptions,
    Grade,
    Kind,
    Recipe,
    Solution,
    Step,
)


class Grader(ABC):
    """One ladder of techniques. A released one never changes: a new technique needs a new one."""

    ladder = PATTERNS
    techniques: Mapping[str, int]  # simplest first, each with the level that adds it
    always_finishes = False  # whether `explain` goes on, by trial, where the techniques stop
    showcases: Mapping[str, str] = MappingProxyType({})  # IDs for techniques that are rarely met
    phrasebooks: tuple[str, ...] = ()  # tables of phrases for what the family's own lacks

    @abstractmethod
    def grade(self, board: Board, solution: Solution) -> Grade: ...

    @abstractmethod
    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterable[Step]:
        """The solve, as far as the techniques reach.

        Steps may come as they are asked for, until this thread solves another board.
        """

    def explain(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        return list(self.steps(board, solution, words, options))

    def level_names(self, board: Board) -> Mapping[int, str]:
        return THREE_LEVELS

    def check_drill(self, recipe: Recipe, technique: str) -> None:
        """Refuse a technique that puzzles of this recipe cannot be made to need."""
        cause = f"A {recipe.kind.family} puzzle cannot require a technique."
        raise refuse(cause, "Remove 'requires'.")

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        """Do the level's other techniques fail without this one?"""
        return False

    def has_minutes(self, kind: Kind) -> bool:
        return False
