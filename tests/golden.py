"""Writes a family's golden IDs: python -m tests.golden FAMILY. Never for a released family."""

import hashlib
import json
import sys
from itertools import starmap

from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.registry import FAMILIES
from tests.kinds import SAMPLE_KINDS, first_of
from tests.support import DATA

FOLDER = DATA / "golden"


def sorts(family):
    """Every level of the sample kinds, and of the other kinds a level each, in turn."""
    for kind in FAMILIES[family].maker.kinds:
        levels = sorted(kind.levels)
        for level in levels if kind.code in SAMPLE_KINDS else [levels[kind.size % len(levels)]]:
            yield kind, level


def digest(puzzle):
    """Of the board, its solution and its key in a ledger."""
    family = FAMILIES[puzzle.board.family]
    record = family.codec.encode(puzzle.board)
    answer = family.codec.encode_solution(puzzle.board, puzzle.solution)
    text = json.dumps([record, answer, repeat_key(puzzle.board)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


if __name__ == "__main__":
    name = sys.argv[1].replace("_", "-")
    entries = {puzzle.id: digest(puzzle) for puzzle in starmap(first_of, sorts(name))}
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / f"{name}.json").write_text(json.dumps(entries, indent=0) + "\n")
