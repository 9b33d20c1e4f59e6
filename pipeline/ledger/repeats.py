"""Puzzles that a ledger holds twice by accident, as a merge or an adoption can leave them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from pipeline.ledger.edition import first_editions
from pipeline.ledger.store import ISSUE, OUTSIDE, PUZZLE, Ledger, Line


class Repeat(NamedTuple):
    """These puzzles of one edition are also in another, or earlier in the same."""

    type: str
    edition: str
    numbers: list[int]
    of: str


def find_repeats(ledger: Ledger) -> list[Repeat]:
    """Annuals and reprints repeat on purpose. A book is blamed first, since it can be mended."""
    lines = [line for line in ledger.lines if line.type in (PUZZLE, ISSUE, OUTSIDE)]
    counts = Counter(line.key for line in lines)
    sharing: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        if counts[line.key] > 1:
            sharing[line.key].append(line)
    firsts = first_editions(ledger) if sharing else {}
    found: dict[tuple[str, str, str], list[int]] = defaultdict(list)
    for group in sharing.values():
        annuals = [line for line in group if line.type == PUZZLE and "date" in line.record]
        fixed = [line for line in group if line.type != PUZZLE]
        if not any(line.type == ISSUE for line in fixed):
            fixed += annuals[:1]  # it stands for a feed that has another ledger
        first, *rest = fixed + [each for each in group if each not in (*fixed, *annuals)]
        for line in rest:
            places = {(firsts.get(x.edition, x.edition), x.number, x.name) for x in (first, line)}
            if len(places) > 1:
                found[line.type, line.edition, first.edition].append(line.number)
    return [Repeat(kind, name, sorted(numbers), of) for (kind, name, of), numbers in found.items()]


def runs(numbers: Iterable[int]) -> list[str]:
    """Numbers as `replace` takes them, such as 1-40 and 52."""
    steps = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in steps)
    return [f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans]
