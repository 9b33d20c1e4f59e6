"""Typed grids whose blanks are spaces, so that a digit's place on its line gives its column."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from math import gcd

from pipeline.puzzles.sudoku.formats.raw import Gap, Row
from pipeline.puzzles.sudoku.variants.classic import SIZES

CLUE = re.compile(r"[1-9A-G]")
CLUES_AND_BARS = re.compile(r"[1-9A-G |]*")
BAR = re.compile(r"\|")
SPACE_FOR_BLANK = re.compile(r"^ |\S {2,}\S|\w \w\w|\w\w \w")
FEWEST_ROWS = 3


def is_spaced(rows: Sequence[Row]) -> bool:
    """No blank is marked, and most rows are short of any one size."""
    rows = [row for row in rows if row.cells and not row.maybe_rule]
    if len(rows) < FEWEST_ROWS or not all(CLUES_AND_BARS.fullmatch(row.text) for row in rows):
        return False
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    is_full = width in SIZES and len(rows) <= width + 1 and count >= max(width, len(rows)) - 1
    is_stack = width in SIZES and count == len(rows) and not count % width
    return not (is_full or is_stack) and any(SPACE_FOR_BLANK.search(row.text) for row in rows)


def as_table(run: Sequence[Row | Gap]) -> list[Row]:
    """Without bars an empty line may be a row of blanks, so it becomes one."""
    rows = [item for item in run if isinstance(item, Row) and not item.maybe_rule]
    places = sorted({clue.start() for row in rows for clue in CLUE.finditer(row.text)})
    bars = sorted({bar.start() for row in rows for bar in BAR.finditer(row.text)})
    if bars:
        columns = _between_bars(places, bars)
    else:
        pitch = reduce(gcd, (after - before for before, after in pairwise(places)), 0) or 1
        columns = list(range(places[0] % pitch, max(len(row.text) for row in rows), pitch))
        has_wider_gaps = len(places) in SIZES and _is_grouped(places)
        columns = places if has_wider_gaps else columns
        texts = {row.line: row for row in rows}
        lines = (item.line for item in run if isinstance(item, Gap) and not item.is_rule)
        if len(rows) not in SIZES or len(rows) != len(columns):
            texts |= {line: Row(line, [], "") for line in lines}
        rows = [texts[line] for line in sorted(texts)]
    return [row._replace(fields=[row.text[at : at + 1].strip() for at in columns]) for row in rows]


def _is_grouped(places: list[int]) -> bool:
    """Every box has the same steps in it, and a wider one after it."""
    steps = [after - before for before, after in pairwise(places)]
    box = steps.index(max(steps)) + 1
    pattern = ([min(steps)] * (box - 1) + [max(steps)]) * (len(places) // box)
    return box > 1 and steps == pattern[:-1]


def _between_bars(places: list[int], bars: list[int]) -> list[int]:
    """A column with no digit in it shows in the other boxes, which are laid out alike."""
    periods = {after - before for before, after in pairwise(bars)}
    if len(places) in SIZES or len(periods) != 1:
        return places
    period = periods.pop()
    offsets = sorted({(place - bars[0]) % period for place in places})
    first, last = ((place - bars[0]) // period for place in (places[0], places[-1]))
    starts = (bars[0] + box * period for box in range(first, last + 1))
    return [max(0, start + offset) for start in starts for offset in offsets]
