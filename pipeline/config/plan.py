"""A checked config: what the rest of the pipeline works from."""

import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from pipeline.config.sections import Round, Section
from pipeline.config.settings import Settings
from pipeline.config.source import Source
from pipeline.config.wording import Override
from pipeline.errors import InputError, Keys, PuzzlepressError, blaming
from pipeline.names import folded
from pipeline.themes import Theme

UNNAMED = "book"


@dataclass(frozen=True)
class Config:
    settings: Settings
    source: Source
    path: Path | None
    sections: tuple[Section, ...]
    week: Mapping[int, tuple[Section, ...]]  # a daily feed's puzzles, from Monday as 0
    notes: tuple[str, ...] = ()  # what the user should know about how it was read
    theme: Theme = field(default_factory=Theme)  # with the config's own changes
    overrides: tuple[Override, ...] = ()  # of the language's phrases
    # A class pack's. `sections` are then the first round's.
    rounds: Mapping[Round, tuple[Section, ...]] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return unicodedata.normalize("NFC", self.path.stem) if self.path else UNNAMED

    @property
    def day_sections(self) -> tuple[Section, ...]:
        return tuple(each for own in self.week.values() for each in own)

    @property
    def all_sections(self) -> tuple[Section, ...]:
        return (*self.sections, *self.day_sections)

    @property
    def class_weeks(self) -> list[int]:
        """Only 0, unless it is a term."""
        return list(dict.fromkeys(each.week for each in self.rounds))

    def of_round(self, own: Round) -> "Config":
        return replace(self, sections=self.rounds[own])

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    @property
    def edition(self) -> str:
        return folded(self.settings.edition or self.name)

    @property
    def reprint_of(self) -> str:
        return folded(self.settings.reprint_of or "")

    @property
    def series(self) -> str:
        return folded(self.settings.series or self.reprint_of or self.edition)

    @property
    def seed(self) -> str:
        return self.settings.seed or self.name

    def refuse(self, keys: Keys, cause: str, mend: str = "") -> InputError:
        return InputError(self.source.problem(keys, cause, mend))

    def note(self, keys: Keys, cause: str, mend: str = "") -> str:
        return str(self.source.problem(keys, cause, mend))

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

    @contextmanager
    def blaming(self, *keys: str | int) -> Iterator[None]:
        """Give errors that have no place the line of their own setting, or else of this one."""
        try:
            yield
        except PuzzlepressError as error:
            line = self.source.problem(error.about(*keys).setting or (), "").line
            with blaming(self.source.file, line):
                raise
