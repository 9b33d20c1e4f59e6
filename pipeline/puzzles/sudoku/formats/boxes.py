"""The shape of a grid's boxes, as its bars, rules and spaces draw them."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate

from pipeline.errors import refuse
from pipeline.puzzles.model import Record
from pipeline.puzzles.sudoku.formats.raw import Row
from pipeline.puzzles.units import box_shape

SETTING = re.compile(r"\bboxes\s*[=:]?\s*(\d)\s*[x×]\s*(\d)\b", re.IGNORECASE)
CELL = re.compile(r"-1\b|[^\s,;|!+\"'\[\]{}()]")
NUMBER = re.compile(r"[^\s,;|!+\"'\[\]{}()]+")
PARTINGS = (re.compile(r"[|!]"), re.compile(r"\s{2,}"), re.compile(r"\s"))  # the clearest first


def drawn(rows: Sequence[Row], breaks: Collection[int]) -> Record:
    """`breaks` are the rows that have a rule or an empty line above them."""
    size = len(rows)
    partings = Counter(_partings(row, size) for row in rows)
    usual, count = partings.most_common(1)[0]
    if count <= size / 2 and sum("|" in row.text for row in rows) > size / 2:
        cause = "The bars of this grid do not line up, as if they drew the walls of a jigsaw."
        raise refuse(cause, "Remove them. For a jigsaw, add a grid of letters for its regions.")
    width = _step(usual, size) if count > size / 2 else 0
    height = _step(sorted(set(breaks) - {0, size}), size)
    sides = box_shape(size)
    if width and height and width * height != size and sides[0] != sides[1]:
        cause = f"This grid is drawn with boxes of {height} rows by {width}, which cannot be."
        raise refuse(cause, f"Draw boxes of {size} cells.")
    if width in sides or height in sides:
        width = width if width in sides else size // height
        return {"boxes": f"{size // width}x{width}"}
    return {}


def _partings(row: Row, size: int) -> tuple[int, ...]:
    """After how many cells each parting comes, by the first sort that is not after every cell."""
    for parting in PARTINGS:
        if len(parts := parting.split(row.text)) == 1:
            continue
        for cell in (CELL, NUMBER):
            ends = set(accumulate(len(cell.findall(part)) for part in parts))
            if max(ends) == size and 0 < len(ends - {0, size}) < size - 1:
                return tuple(sorted(ends - {0, size}))
    return ()


def _step(partings: Sequence[int], size: int) -> int:
    """The side of a box, if the partings are evenly spread."""
    is_even = partings and list(partings) == list(range(partings[0], size, partings[0]))
    return partings[0] if is_even and partings[0] > 1 and size % partings[0] == 0 else 0
