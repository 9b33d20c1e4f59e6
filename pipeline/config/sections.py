"""Where each section's puzzles come from, and how they are set out."""

import datetime as dt
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pipeline.errors import Keys
from pipeline.puzzles.model import Board, Material, Puzzle, PuzzleRequest, Record
from pipeline.puzzles.registry import FAMILIES, family_of
from pipeline.symbols import can_take


class Import(NamedTuple):
    """A file of the user's own puzzles, and how to read it."""

    path: Path
    family: str
    extras: Record
    size: int | None = None
    ladder: str | None = None


class Annual(NamedTuple):
    """A run of a daily feed's issues."""

    config: Path
    first: dt.date
    through: dt.date
    name: str = ""  # of the only puzzles wanted
    keep_numbers: bool = False


class Round(NamedTuple):
    """One group's sheets of one week. A pack without groups or weeks has "" and 0 for them."""

    group: str
    week: int


@dataclass(frozen=True)
class Section:
    supply: PuzzleRequest | Import | Annual
    count: int | None  # None takes all that the supply has
    keys: Keys  # where it is in the config
    title: str = ""
    order: str = "rising"
    per_page: int | None = None
    solutions_per_page: int | None = None
    symbols: str | None = None
    lesson: bool = False
    name: str = ""  # among a day's puzzles

    @property
    def drill(self) -> str | None:
        """The technique that all its puzzles need."""
        return self.supply.requires if isinstance(self.supply, PuzzleRequest) else None

    @property
    def ladder(self) -> str | None:
        """The one that grades its puzzles, where the config tells."""
        if isinstance(self.supply, PuzzleRequest):
            recipe = self.supply.recipe
            return FAMILIES[recipe.kind.family].grader_for(recipe.level).ladder
        return self.supply.ladder if isinstance(self.supply, Import) else None

    @property
    def materials(self) -> tuple[Material, ...]:
        return self.supply.materials if isinstance(self.supply, PuzzleRequest) else ()

    def symbols_for(self, puzzle: Puzzle, earlier: str | None = None) -> str:
        return self.symbols_on(puzzle.board, earlier)

    def symbols_on(self, board: Board, earlier: str | None = None) -> str:
        """A default passes over the boards that cannot have it."""
        offered = family_of(board).drawing.symbol_sets(board.size)
        wanted = self.symbols or earlier or offered[0]
        return wanted if can_take(wanted, offered, board.size) else offered[0]
