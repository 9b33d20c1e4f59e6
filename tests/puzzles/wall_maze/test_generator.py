"""Made mazes, as a checker that shares no code with them sees them."""

import importlib.util
from functools import cache
from itertools import groupby, pairwise
from statistics import mean

import pytest

import pipeline
from pipeline.puzzles import stream
from pipeline.puzzles.wall_maze import generator
from pipeline.puzzles.wall_maze.kinds import CODES, SIZES
from pipeline.puzzles.wall_maze.levels import Measures, level_of, thresholds
from pipeline.puzzles.wall_maze.model import floor_for
from pipeline.puzzles.wall_maze.shapes import shaped
from tests.puzzles.wall_maze import checker
from tests.support import ROOT

SORTS = ["mz5", "mz9", "mz20", "mzc5", "mzc12", "mzh5", "mzh13", "mzs5", "mzs16"]


@cache
def records(code, level, count=8):
    made = (pipeline.puzzle_from_id(f"{code}-{level}-t{seed}") for seed in range(count))
    return [pipeline.to_record(puzzle) for puzzle in made]


@pytest.mark.parametrize("code", CODES.values())
def test_every_size_has_mazes_with_one_route(code):
    for size in (*range(5, 14), 22, 31, 40):
        (record,) = records(f"{code}{size}", 1 + size % 3, 1)
        givens, route = record["givens"], record["solution"]
        assert checker.is_tree(givens)
        assert (route[0], route[-1]) == (givens["start"], givens["goal"])
        assert len(set(route)) == len(route)
        assert all(sorted(step) in givens["passages"] for step in pairwise(route))


@pytest.mark.parametrize("code", SORTS)
def test_levels_are_measured_and_apart(code):
    found = {
        level: [checker.measures(r["givens"], r["solution"]) for r in records(code, level)]
        for level in (1, 2, 3)
    }
    cells = records(code, 1)[0]["givens"]["cells"]
    for level, measures in found.items():
        assert {level_of(Measures(*each), cells) for each in measures} == {level}
    for lower, higher in pairwise(found.values()):
        assert max(length for length, _, _ in lower) < min(length for length, _, _ in higher)
        if cells > 75:
            assert max(count for _, count, _ in lower) < min(count for _, count, _ in higher)
            assert mean(astray for *_, astray in lower) < mean(astray for *_, astray in higher)


def test_the_aims_of_every_kind_leave_a_gap_between_levels():
    for cells in range(24, 1601):
        easy, normal, hard = (generator.aim_for(cells, level) for level in (1, 2, 3))
        assert easy.least.length <= easy.most_length < normal.least.length - 1
        assert normal.least.length < normal.most_length < hard.least.length - 1
        assert [normal.least, hard.least] == thresholds(cells)


def test_a_hard_maze_has_a_long_wrong_turn_near_each_end():
    for record in records("mz20", 3):
        turns, half = checker.wrong_turns(record["givens"], record["solution"]), 64
        assert max(depth for at, depth in turns if at < half) >= 15
        assert max(depth for at, depth in turns if at >= half) >= 15


def test_an_easy_five_suits_a_small_child():
    for record in records("mz5", 1):
        turns = checker.wrong_turns(record["givens"], record["solution"])
        assert len(record["solution"]) <= 9
        assert max(depth for _, depth in turns) <= 5
        assert 2 <= checker.measures(record["givens"], record["solution"])[1] <= 4


@pytest.mark.parametrize("level", [1, 2, 3])
def test_passages_wind_and_the_route_keeps_off_the_edge(level):
    size = 20
    for record in records(f"mz{size}", level):
        route, joined = record["solution"], checker.links(record["givens"])
        steps = [other - one for one, other in pairwise(route)]
        assert mean(one != other for one, other in pairwise(steps)) >= 0.45
        corridors = [(cell, ends) for cell, ends in joined.items() if len(ends) == 2]
        assert mean(sum(ends) != 2 * cell for cell, ends in corridors) >= 0.5
        on_edge = [bool({*divmod(cell, size)} & {0, size - 1}) for cell in route[1:-1]]
        assert mean(on_edge) <= (4 * size - 4) / size**2
        assert max((len([*run]) for is_on, run in groupby(on_edge) if is_on), default=0) <= 5


@pytest.mark.parametrize("code", SORTS[3:])
def test_the_route_keeps_off_the_edge_of_a_shape(code):
    for record in (*records(code, 1), *records(code, 3)):
        floor = shaped(record["variant"], record["size"])
        share = mean(cell in floor.rim for cell in record["solution"][1:-1])
        assert share <= len(floor.rim) / floor.count


@pytest.mark.parametrize("variant", CODES)
def test_every_start_and_goal_has_a_way_in(variant):
    for size in SIZES:
        floor = shaped(variant, size)
        assert floor.ends
        assert floor_for(variant, size, floor.count).count == floor.count
        assert {cell for ends in floor.ends for cell in ends} <= {*floor.gates, floor.hub}


def test_the_interpreted_stream_gives_the_same_maze(monkeypatch):
    spec = importlib.util.spec_from_file_location("plain", ROOT / "pipeline/puzzles/stream.py")
    plain = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(plain)
    assert plain.Stream is not stream.Stream
    compiled = [records(code, 3)[0] for code in SORTS]
    monkeypatch.setattr(generator, "Stream", plain.Stream)
    assert [records.__wrapped__(code, 3, 1)[0] for code in SORTS] == compiled
