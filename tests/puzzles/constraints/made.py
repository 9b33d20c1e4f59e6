"""Puzzles of the families of constraints, made once for all the tests of their generators."""

from functools import cache

from pipeline.puzzles.ids import parse_id
from pipeline.puzzles.registry import FAMILIES

COUNTS = {"killer": 8, "calcudoku": 5, "futoshiki": 5, "samurai": 3, "kakuro": 1}
KAKURO_SORTS = ["ka7-1", "ka7-2", "ka7-3", "ka8-3", "ka9-2", "ka10-3", "ka11-1", "ka13-2"]


def sorts_of(family):
    """Like k9-2: every kind and level, but for the kakuro, which are slow to make."""
    if family == "kakuro":
        return KAKURO_SORTS
    return [
        f"{kind.code}-{level}" for kind in FAMILIES[family].maker.kinds for level in kind.levels
    ]


def recipe_of(sort):
    return parse_id(f"{sort}-a")[0]


def make(sort, key):
    recipe = recipe_of(sort)
    return FAMILIES[recipe.kind.family].maker.make(recipe, key)


@cache
def made(sort):
    """A few boards, each with its solution."""
    return [make(sort, key) for key in range(COUNTS[recipe_of(sort).kind.family])]
