"""Number mazes: from a corner to the centre, jumping as far as each cell says."""

from pipeline.puzzles.maze.family import Maze

__all__ = ["Maze"]
