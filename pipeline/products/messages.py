"""Phrases that the messages about published work share."""

import os
import shlex
from collections.abc import Iterable, Sequence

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


def first_few(names: Sequence[str], most: int, rest: str = "more") -> str:
    """Like 'a, b and 3 more'."""
    more = len(names) - most
    return listed([*names[:most], *[f"{more:,} {rest}"] * (more > 0)], "and")


def command(*words: object) -> str:
    """Ready to paste, also where a path has spaces."""
    texts = [str(word) for word in words]
    if os.name == "nt":
        return " ".join(["puzzlepress", *(f'"{text}"' if " " in text else text for text in texts)])
    return shlex.join(["puzzlepress", *texts])
