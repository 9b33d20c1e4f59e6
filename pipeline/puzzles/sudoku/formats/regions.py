"""Tells a map of jigsaw regions from a puzzle or a solution."""

from collections import Counter
from collections.abc import Sequence
from math import isqrt


def is_map(cells: Sequence[str]) -> bool:
    """Its marks are about equally common, and repeat within rows. It may have a slip in it."""
    size = isqrt(len(cells))
    if not size or "." in cells or cells.count("0") > size + 2:
        return False
    marks = set(cells)
    if "" in marks or abs(len(marks) - size) > 1 or max(Counter(cells).values()) > size + 2:
        return False
    pairs = zip([*cells, *cells[size:]], [*cells[1:], "", *cells], strict=False)
    return sum(one == other for one, other in pairs) > 0.6 * len(cells)
