"""A checked config: what the rest of the pipeline works from."""

import datetime as dt
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pipeline.config.settings import Settings
from pipeline.config.source import Keys, Source
from pipeline.errors import InputError, blaming
from pipeline.names import folded
from pipeline.puzzles.model import Puzzle, PuzzleRequest, Record
from pipeline.puzzles.registry import family_of

UNNAMED = "book"


class Import(NamedTuple):
    """A file of the user's own puzzles, and how to read it."""

    path: Path
    family: str
    extras: Record
    size: int | None = None


class Annual(NamedTuple):
    """A run of a daily feed's issues."""

    config: Path
    first: dt.date
    through: dt.date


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

    def symbols_for(self, puzzle: Puzzle, earlier: str | None = None) -> str:
        """A default passes over the boards that cannot have it."""
        offered = family_of(puzzle.board).drawing.symbol_sets(puzzle.board.size)
        return next((each for each in offered if each == (self.symbols or earlier)), offered[0])


@dataclass(frozen=True)
class Config:
    settings: Settings
    source: Source
    path: Path | None
    sections: tuple[Section, ...]
    week: Mapping[int, Section]  # a daily feed's puzzles, from Monday as 0

    @property
    def name(self) -> str:
        return unicodedata.normalize("NFC", self.path.stem) if self.path else UNNAMED

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    @property
    def edition(self) -> str:
        return folded(self.settings.edition or self.name)

    @property
    def series(self) -> str:
        return folded(self.settings.series or self.edition)

    @property
    def seed(self) -> str:
        return self.settings.seed or self.name

    def refuse(self, keys: Keys, cause: str, mend: str = "") -> InputError:
        return InputError(self.source.problem(keys, cause, mend))

    def check_each(self, texts: Mapping[Keys, str], check: Callable[[str], object]) -> None:
        """Check several settings, and report every one that fails."""
        problems = []
        for keys, text in texts.items():
            try:
                check(text)
            except InputError as error:
                problems.append(self.source.problem(keys, *error.problems[0][:2]))
        if problems:
            raise InputError(*problems)

    def blaming(self, *keys: str | int) -> AbstractContextManager[None]:
        """Give errors that have no place of their own the line of this setting."""
        return blaming(self.source.file, self.source.problem(keys, "").line)
