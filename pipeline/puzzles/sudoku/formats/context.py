"""Corrects what a line seemed to be, by the lines around it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from pipeline.puzzles.sudoku.formats.lines import cells_of, without_words
from pipeline.puzzles.sudoku.formats.raw import Gap, Heading, Item, Row
from pipeline.puzzles.sudoku.variants.classic import SIZES

SECTION = re.compile(r"\[([A-Za-z][A-Za-z ]+)\]")
NOT_GIVENS = ("state", "solution", "pencilmarks", "pencil marks")


def givens_only(items: list[Item]) -> Iterator[Item]:
    """A section such as [State] has as many lines as the puzzle before it, and no more."""
    givens = to_skip = 0
    for item in items:
        section = SECTION.fullmatch(item.text.strip()) if isinstance(item, Heading) else None
        if section and section[1].lower() in NOT_GIVENS:
            to_skip = givens
        elif section:
            givens = to_skip = 0
        elif not isinstance(item, Heading | Gap) and not (
            isinstance(item, Row) and item.maybe_rule
        ):
            if to_skip:
                to_skip -= 1
                continue
            givens += 1
        yield item


def with_hidden_grids(items: list[Item]) -> Iterator[Item]:
    """Enough lines of one length are a grid, even where each alone would pass for words."""
    for is_text, group in groupby(items, lambda item: isinstance(item, Row | Heading | Gap)):
        run = list(group)
        if is_text and any(isinstance(item, Heading) for item in run):
            lines = [item for item in run if isinstance(item, Row | Heading)]
            rows = [*_hidden_rows(lines, without_words), *_hidden_rows(lines, cells_of)]
            hidden = {row.line: row for row in rows}
            run = [hidden.get(item.line, item) for item in run]
        yield from run


def _hidden_rows(lines: list[Row | Heading], split: Callable[[str], list[str]]) -> Iterator[Row]:
    rows = (x if isinstance(x, Row) else Row(x.line, split(x.text), x.text) for x in lines)
    for width, group in groupby(rows, lambda row: len(row.cells)):
        block = list(group)
        marks = Counter(cell for row in block for cell in row.cells)
        is_grid = len(block) % width == 0 if width in SIZES else False
        if is_grid and len(marks) <= 2 * width + 1 and len({row.text for row in block}) > 1:
            yield from block
