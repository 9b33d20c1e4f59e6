"""Grades a wall maze by its route and its wrong turns, and tells the route fork by fork."""

from cmath import phase
from collections.abc import Iterator
from itertools import pairwise
from math import tau

from pipeline.locales import Words
from pipeline.puzzles.family import Grader
from pipeline.puzzles.model import Board, DrawingOptions, Grade, Solution, Step
from pipeline.puzzles.wall_maze.floor import Floor
from pipeline.puzzles.wall_maze.kinds import NAME
from pipeline.puzzles.wall_maze.levels import level_of, measure, wrong_turns
from pipeline.puzzles.wall_maze.model import floor_of, maze_of

TECHNIQUE_LEVELS = {"start": 1, "fork": 1}
WAYS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")
MIDDLE = 0.16  # of the figure's width, from its centre


class WallMazeGrader(Grader):
    techniques = TECHNIQUE_LEVELS

    def grade(self, board: Board, solution: Solution) -> Grade:
        maze = maze_of(board)
        measures = measure(wrong_turns(maze.exits(), solution))
        uses = {"fork": measures.decisions} if measures.decisions else {}
        effort = measures.length + 2 * measures.decisions + measures.astray / 2
        return Grade(level_of(measures, maze.cells), None, uses, effort=effort)

    def steps(
        self, board: Board, solution: Solution, words: Words, options: DrawingOptions
    ) -> Iterator[Step]:
        """Each step ends where there is a choice again."""
        floor, turns = floor_of(board), wrong_turns(maze_of(board).exits(), solution)
        forks = [at for at, depths in enumerate(turns[:-1]) if depths]
        places = [(cell, turn) for turn, cell in enumerate(solution, 1)]
        stops = [*forks, len(solution) - 1]
        halfway = solution[len(solution) // 2]
        text = words(f"{NAME}.step.start", place=_place(floor, halfway, words))
        for at in forks[:1]:
            way = _way(floor, solution[at], solution[at + 1], words)
            text = words.sentences(text, words(f"{NAME}.step.first_fork", way=way))
        yield Step("start", text, tuple(places[: stops[0] + 1]))
        for at, stop in pairwise(stops):
            way = _way(floor, solution[at], solution[at + 1], words)
            text = words(f"{NAME}.step.fork", way=way)
            yield Step("fork", text, tuple(places[at + 1 : stop + 1]), evidence=(solution[at],))


def _nearest(way: complex) -> str:
    return WAYS[round(phase(way) / tau * len(WAYS)) % len(WAYS)]


def _way(floor: Floor | None, here: int, there: int, words: Words) -> str:
    if not floor:
        return words(f"{NAME}.way.cell", cell=there)
    return words(f"{NAME}.way.{_nearest(floor.across(floor.door(here, there), here))}")


def _place(floor: Floor | None, cell: int, words: Words) -> str:
    if not floor:
        return words(f"{NAME}.place.cell", cell=cell)
    offset = floor.middles[cell] - complex(*floor.box.centre)
    name = "middle" if abs(offset) < MIDDLE * floor.box.width else _nearest(offset)
    return words(f"{NAME}.place.{name}")
