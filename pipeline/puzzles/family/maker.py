"""The part of a family that lists its kinds and generates them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from pipeline.errors import InputError, refuse
from pipeline.puzzles.model import Board, Kind, Recipe, Record, Solution


class Maker(ABC):
    kinds: tuple[Kind, ...]  # the first is the default

    @abstractmethod
    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        """The puzzle for a 64-bit key. Frozen: IDs depend on it."""

    @abstractmethod
    def blank(self, kind: Kind) -> Board:
        """A kind's shape with nothing on it, to measure and name before any puzzle is made."""

    def teaching_kind(self, kind: Kind) -> Kind:
        """The kind that a rules page works, for a book of this one."""
        return kind

    def population(self, recipe: Recipe) -> int | None:
        """How many different puzzles exist, where that is few enough to matter."""
        return None

    def milliseconds(self, recipe: Recipe) -> float:
        """Roughly what a puzzle takes to make: a fixed figure that paces a search by minutes."""
        return 10

    def suits(self, board: Board, options: Record) -> bool:
        """Does a made board meet the family's options? They choose among IDs, and change none."""
        return True


def usual_first(sizes: Iterable[int], usual: int) -> list[int]:
    """The order for a family's kinds, of which the first is the default."""
    return sorted(sizes, key=lambda size: size != usual)


def out_of_attempts(what: str, attempts: int, mend: str = "Choose another level.") -> InputError:
    return refuse(f"No {what} turned up in {attempts:,} attempts.", mend)
