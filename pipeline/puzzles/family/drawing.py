"""The part of a family that draws a board, and reads it back from the page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from pipeline.figure import Box, Figure, Ink
from pipeline.puzzles.model import Board, CellArea, DrawingOptions, Marks, Solution


class Scan(Protocol):
    """A figure as the finished page shows it. Boxes are in the figure's own coordinates."""

    width: float

    def text(self, box: Box) -> str:
        """The characters whose centres lie in the box, without spaces."""

    def ink(self, box: Box) -> float:
        """How much of the box is dark, from 0 to 1."""

    def cells(self, columns: int, count: int) -> list[str]:
        """The text in each square cell, row by row, of a lattice as wide as the figure."""

    def likest(self, box: Box, figures: Sequence[Figure]) -> int:
        """Which of these figures, each of the box's size, the box looks most like."""


class Drawing(ABC):
    @abstractmethod
    def draw(
        self, board: Board, width: float, options: DrawingOptions, solution: Solution | None
    ) -> Figure:
        """Square cells that span the width, from the top-left corner.

        What stands in cells is set in `Row`s. The player redraws those, and copies the rest.
        """

    @abstractmethod
    def min_width(self, board: Board, options: DrawingOptions, solved: bool) -> float:
        """The narrowest figure that is still usable and keeps to the options' limits."""

    @abstractmethod
    def read(self, like: Board, scan: Scan, options: DrawingOptions) -> Board:
        """The puzzle on a page. Only the kind and shape of `like` are trusted."""

    @abstractmethod
    def read_solution(self, board: Board, scan: Scan, options: DrawingOptions) -> Solution: ...

    def aspect(self, board: Board, solved: bool) -> float:
        """A figure's height for each unit of its width."""
        return self.grid_aspect(board)

    def grid_aspect(self, board: Board) -> float:
        """The same for the grid alone, without what is drawn under it."""
        return board.rows / board.columns

    def why_wide(self, board: Board, options: DrawingOptions) -> str:
        """A sentence on what decides a puzzle's least width, where a user could not guess it."""
        return ""

    def min_sample_width(self, board: Board, options: DrawingOptions) -> float:
        """The narrowest puzzle that is only looked at, as on a cover."""
        return self.min_width(board, options, solved=False)

    def min_panel_width(self, board: Board, options: DrawingOptions) -> float:
        """The narrowest picture of a rule. As small as an answer, if that has all the clues."""
        return self.min_width(board, options, solved=True)

    def cell_area(self, board: Board, cell: int, width: float, options: DrawingOptions) -> CellArea:
        """Where a diagram puts its marks."""
        side = width / board.columns
        face = Box(cell % board.columns * side, cell // board.columns * side, side, side)
        return CellArea(face, face)

    def check(self, board: Board) -> None:
        """Refuse an imported board that can be solved but not drawn."""
        return

    def diagram(
        self,
        board: Board,
        marks: Marks,
        width: float,
        options: DrawingOptions,
        pen: Ink,
        solution: Solution | None,
    ) -> Figure | None:
        """A position with its marks, for a board that is not rows of square cells."""
        return None

    def symbol_sets(self, size: int) -> tuple[str, ...]:
        return ("digits",)

    def symbols(self, board: Board, options: DrawingOptions) -> list[str]:
        """How the values from 1 up are written."""
        return [str(value) for value in range(1, board.size + 1)]
