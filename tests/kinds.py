"""The kinds that stand for all of them, in tests that are too slow to take each."""

import pipeline
from pipeline.puzzles.registry import KINDS

FEW_SIZES = 5


def first_of(kind, level):
    wanted = {"puzzle": kind.family, "variant": kind.variant, "seed": "golden", "jobs": 1}
    return next(pipeline.generate(kind.size, level, 1, **wanted))


def easiest(kind):
    return first_of(kind, min(kind.levels))


def is_sample(kind):
    """Of a variant with many sizes, only the smallest and the largest."""
    sort = (kind.family, kind.variant)
    sizes = [each.size for each in KINDS.values() if (each.family, each.variant) == sort]
    return len(sizes) <= FEW_SIZES or kind.size in (min(sizes), max(sizes))


SAMPLE_KINDS = {code: kind for code, kind in KINDS.items() if is_sample(kind)}
