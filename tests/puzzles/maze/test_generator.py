from itertools import pairwise

import pytest

import pipeline
from pipeline.figure import Text
from pipeline.puzzles.maze import routes
from pipeline.puzzles.maze.drawing import MazeDrawing
from pipeline.puzzles.maze.kinds import KINDS
from pipeline.puzzles.maze.levels import BANDS, level_of
from pipeline.puzzles.model import DrawingOptions


def reach(starts, links, barred=()):
    """Each cell that can be reached, and in how many jumps."""
    distances, queue = dict.fromkeys(starts, 0), list(starts)
    for cell in queue:
        for end in links[cell]:
            if end not in distances and end not in barred:
                distances[end] = distances[cell] + 1
                queue.append(end)
    return distances


@pytest.mark.parametrize("size", BANDS)
@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_maze_is_fun(size, level):
    band = BANDS[size][level - 1]
    for maze in pipeline.generate(size, level, 3, puzzle="maze", seed="tests"):
        route, onward, corners = maze.solution, routes.exits(maze.board), routes.corners(size)
        backward = [
            [cell for cell, ends in enumerate(onward) if end in ends] for end in range(size * size)
        ]
        assert route[0] in corners and route[-1] == size * size // 2
        assert all(end in onward[cell] for cell, end in pairwise(route))
        assert band.fewest_jumps <= len(route) - 1 <= band.most_jumps
        assert len(reach(corners, onward)) >= 0.7 * size * size
        assert (
            band.least_depth
            <= min(max(reach([c], onward, route).values()) for c in corners)
            <= band.most_depth
        )
        assert max(reach([route[-1]], backward, route).values()) >= band.back_depth


def test_maze_levels_do_not_overlap():
    assert [kind.size for kind in KINDS] == list(BANDS)
    assert BANDS[9][2].fewest_jumps >= 15
    for lower, higher in (pair for bands in BANDS.values() for pair in pairwise(bands)):
        assert lower.most_jumps < higher.fewest_jumps and lower.most_depth < higher.least_depth


@pytest.mark.parametrize(("level", "depth"), [(2, 4), (3, 6)])
def test_a_long_route_with_a_shallow_false_trail_is_easy(level, depth):
    maze = pipeline.puzzle_from_id(f"m7-{level}-a")
    jumps = len(maze.solution) - 1
    assert maze.grade.effort >= jumps + depth / 2
    dead_end = next(corner for corner in routes.corners(7) if corner not in maze.solution)
    cells = [7 if cell == dead_end else number for cell, number in enumerate(maze.board.cells)]
    verdict = pipeline.grade(maze.board._replace(cells=tuple(cells)))
    assert verdict.solutions == [maze.solution]
    assert (verdict.grade.level, verdict.grade.effort) == (1, jumps)


def test_a_route_is_graded_by_both_its_length_and_its_depth():
    cases = {(12, 6): 3, (12, 5): 2, (11, 6): 2, (12, 3): 1, (7, 6): 1, (8, 4): 2}
    assert {case: level_of(7, *case) for case in cases} == cases


def test_a_solutions_steps_are_in_the_heaviest_face_as_released_books_have_them():
    maze = pipeline.puzzle_from_id("m5-1-a")
    figure = MazeDrawing().draw(maze.board, 200, DrawingOptions(), maze.solution)
    assert {item.role for item in figure.items if isinstance(item, Text)} == {"heading"}
