from itertools import combinations

import pytest

import pipeline
from tests.support import refusal


@pytest.mark.parametrize(("size", "gap"), [(8, 2), (12, 2), (16, 3), (21, 4), (25, 5)])
def test_an_apart_board_keeps_its_rules_and_is_symmetric(size, gap):
    for puzzle in pipeline.generate(size, 2, 3, puzzle="apart", seed="tests"):
        spots = {
            divmod(cell, puzzle.board.columns): v for cell, v in enumerate(puzzle.solution) if v > 0
        }
        assert sorted(spots.values()) == list(range(1, size + 1))
        for (one, first), (other, second) in combinations(spots.items(), 2):
            assert (
                abs(first - second) >= gap
                or max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 1
            )
        given = [value > 0 for value in puzzle.board.cells]
        assert given == given[::-1]


@pytest.mark.parametrize(("level", "exist"), [(1, 36), (2, 4)])
def test_the_classic_apart_figure_runs_out_with_its_number(level, exist):
    assert (
        len({each.board for each in pipeline.generate(8, level, exist, puzzle="apart", seed="a")})
        == exist
    )
    assert f"Only {exist} " in refusal(pipeline.generate, 8, level, exist + 1, puzzle="apart")
