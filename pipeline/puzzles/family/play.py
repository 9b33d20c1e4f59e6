"""The part of a family that picks one of the player's modes, and tells it about a board."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pipeline.figure import Outline, Pictogram
from pipeline.puzzles.model import Board, DrawingOptions, Record, Solution

CellLists = Sequence[Sequence[int]]


class Play(ABC):
    mode: str  # a key of MODES in the player's modes/index.js

    @abstractmethod
    def answer(self, board: Board, solution: Solution) -> list[int]:
        """What each cell holds in a finished game."""

    @abstractmethod
    def constraints(self, board: Board) -> Record:
        """Fields of the puzzle's file, which may replace the usual ones. None tells the answer."""

    def secrets(self, board: Board, solution: Solution) -> Record:
        """The fields that tell the answer. A file whose solution is held back has none of them."""
        return {"answer": self.answer(board, solution)}

    def illustrations(self, board: Board, options: DrawingOptions) -> Sequence[Pictogram | None]:
        """The pictures of `options.art` that the mode shows, in an order that it knows."""
        return ()

    def pictograms(self, options: DrawingOptions) -> list[Outline]:
        """Where values are drawn and not written, their outlines within a square of side 1."""
        return []


class Fill(Play):
    """A value goes in every blank cell."""

    mode = "fill"

    @abstractmethod
    def units(self, board: Board) -> CellLists:
        """The sets of cells in which no value may come twice."""

    def touching(self, board: Board) -> CellLists:
        """For each cell, the cells whose values must differ from its own by the board's gap."""
        return ()

    def answer(self, board: Board, solution: Solution) -> list[int]:
        return list(solution)

    def constraints(self, board: Board) -> Record:
        return {"units": self.units(board), "touching": self.touching(board), "gap": board.gap}


class Route(Play):
    """Cells are visited in order."""

    mode = "route"

    @abstractmethod
    def starts(self, board: Board) -> Sequence[int]: ...

    @abstractmethod
    def exits(self, board: Board) -> CellLists:
        """For each cell, the cells that may come next."""

    def answer(self, board: Board, solution: Solution) -> list[int]:
        turns = {cell: turn for turn, cell in enumerate(solution, 1)}
        return [turns.get(cell, 0) for cell in range(len(board.cells))]

    def constraints(self, board: Board) -> Record:
        return {"moves": [*self.exits(board), self.starts(board)]}
