"""A published edition, read back from its ledger."""

from pipeline.errors import refuse
from pipeline.ledger.store import PUZZLE, Ledger
from pipeline.puzzles.model import Puzzle


def edition_puzzles(ledger: Ledger, name: str) -> list[list[Puzzle]]:
    """Each section's puzzles, in order and proved again."""
    head = ledger.of(name)[0]
    sections: list[list[Puzzle]] = [[] for _ in head.record["sections"]]
    for number, line in enumerate(ledger.of(name, PUZZLE), 1):
        if line.number != number or line.record["section"] not in range(len(sections)):
            raise refuse(
                f"Puzzle {number} of this edition is missing or misplaced.",
                "Restore the ledger.",
                ledger.path,
                line.position,
            )
        sections[line.record["section"]].append(ledger.puzzle(line))
    if not all(sections):
        raise refuse(
            "This edition has lost puzzles.", "Restore the ledger.", ledger.path, head.position
        )
    return sections
