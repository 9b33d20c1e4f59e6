"""What a family of puzzles must be able to do. Nothing outside a family knows its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Protocol

from pipeline.errors import refuse
from pipeline.figure import Figure, Outline
from pipeline.locales import Words
from pipeline.puzzles.model import (
    HOLE,
    THREE_LEVELS,
    Board,
    DrawingOptions,
    Grade,
    Instructions,
    Kind,
    Recipe,
    Record,
    Solution,
    Step,
)


class Scan(Protocol):
    """A printed grid, as the finished page shows it."""

    def text(self, cell: int) -> str:
        """What is written in a cell."""

    def is_reversed(self, cell: int) -> bool:
        """Whether the cell's text is white on black."""

    def text_below(self) -> str:
        """What is written between the grid and the foot of its figure, without spaces."""

    def wall(self, cell: int, neighbour: int) -> float:
        """How many points of ink lie between two cells."""


class Family(ABC):
    name: str
    kinds: tuple[Kind, ...]  # the first is the default
    rungs: Mapping[str, int]  # each technique, simplest first, and the level that adds it
    showcases: Mapping[str, str] = MappingProxyType({})  # IDs for techniques that are rarely met
    one_symbol_a_cell = False  # whether files may run the cells together
    play = "fill"  # how the player takes a solution: "fill" the cells or walk a "route"

    # Making, solving and grading

    @abstractmethod
    def make(self, recipe: Recipe, key: int) -> tuple[Board, Solution]:
        """The puzzle for a 64-bit key. Frozen: IDs depend on it."""

    @abstractmethod
    def solve(self, board: Board, limit: int) -> list[Solution]:
        """Up to `limit` solutions in a fixed order, by search alone."""

    @abstractmethod
    def grade(self, board: Board, solution: Solution) -> Grade: ...

    @abstractmethod
    def explain(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> list[Step]:
        """The solve, as far as the techniques reach."""

    def level_names(self, board: Board) -> Mapping[int, str]:
        return THREE_LEVELS

    def population(self, recipe: Recipe) -> int | None:
        """How many different puzzles exist, where that is few enough to matter."""
        return None

    def identity(self, board: Board) -> int | str:
        """Equal for puzzles that a reader would call repeats."""
        return spelled_out(board)

    def check_drill(self, recipe: Recipe, technique: str) -> None:
        """Refuse a technique that puzzles of this recipe cannot be made to need."""
        raise refuse(f"A {self.name} puzzle cannot require a technique.", "Remove 'requires'.")

    def needs(self, board: Board, solution: Solution, level: int, technique: str) -> bool:
        """Do the level's other techniques fail without this one?"""
        return False

    def has_minutes(self, kind: Kind) -> bool:
        return False

    def clashes(self, board: Board) -> list[str]:
        """Sentences on givens that already break the rules."""
        return []

    def difference(self, board: Board, one: Solution, other: Solution) -> list[int]:
        """The cells in which two solutions differ."""
        return [cell for cell, value in enumerate(one) if value != other[cell]]

    # Text and records

    @abstractmethod
    def parse(self, rows: Sequence[Sequence[str]], extras: Record) -> Board:
        """A board from the fields of a file. `extras` may hold variant, regions and gap."""

    @abstractmethod
    def encode(self, board: Board, solution: Solution | None = None) -> object:
        """A record's `givens`, or with a solution its `solution`."""

    @abstractmethod
    def decode(self, record: Record) -> Board: ...

    @abstractmethod
    def decode_solution(self, board: Board, value: object) -> Solution: ...

    @abstractmethod
    def as_text(self, board: Board, solution: Solution | None = None) -> str: ...

    @abstractmethod
    def as_line(self, board: Board) -> str:
        """The givens on one line that reads back in."""

    # Print

    @abstractmethod
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        """Square cells that span the width, from the top-left corner."""

    @abstractmethod
    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        """The narrowest figure that is still usable and keeps to the options' limits."""

    @abstractmethod
    def read(self, blank: Board, scan: Scan, options: DrawingOptions) -> Board:
        """The puzzle on a page. Only the kind of `blank` is trusted, not its cells."""

    @abstractmethod
    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution: ...

    @abstractmethod
    def rules(self, boards: Sequence[Board], words: Words, options: DrawingOptions) -> Instructions:
        """How to play these boards, which are of one variant."""

    def name_of(self, board: Board, words: Words) -> str:
        return words(f"{self.name}.name")

    def aspect(self, board: Board, solved: bool) -> float:
        """A figure's height for each unit of its width."""
        return board.rows / board.columns

    def label(self, board: Board, words: Words) -> str:
        """What a reader must be told beside the board."""
        return ""

    def symbol_sets(self, size: int) -> tuple[str, ...]:
        return ("digits",)

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        """How the values from 1 up are written."""
        return [str(value) for value in range(1, board.size + 1)]

    # The player

    def pictograms(self, options: DrawingOptions) -> list[Outline]:
        """Where values are drawn and not written, their outlines within a square of side 1."""
        return []

    def moves(self, board: Board) -> Sequence[Sequence[int]]:
        """For each cell of a route, the cells that may come next; last, those that may start."""
        return ()

    def touching(self, board: Board) -> Sequence[Sequence[int]]:
        """For each cell, the cells whose values must differ from its own by the gap."""
        return ()

    def units(self, board: Board) -> Sequence[Sequence[int]]:
        """The sets of cells in which no value may come twice."""
        return ()


def spelled_out(board: Board) -> str:
    """Frozen: imported IDs and ledgers depend on it."""
    parts = (board.family, board.variant, board.columns, board.gap, board.regions, *board.cells)
    return " ".join(map(str, parts))


def real_cells(board: Board) -> list[int]:
    return [cell for cell, value in enumerate(board.cells) if value != HOLE]


def cell_name(board: Board, cell: int, words: Words) -> str:
    row, column = divmod(cell, board.columns)
    return words("cell.long", row=row + 1, column=column + 1)


def cell_list(board: Board, cells: Sequence[int], words: Words, last: str = "and") -> str:
    """Several cells, in the short form R1C2."""
    spots = (divmod(cell, board.columns) for cell in cells)
    names = [words("cell.short", row=row + 1, column=column + 1) for row, column in spots]
    return words.joined(names, last)
