"""Wall mazes: one route from the start to the goal, in a square, a circle, a heart or a star."""

from pipeline.puzzles.family import Family
from pipeline.puzzles.wall_maze.codec import WallMazeCodec
from pipeline.puzzles.wall_maze.drawing import WallMazeDrawing
from pipeline.puzzles.wall_maze.generator import WallMazeMaker
from pipeline.puzzles.wall_maze.grader import WallMazeGrader
from pipeline.puzzles.wall_maze.instructions import WallMazeWording
from pipeline.puzzles.wall_maze.maze import NAME
from pipeline.puzzles.wall_maze.notation import WallMazeNotation
from pipeline.puzzles.wall_maze.play import WallMazePlay
from pipeline.puzzles.wall_maze.rules import WallMazeRules

FAMILY = Family(
    NAME,
    WallMazeRules(),
    WallMazeMaker(),
    (WallMazeGrader(),),
    WallMazeCodec(),
    WallMazeNotation(),
    WallMazeDrawing(),
    WallMazeWording(),
    WallMazePlay(),
)
