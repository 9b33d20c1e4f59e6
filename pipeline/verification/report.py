"""What verification found."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pipeline.errors import counted


class Fault(NamedTuple):
    """`check` names the kind of fault. Page 0 is the file as a whole."""

    check: str
    message: str
    file: str
    page: int = 0
    puzzle: str = ""

    def __str__(self) -> str:
        where = [self.file, f"page {self.page}" if self.page else "", self.puzzle]
        return f"{', '.join(filter(None, where))}: {self.message}"


@dataclass
class Report:
    pages: int
    puzzles: int
    checks: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def summary(self) -> str:
        found = counted(len(self.faults), "fault") if self.faults else "no faults"
        read = f"{counted(self.puzzles, 'puzzle')} on {counted(self.pages, 'page')}"
        return f"{read} {'was' if self.puzzles == 1 else 'were'} read back: {found}."


Finding = tuple[str, str]  # the check, and what is wrong
