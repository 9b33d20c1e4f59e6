"""A word search's own values: its list, and the directions that words run in."""

import json
from typing import NamedTuple

from pipeline.puzzles.model import Board, Material, Solution
from pipeline.puzzles.stream import key_of
from pipeline.puzzles.typeable import typeable

NAME = "word-search"
SIZES = range(6, 26)
DIGEST_LENGTH = 6
MAX_WORDS = 100  # in one puzzle


class Direction(NamedTuple):
    name: str
    down: int
    across: int
    level: int  # that adds it


# The last four are the first four backwards.
DIRECTIONS = (
    Direction("right", 0, 1, 1),
    Direction("down", 1, 0, 1),
    Direction("down_right", 1, 1, 2),
    Direction("up_right", -1, 1, 2),
    Direction("left", 0, -1, 3),
    Direction("up", -1, 0, 3),
    Direction("up_left", -1, -1, 3),
    Direction("down_left", 1, -1, 3),
)
AXES = 4


class WordList(NamedTuple):
    """A board's clues. Its cells are its letters' code points."""

    words: tuple[str, ...] = ()  # as the user wrote them
    title: str = ""
    message: str = ""
    avoid: tuple[str, ...] = ()

    @property
    def material(self) -> Material:
        """The title is no part of the digest, so that correcting it leaves the grid alone."""
        return Material(digest_of([self.words, self.message, self.avoid]), self)


def digest_of(value: object) -> str:
    return typeable(key_of(json.dumps(value)), DIGEST_LENGTH)


def list_of(board: Board) -> WordList:
    return WordList(*board.clues)


def places(solution: Solution) -> list[tuple[int, int]]:
    """A solution is the first and the last cell of each word in turn."""
    return list(zip(solution[::2], solution[1::2], strict=True))


def used_cells(columns: int, solution: Solution) -> set[int]:
    return {cell for place in places(solution) for cell in cells_between(columns, *place)}


def direction_of(columns: int, start: int, end: int) -> Direction:
    down, across = end // columns - start // columns, end % columns - start % columns
    way = (down > 0) - (down < 0), (across > 0) - (across < 0)
    return next(each for each in DIRECTIONS if (each.down, each.across) == way)


def cells_between(columns: int, start: int, end: int) -> range:
    way = direction_of(columns, start, end)
    step = way.down * columns + way.across
    return range(start, end + step, step)
