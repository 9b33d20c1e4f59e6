"""Phrases that the messages about published work share."""

import os
import shlex
from collections.abc import Iterable

from pipeline.errors import listed
from pipeline.ledger.repeats import runs

MAX_RUNS = 8


def numbers_text(numbers: Iterable[int], noun: str = "puzzle") -> str:
    """Like 'puzzle 3', or 'puzzles 1-40 and 52'."""
    distinct = set(numbers)
    spans = runs(distinct)
    if len(spans) > MAX_RUNS:
        return f"{noun}s {', '.join(spans[:MAX_RUNS])} and others ({len(distinct):,} in all)"
    return f"{noun}{'s' * (len(distinct) > 1)} {listed(spans, 'and')}"


def command(*words: object) -> str:
    """Ready to paste, also where a path has spaces."""
    texts = [str(word) for word in words]
    if os.name == "nt":
        return " ".join(["puzzlepress", *(f'"{text}"' if " " in text else text for text in texts)])
    return shlex.join(["puzzlepress", *texts])
