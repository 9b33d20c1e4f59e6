"""What the parts of one config share while they are checked."""

from collections import Counter
from pathlib import Path

from pipeline.config.materials import Materials
from pipeline.config.settings import Settings
from pipeline.config.source import Source
from pipeline.errors import Keys, Problem
from pipeline.puzzles.model import Recipe


class Context:
    """`faulty` has the keys of the settings that were set aside, whose problems are listed."""

    def __init__(self, settings: Settings, source: Source, folder: Path, faulty: set[Keys]) -> None:
        self.settings, self.source, self.folder, self.faulty = settings, source, folder, faulty
        self.problems: list[Problem] = []
        self.wanted: Counter[Recipe] = Counter()
        self.materials = Materials(source, folder, settings.language)

    def afresh(self) -> "Context":
        """With nothing used yet, and the same list of problems."""
        other = Context(self.settings, self.source, self.folder, self.faulty)
        other.problems = self.problems
        return other

    def has_fault(self, *holders: Keys) -> bool:
        return any(keys[: len(holder)] == holder for keys in self.faulty for holder in holders)

    def report(self, keys: Keys, cause: str, mend: str) -> None:
        self.problems.append(self.source.problem(keys, cause, mend))
