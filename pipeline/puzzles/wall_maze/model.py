"""A maze as a board's clues, and the floor that it is cut in."""

from typing import NamedTuple

from pipeline.puzzles.model import BLANK, CLASSIC, HOLE, Board
from pipeline.puzzles.wall_maze.floor import Floor, Pair, joined
from pipeline.puzzles.wall_maze.kinds import NAME
from pipeline.puzzles.wall_maze.shapes import has_cells, shaped
from pipeline.puzzles.wall_maze.shapes.rectangle import rectangle


class Maze(NamedTuple):
    cells: int
    start: int
    goal: int
    passages: tuple[Pair, ...]  # sorted

    def exits(self) -> list[list[int]]:
        return joined(self.cells, self.passages)


def maze_of(board: Board) -> Maze:
    return Maze(*board.clues)


def to_board(maze: Maze, variant: str, size: int) -> Board:
    """Its cells are in rows of `size`, which only a classic maze shows. Holes fill the last."""
    cells = (BLANK,) * maze.cells + (HOLE,) * (-maze.cells % size)
    return Board(NAME, size, size, cells, variant, clues=tuple(maze))


def floor_for(variant: str, size: int, cells: int) -> Floor | None:
    """An outside maze may have cells that make no known shape."""
    if variant == CLASSIC:
        return None if cells % size else rectangle(size, cells // size)
    return shaped(variant, size) if has_cells(variant, size, cells) else None


def stray_passage(maze: Maze, floor: Floor) -> Pair | None:
    """The first that joins cells which do not touch."""
    return next((pair for pair in maze.passages if pair not in floor.doors), None)


def floor_of(board: Board) -> Floor | None:
    """None for a maze that cannot be drawn."""
    maze = maze_of(board)
    floor = floor_for(board.variant, board.size, maze.cells)
    return None if floor is None or stray_passage(maze, floor) else floor
