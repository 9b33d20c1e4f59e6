"""What a command that writes a ledger reports."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Change:
    """What was done to a ledger."""

    ledger: Path
    summary: str
    ids: list[str]
    notes: list[str] = field(default_factory=list)
    folders: list[Path] = field(default_factory=list)  # of daily issues that were written again
