"""Outside mazes: read, decided and graded, or named."""

import json
import random
from itertools import combinations

import pytest

import pipeline
from pipeline.formats.writing import WRITERS
from pipeline.puzzles.wall_maze import rules
from tests.puzzles.wall_maze import checker
from tests.support import refusal

SQUARE = {"cells": 4, "passages": [[0, 1], [1, 3]], "start": 0, "goal": 3}


def board_of(givens, **more):
    return pipeline.parse_board(json.dumps({"family": "wall-maze", "givens": givens, **more}))


def open_field(side):
    cells = side * side
    across = [[cell, cell + 1] for cell in range(cells) if (cell + 1) % side]
    down = [[cell, cell + side] for cell in range(cells - side)]
    return {"cells": cells, "passages": across + down, "start": 0, "goal": cells - 1}


def test_it_lists_just_the_routes_that_trying_every_way_finds():
    dice, statuses = random.Random(1), set()
    for _ in range(150):
        cells = dice.randint(2, 8)
        pairs = [pair for pair in combinations(range(cells), 2) if dice.random() < 0.4]
        start, goal = dice.sample(range(cells), 2)
        givens = {"cells": cells, "passages": pairs, "start": start, "goal": goal}
        verdict = pipeline.solve(board_of(givens), 5000)
        assert sorted(map(list, verdict.solutions)) == sorted(checker.all_routes(givens))
        statuses.add(verdict.status)
    assert statuses == {"none", "unique", "multiple"}


def test_a_great_field_of_loops_is_decided_and_not_listed_for_ever(monkeypatch):
    board = board_of(open_field(100))
    assert "at cell" in pipeline.solve(board).reason
    monkeypatch.setattr(rules, "MAX_WORK", 150_000)
    assert "Use a limit of 5 or less" in refusal(pipeline.solve, board, 10**6)
    assert len(pipeline.solve(board, 5).solutions) == 5


def test_loops_that_lead_nowhere_leave_one_route():
    field = open_field(12)
    givens = field | {"cells": 145, "passages": [*field["passages"], [0, 144]], "goal": 144}
    verdict = pipeline.grade(board_of(givens))
    assert (verdict.solutions, verdict.grade.level) == ([(0, 144)], 1)


@pytest.mark.parametrize("code", ["mz9", "mzc14", "mzc15", "mzh9", "mzs9"])
def test_givens_alone_tell_the_shape_and_the_level_from_either_end(code):
    puzzle = pipeline.puzzle_from_id(f"{code}-3-bare")
    givens = pipeline.to_record(puzzle)["givens"]
    untidy = [[other, float(one)] for one, other in givens["passages"][::-1]] * 2
    assert board_of(givens | {"passages": untidy}) == puzzle.board
    backwards = board_of(givens | {"start": givens["goal"], "goal": givens["start"]})
    assert pipeline.grade(backwards).grade == puzzle.grade


def test_a_long_route_with_no_decisions_is_easy():
    snake = {"cells": 400, "passages": [[n, n + 1] for n in range(399)], "start": 0, "goal": 399}
    assert pipeline.grade(board_of(snake)).grade.level == 1


def test_the_width_of_an_oblong_is_told_by_its_passages():
    givens = {"cells": 6, "passages": [[0, 1], [1, 2], [2, 5], [4, 5]], "start": 0, "goal": 4}
    for board in (board_of(givens), board_of(givens, size=2)):
        assert (board.rows, board.columns) == (2, 3)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"cells": 10**9}, "count of cells cannot be"),
        ({"cells": True}, "count of cells cannot be"),
        ({"start": 4}, "start cannot be"),
        ({"goal": -1}, "goal cannot be"),
        ({"goal": 0}, "both cell 0"),
        ({"passages": "0-1"}, "'passages' cannot be"),
        ({"passages": [[0, 1], [1, 4]]}, "Passage 2 cannot be"),
        ({"passages": [[1, 1]]}, "Passage 1 cannot be"),
        ({"passages": [[0, 1, 2]]}, "Passage 1 cannot be"),
        ({"passages": [[0, 1.5]]}, "Passage 1 cannot be"),
        ({"passages": [[0, 1]] * 40_001}, "may have 40,000"),
        ({"passages": [[0, 3]]}, "do not touch in rows of 2"),
    ],
)
def test_a_bad_record_is_named(change, named):
    assert named in refusal(board_of, SQUARE | change, size=2)


def test_a_board_that_a_caller_built_is_checked():
    board = board_of(SQUARE)
    for change in ({"clues": ()}, {"clues": (4, 0, 9, ())}, {"variant": "x"}, {"cells": (0, 0)}):
        assert refusal(pipeline.solve, board._replace(**change))


@pytest.mark.parametrize("format", ["text", "line", "jsonl", "csv"])
def test_what_is_written_reads_back(format):
    puzzles = [pipeline.puzzle_from_id(f"{code}-2-w") for code in ("mz6", "mzh6", "mz5")]
    entries = pipeline.parse_puzzles("".join(WRITERS[format](puzzles)))
    assert [entry.board for entry in entries] == [puzzle.board for puzzle in puzzles]


def test_a_typed_maze_may_have_gaps_for_its_ends():
    typed = "+  +--+--+\n|     |  |\n+--+  +  +\n|\n+--+--+--+\n"
    assert pipeline.solve(pipeline.parse_board(typed, puzzle="wall-maze")).solutions == [
        (0, 1, 4, 5)
    ]
    for damaged, named in ((typed[11:], "top or its bottom"), ("+--" + typed[3:], "one start")):
        assert named in refusal(pipeline.parse_board, damaged, puzzle="wall-maze")


def test_sizes_past_the_last_are_refused_with_the_range():
    assert "Use 5 to 40." in refusal(lambda: next(pipeline.generate(41, puzzle="wall-maze")))
    assert "mz5 to mz40, mzc5 to mzc40" in refusal(pipeline.puzzle_from_id, "mz41-1-a")
