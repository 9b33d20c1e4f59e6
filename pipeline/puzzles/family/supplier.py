"""The part of a family that makes its puzzles' material from the user's lists."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from pipeline.errors import Problem
from pipeline.puzzles.model import Board, Material, Recipe


class Form(Enum):
    """What an option holds that goes to a `Supplier`."""

    TEXT = auto()
    LISTS = auto()  # a name, a list, or a file of lists


class Typed(NamedTuple):
    """A text, and where the user wrote it."""

    text: str
    file: str = ""
    line: int = 0

    def problem(self, cause: str, mend: str = "") -> Problem:
        return Problem(cause, mend, self.file, self.line)


class TitledList(NamedTuple):
    title: Typed  # its text may be empty
    entries: tuple[Typed, ...]
    is_name: bool = False  # its one entry stood alone in a setting, and so may name a list


class Demand(NamedTuple):
    """What a section or a weekday asks for."""

    recipe: Recipe
    given: Mapping[str, tuple[TitledList, ...]]  # the options that are set
    wanted: int | None = None  # how many puzzles, if that is set
    first: int = 0  # how many puzzles earlier sections have had from the same lists
    is_endless: bool = False  # as a daily feed is
    language: str = "en"


class Stock(NamedTuple):
    materials: tuple[Material, ...]  # one for each puzzle, and then round again
    notes: tuple[Problem, ...] = ()
    lists: int = 0  # where each of the user's lists is one puzzle, how many there are


class Supplier(ABC):
    @abstractmethod
    def stock(self, demand: Demand) -> Stock:
        """Frozen: a seed's IDs depend on it."""

    def built_in_titles(self) -> Mapping[str, str]:
        """Of the lists that come with the family, by the names that a config gives them."""
        return {}

    @abstractmethod
    def known(self, digest: str) -> Material | None:
        """What comes with the family, and so is always at hand."""

    @abstractmethod
    def material_of(self, board: Board) -> Material:
        """From which the board's ID makes it again, unless the ID's digest is `known`."""

    @abstractmethod
    def excerpt(self, board: Board, level: int) -> Recipe:
        """For a small example in the board's own language."""
