from itertools import pairwise

import pytest

import pipeline
from pipeline.figure import BLACK, Shape, Text
from pipeline.puzzles.drawing.arrows import middle_of
from pipeline.puzzles.maze.drawing import MazeDrawing
from pipeline.puzzles.maze.route_line import jump_curves
from pipeline.puzzles.model import DrawingOptions
from tests.puzzles.scanning import scanned
from tests.support import refusal

PALE = (0.3, 0.7, 0.75)


def maze(size, seed="aaaaaaa"):
    return pipeline.puzzle_from_id(f"m{size}-3-{seed}")


def read_back(puzzle, ink, cell, damage=lambda items: items):
    options, width = DrawingOptions(route=ink), cell * puzzle.board.size
    figure = MazeDrawing().draw(puzzle.board, width, options, puzzle.solution)
    scan = scanned(figure._replace(items=tuple(damage(list(figure.items)))))
    return MazeDrawing().read_solution(puzzle.board, scan, options)


@pytest.mark.parametrize("size", [5, 7, 9, 11])
def test_arrows_join_the_route_on_the_board_and_pass_through_no_number(size):
    for seed in "abc":
        route = tuple(maze(size, seed * 7).solution)
        spots, curves = [middle_of(cell, size) for cell in route], jump_curves(size, route)
        assert [(curve.start, curve.end) for curve in curves] == list(pairwise(spots))
        for curve in curves:
            others = set(spots) - {curve.start, curve.end}
            for point in (curve.at(step / 40) for step in range(41)):
                assert 0 < point.real < size and 0 < point.imag < size
                assert min(abs(point - other) for other in others) > 0.25


@pytest.mark.parametrize("ink", [BLACK, PALE])
@pytest.mark.parametrize(("size", "cell"), [(5, 40), (7, 15), (11, 8.75)])
def test_the_route_is_read_back_from_the_page(size, cell, ink):
    assert read_back(maze(size), ink, cell) == tuple(maze(size).solution)


def test_a_lost_arrow_or_number_is_found():
    def without_first_arrow(items):
        assert all(isinstance(item, Shape) for item in items[1:3])
        return items[:1] + items[3:]

    def without_three(items):
        return [item for item in items if not (isinstance(item, Text) and item.text == "3")]

    assert "from step 1" in refusal(read_back, maze(7), BLACK, 20, without_first_arrow)
    assert "no step 3" in refusal(read_back, maze(7), BLACK, 20, without_three)
