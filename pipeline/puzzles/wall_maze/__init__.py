"""Wall mazes: one route from the start to the goal, in a square, a circle, a heart or a star."""

from pipeline.puzzles.deferred import deferred
from pipeline.puzzles.family import Family
from pipeline.puzzles.wall_maze.kinds import KINDS, NAME
from pipeline.puzzles.wall_maze.play import WallMazePlay

FAMILY = Family(
    NAME,
    deferred(f"{__name__}.rules", "WallMazeRules"),
    deferred(f"{__name__}.generator", "WallMazeMaker", kinds=KINDS),
    (deferred(f"{__name__}.grader", "WallMazeGrader"),),
    deferred(f"{__name__}.codec", "WallMazeCodec"),
    deferred(f"{__name__}.notation", "WallMazeNotation", writers={}),
    deferred(f"{__name__}.drawing", "WallMazeDrawing"),
    deferred(f"{__name__}.instructions", "WallMazeWording"),
    WallMazePlay(),
)
