"""Our puzzles and Tatham's, solved three ways: by search, by the techniques and by CP-SAT."""

import json
import os
import random

import pytest

import pipeline
from pipeline.puzzles.constraints.deduction import solver_for
from pipeline.puzzles.constraints.ladder import TECHNIQUES, mask_of
from pipeline.puzzles.registry import family_of
from tests.puzzles.constraints.oracle import oracle_solutions
from tests.puzzles.constraints.random_boards import constraints_of, spoilt
from tests.support import outside, write

LIMIT = 4


def check(board):
    """Returns how many solutions the board's record has, up to the limit."""
    family = family_of(board)
    record = {"family": board.family, "size": board.size, **family.codec.encode(board)}
    expected = oracle_solutions(json.loads(json.dumps(record)), LIMIT)
    found = family.rules.solve(board, LIMIT)
    assert len(found) == len(expected), record
    assert len(found) == LIMIT or found == expected, record
    solver = solver_for(constraints_of(board))
    if solver.finish(mask_of(*TECHNIQUES)) and expected:
        assert expected == [tuple(solver.position.values())], record
    values, candidates = solver.position.values(), solver.position.candidates()
    for solution in expected:
        for true, value, mask in zip(solution, values, candidates, strict=True):
            assert value == true or (value == 0 and mask >> (true - 1) & 1), record
    return len(expected)


def loosened(dice, board):
    """The board with some of its clues gone."""
    cells = tuple(0 if value > 0 and dice.random() < 0.05 else value for value in board.cells)
    clues = tuple(clue for clue in board.clues if dice.random() < 0.7)
    return board._replace(cells=cells, clues=clues)


@pytest.mark.parametrize("sort", ["k6-3", "k9-2", "c6-3", "ca5-2", "f6-3", "s21-2", "ka7-3"])
def test_our_puzzles_whole_loosened_and_spoilt(sort):
    dice, (_, board, solution, _) = random.Random(1), pipeline.puzzle_from_id(f"{sort}-a")
    assert check(board) == 1
    assert any(check(loosened(dice, board)) > 1 for _ in range(5))
    check(spoilt(dice, board))
    at, cells = board.cells.index(0), list(board.cells)
    cells[at] = solution[at] % 2 + 1
    assert check(board._replace(cells=tuple(cells))) == 0


@pytest.mark.parametrize(
    ("program", "setting", "family"),
    [
        ("sgt-solo", "3x3kdu", "killer"),
        ("sgt-solo", "2x3kdi", "killer"),
        ("sgt-keen", "9du", "calcudoku"),
        ("sgt-keen", "6dhm", "calcudoku"),
        ("sgt-unequal", "6dr", "futoshiki"),
        ("sgt-unequal", "7dx", "futoshiki"),
    ],
)
def test_tathams_hardest_puzzles_have_one_solution(program, setting, family, monkeypatch):
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}{os.pathsep}/usr/games")
    games = outside(program, "--generate", 2, f"{setting}#1")
    boards = [entry.board for entry in pipeline.read_puzzles(write("games.txt", games))]
    assert [(board.family, check(board)) for board in boards] == [(family, 1)] * 2
