"""Wall mazes: one route from the start to the goal, in a square, a circle, a heart or a star."""

from pipeline.puzzles.deferred import deferred_family
from pipeline.puzzles.wall_maze.kinds import KINDS
from pipeline.puzzles.wall_maze.play import WallMazePlay

FAMILY = deferred_family(KINDS, WallMazePlay())
