"""Number mazes: from a corner to the centre, jumping as far as each cell says."""

from pipeline.puzzles.family import Family
from pipeline.puzzles.maze.codec import MazeCodec, MazeNotation
from pipeline.puzzles.maze.drawing import MazeDrawing
from pipeline.puzzles.maze.generator import MazeMaker
from pipeline.puzzles.maze.grader import MazeGrader
from pipeline.puzzles.maze.rules import MazePlay, MazeRules, MazeWording

FAMILY = Family(
    "maze",
    MazeRules(),
    MazeMaker(),
    (MazeGrader(),),
    MazeCodec(),
    MazeNotation(),
    MazeDrawing(),
    MazeWording(),
    MazePlay(),
)
