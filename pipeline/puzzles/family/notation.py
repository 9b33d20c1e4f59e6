"""The part of a family that reads and writes boards as people and other programs do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

from pipeline.errors import Problem
from pipeline.puzzles.model import Board, Found, Puzzle, Record, Solution

Writer = Callable[[Iterable[Puzzle]], Iterator[str]]


class Notation(ABC):
    writers: Mapping[str, Writer] = MappingProxyType({})  # by the name of the format

    @abstractmethod
    def read(self, text: str, told: Record) -> Iterator[Found | Problem]:
        """The boards in a file. `told` has the variant and the options that the user gave."""

    @abstractmethod
    def as_line(self, board: Board) -> str:
        """The puzzle on one line that reads back in."""

    @abstractmethod
    def as_text(self, board: Board, solution: Solution | None = None) -> str:
        """A grid to look at."""

    def preamble(self, board: Board) -> str:
        """The lines that must come before `as_text` for it to read back in."""
        return ""

    def adapt(self, foreign: Record) -> Record | None:
        """Another program's JSON object or table row as a record, if it is of this family.

        Where it names no family or variant, it comes with those that the user gave.
        """
        return None

    def owns(self, record: Record) -> bool:
        """Do the keys of a record that names no family show that it is of this one?"""
        return False

    def from_game_id(self, settings: str, parts: Sequence[str]) -> Board | None:
        """One of Simon Tatham's IDs, cut at its colon and commas, if it is of this family."""
        return None

    def variant_named(self, heading: str) -> str | None:
        """For a heading that names this family: the variant that it names too, or else ""."""
        return None
