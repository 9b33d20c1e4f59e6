"""Adds the golden IDs that are missing: python -m tests.golden. It changes none that exist."""

import hashlib
import json
from collections import Counter

import pipeline
from pipeline.puzzles.ids import format_id, parse_id
from pipeline.puzzles.making import repeat_key
from pipeline.puzzles.model import Recipe
from pipeline.puzzles.registry import FAMILIES, KINDS
from tests.kinds import SAMPLE_KINDS
from tests.support import DATA

FOLDER = DATA / "golden"
FIRST = json.loads((DATA / "golden.json").read_text(encoding="utf-8"))
DIGESTS = {path.stem: json.loads(path.read_text()) for path in FOLDER.glob("*.json")}
MANY_SIZES = 20


def recipes():
    """Every level and every symmetry of each kind. Among many sizes, the levels take turns."""
    sizes = Counter((kind.family, kind.variant) for kind in KINDS.values())
    for kind in KINDS.values():
        levels, (usual, *others) = sorted(kind.levels), kind.symmetries
        if sizes[kind.family, kind.variant] > MANY_SIZES and kind.code not in SAMPLE_KINDS:
            levels = [levels[kind.size % len(levels)]]
        yield from (Recipe(kind, level, usual) for level in levels)
        yield from (Recipe(kind, 2, symmetry) for symmetry in others)


def missing():
    ids = [*FIRST["ids"], *(each for family in DIGESTS.values() for each in family)]
    covered = {parse_id(each)[0]._replace(material=None) for each in ids}
    return [each for each in recipes() if each not in covered]


def digest(puzzle):
    """Of the board, its solution and its key in a ledger."""
    family = FAMILIES[puzzle.board.family]
    record = family.codec.encode(puzzle.board)
    answer = family.codec.encode_solution(puzzle.board, puzzle.solution)
    text = json.dumps([record, answer, repeat_key(puzzle.board)], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


if __name__ == "__main__":
    for recipe in missing():
        puzzle = pipeline.puzzle_from_id(format_id(recipe, "gold"))
        entries = DIGESTS.setdefault(recipe.kind.family, {})
        entries[puzzle.id] = digest(puzzle)
        (FOLDER / f"{recipe.kind.family}.json").write_text(json.dumps(entries, indent=0) + "\n")
