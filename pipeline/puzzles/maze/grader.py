"""Grades a maze by its route and its false trails, and tells the route."""

from collections.abc import Iterator
from itertools import pairwise

from pipeline.locales import Words
from pipeline.puzzles.cells import cell_name
from pipeline.puzzles.family import Grader
from pipeline.puzzles.maze import routes
from pipeline.puzzles.maze.levels import level_of
from pipeline.puzzles.maze.trails import Trails
from pipeline.puzzles.model import Board, DrawingOptions, Grade, Solution, Step

TECHNIQUE_LEVELS = {"start": 1, "jump": 1}


class MazeGrader(Grader):
    techniques = TECHNIQUE_LEVELS

    def grade(self, board: Board, solution: Solution) -> Grade:
        jumps, depth = len(solution) - 1, Trails(board.size, board.cells, solution).depth()
        level = level_of(board.size, jumps, depth)
        return Grade(level, None, {"jump": jumps}, effort=jumps + depth / 2)

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        start = solution[0]
        text = words(
            "maze.step.start",
            corner=words(f"maze.corner.{routes.corners(board.size).index(start) + 1}"),
            direction=words(f"maze.{routes.direction(board.size, start, solution[1])}"),
            count=len(solution) - 1,
        )
        yield Step("start", text, ((start, 1),), area=routes.corners(board.size))
        for turn, (here, there) in enumerate(pairwise(solution), 2):
            ends = routes.jumps(board.size, here, board.cells[here])
            text = words(
                "maze.step.jump" if len(ends) > 1 else "maze.step.only_jump",
                cell=cell_name(board, here, words),
                length=board.cells[here],
                direction=words(f"maze.{routes.direction(board.size, here, there)}"),
                target=cell_name(board, there, words),
            )
            yield Step("jump", text, ((there, turn),), evidence=(here,), area=tuple(ends))
