"""A published edition, read back from its ledger."""

from pipeline.errors import refuse
from pipeline.ledger.store import EDITION, PUZZLE, Ledger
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


def first_editions(ledger: Ledger) -> dict[str, str]:
    """For each edition, the one that it goes back to through `reprint_of`, or else itself."""
    heads = (line for line in ledger.lines if line.type == EDITION)
    parents = {line.edition: str(line.record.get("reprint_of", line.edition)) for line in heads}
    firsts = {}
    for name in parents:
        trail = [name]
        while (parent := parents.get(trail[-1], trail[-1])) not in trail:
            trail.append(parent)
        firsts[name] = min(trail[trail.index(parent) :])  # an edited ledger may go in a circle
    return firsts


def other_editions(ledger: Ledger, name: str) -> list[str]:
    """The other published editions of the same book."""
    firsts = first_editions(ledger)
    return [each for each, first in firsts.items() if first == firsts.get(name) and each != name]
