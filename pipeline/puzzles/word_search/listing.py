"""Sets what goes under a grid: the list in columns, and the message.

A figure's shape must follow from its board alone, so widths are estimated, for wide capitals, and
every length is a share of the grid's width.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pipeline.figure import Box
from pipeline.puzzles.model import Board
from pipeline.puzzles.word_search.built_in import pictures_for
from pipeline.puzzles.word_search.letters import capitals, letters_of, unaccented
from pipeline.puzzles.word_search.model import WordList, list_of

# Lengths are in ems.
WIDTHS = {" .,'’:!": 0.3, "IΙІ-J": 0.42, "EFLPSTZ": 0.65, "MWЖШЩЮЫФМΜÆŒ": 1.02}
USUAL_WIDTH, FULL_WIDTH = 0.75, 1.0
FIRST_FULL_WIDTH = "\u2e80"
GRID_WIDTHS = (24, 42)  # a grid is twice its columns wide, within these
NARROWEST_GRID = 13  # for a list of one row
PICTURED_GRID, PICTURED_COLUMN = 27, 2.65  # the least width with pictures; and for each column
FILLED = 0.86  # of the width: the rest lets large print set the same columns larger
GAP, ABOVE = 0.9, 0.9
LEADING, CLOSE_LEADING = 1.5, 1.17
PICTURE, PICTURE_ROOM, PICTURE_LEADING = 2.0, 2.45, 2.35
BLANK, BLANK_LEADING = 1.25, 2.1  # for a letter of the message
LEAST_COLUMN = 7.4
BELOW = 0.35


class Listing(NamedTuple):
    ems: float  # the grid's width, in the list's usual type size
    rows: int
    widths: tuple[float, ...]  # of each column's longest word
    pictures: tuple[str, ...]
    blanks: tuple[tuple[int, ...], ...]  # for each line of the message, the length of its words

    @property
    def leading(self) -> float:
        return PICTURE_LEADING if self.pictures else LEADING

    @property
    def list_depth(self) -> float:
        return (ABOVE + self.rows * self.leading) / self.ems if self.rows else 0

    @property
    def depth(self) -> float:
        blanks = len(self.blanks) * BLANK_LEADING
        return self.list_depth and self.list_depth + (blanks + BELOW) / self.ems

    def least_ems(self, *, pictured: bool) -> float:
        """The narrowest grid, in the size that the list is set in."""
        closest = PICTURE * 0.8 if pictured else CLOSE_LEADING
        return max(_across(self.widths, pictured), self.ems * closest / self.leading)

    def slots(
        self, count: int, width: float, top: float, size: float, *, pictured: bool
    ) -> list[Box]:
        """Down each column in turn. A slot reaches to the next column."""
        em = width / self.ems
        own = [(each + PICTURE_ROOM * pictured) * size for each in self.widths]
        spare = width - sum(own) - GAP * size * (len(own) - 1)
        share = spare / (len(own) + 0.6)
        lefts = [share * 0.8]
        for each in own[:-1]:
            lefts.append(lefts[-1] + each + GAP * size + share)
        edges, pitch = [*lefts, width], self.leading * em
        spots = (divmod(at, self.rows) for at in range(count))
        return [
            Box(
                edges[column],
                top + ABOVE * em + row * pitch,
                edges[column + 1] - edges[column],
                pitch,
            )
            for column, row in spots
        ]


def text_width(text: str) -> float:
    def width(char: str) -> float:
        usual = FULL_WIDTH if char >= FIRST_FULL_WIDTH else USUAL_WIDTH
        return next((own for chars, own in WIDTHS.items() if unaccented(char) in chars), usual)

    return sum(map(width, text))


def _across(widths: Sequence[float], pictured: bool) -> float:
    return sum(widths) + len(widths) * PICTURE_ROOM * pictured + (len(widths) - 1) * GAP


def listing_of(board: Board) -> Listing:
    return _listing(list_of(board), board.columns)


@lru_cache(2048)
def _listing(own: WordList, columns: int) -> Listing:
    """The fewest rows whose columns fit."""
    pictures, each = pictures_for(own, columns), [text_width(capitals(word)) for word in own.words]
    ems: float = min(max(2 * columns, GRID_WIDTHS[0]), GRID_WIDTHS[1])
    ems = max(PICTURED_GRID, PICTURED_COLUMN * columns) if pictures else ems
    rows, widths = 0, tuple[float, ...]()
    for rows in range(ceil(len(each) / (ems // LEAST_COLUMN)) or 1, len(each) + 1):
        widths = tuple(max(each[at : at + rows]) for at in range(0, len(each), rows))
        if _across(widths, bool(pictures)) <= ems * FILLED:
            break
    needed = _across(widths, bool(pictures)) / FILLED
    ems = max(needed, NARROWEST_GRID if rows == 1 else ems)
    lengths = [len(letters_of(part)) for part in own.message.split()]
    return Listing(ems, rows, widths, pictures, tuple(_lines_of_blanks(lengths, int(ems / BLANK))))


def _lines_of_blanks(lengths: Sequence[int], most: int) -> Iterator[tuple[int, ...]]:
    line: list[int] = []
    for length in lengths:
        for part in (min(most, length - done) for done in range(0, length, most)):
            if sum(line) + len(line) + part > most:
                yield tuple(line)
                line = []
            line.append(part)
    if line:
        yield tuple(line)


def message_lines(message: str, ems: float) -> list[str]:
    """For an answer. Only a word that is longer than a line is broken."""
    lines: list[str] = []
    for word in capitals(message).split():
        if lines and text_width(f"{lines[-1]} {word}") <= ems:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:
            if text_width(lines[-1] + char) > ems:
                lines.append("")
            lines[-1] += char
    return lines
