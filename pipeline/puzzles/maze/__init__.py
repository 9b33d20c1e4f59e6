"""Number mazes: from a corner to the centre, jumping as far as each cell says."""

from pipeline.puzzles.deferred import deferred_family
from pipeline.puzzles.maze.kinds import KINDS
from pipeline.puzzles.maze.play import MazePlay

FAMILY = deferred_family(KINDS, MazePlay())
