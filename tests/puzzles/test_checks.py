"""What a caller of the API is told about a malformed value. The fuzz test tries many more."""

import pickle
from array import array

import pytest

import pipeline
from pipeline import Board
from tests.support import refusal

MAZE = (1, 1, 9, 9, 0, 9, 9, 9, 9)
NINE = pipeline.puzzle_from_id("9-1-a")
TAKERS = [pipeline.explain, pipeline.render_puzzle, pipeline.to_record]


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (Board("maze", 3, 3, (1, 1, -(10**8), *MAZE[3:])), "-100000000 at row 1, column 3"),
        (Board("maze", 3, 3, (1,) * 9), "not in the centre"),
        (Board("maze", 5, 3, MAZE), "size 5 has 3 rows of 3"),
        (Board("maze", 3, 3, MAZE, "jigsaw"), "no maze variant"),
        (Board("maze", 3, 0, MAZE), "columns must"),
        (Board("chess", 8, 8, bytes(64)), "family cannot be 'chess'"),
        (Board("sudoku", 5, 5, bytes(25)), "no classic sudoku of size 5"),
        (Board("sudoku", 4, 4, bytes(15)), "do not make rows of 4"),
        (Board("sudoku", 4, 4, [5] + [0] * 15), "5 at row 1, column 1"),
        (Board("sudoku", 4, 4, "0" * 16), "cells cannot be"),
        (Board("sudoku", 4, 4, [0.5] * 16), "whole numbers"),
        (Board("sudoku", 4, 4, bytes(16), regions="abcd" * 4), "no regions"),
        (Board("apart", 3, 2, (0,) * 4, gap=2), "Make its size 4"),
        (Board("apart", 4, 2, (0,) * 4), "gap cannot be 0"),
    ],
)
def test_a_malformed_board_is_refused_wherever_it_enters(board, words):
    assert words in refusal(pipeline.solve, board)
    assert words in refusal(pipeline.grade, board)
    for take in TAKERS:
        assert words in refusal(take, NINE._replace(board=board))


@pytest.mark.parametrize("puzzle_id", ["9-1-a", "m5-1-a", "a12-1-a"])
@pytest.mark.parametrize("take", TAKERS)
def test_a_puzzle_with_a_false_solution_or_grade_is_refused(take, puzzle_id):
    puzzle = pipeline.puzzle_from_id(puzzle_id)
    for solution in (puzzle.solution[::-1], puzzle.solution[:-1], ()):
        assert "solution is not" in refusal(take, puzzle._replace(solution=solution))
    assert "level cannot be 9" in refusal(
        take, puzzle._replace(grade=puzzle.grade._replace(level=9))
    )
    assert "A Puzzle is needed" in refusal(take, puzzle.board)


@pytest.mark.parametrize("holder", [list, tuple, bytearray, lambda cells: array("q", list(cells))])
def test_cells_may_be_any_sequence_of_whole_numbers(holder):
    verdict = pipeline.grade(NINE.board._replace(cells=holder(NINE.board.cells)))
    assert (verdict.solutions, verdict.grade) == ([NINE.solution], NINE.grade)


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        (
            "explain",
            {"puzzle": NINE, "symbols": "shapes"},
            "Use digits, letters or a set of pictures",
        ),
        ("render_puzzle", {"puzzle": NINE, "format": "png", "pixels": "big"}, "whole number"),
        ("solve", {"board": NINE.board, "limit": None}, "limit cannot be None"),
        ("solve", {"board": NINE}, "A Board is needed"),
        ("generate", {"count": 2.5}, "count cannot be 2.5"),
        ("generate", {"jobs": "2"}, "jobs cannot be '2'"),
        ("generate", {"scheduler": 5}, "address as text"),
        ("puzzle_from_id", {"text": 5}, "'text' of puzzle_from_id cannot be 5. Give text."),
        ("parse_board", {"text": None}, "'text' of parse_board cannot be None"),
        ("read_puzzles", {"path": 5}, "Give text or a path"),
        ("verify", {"folder": None}, "'folder' of verify"),
        ("load_config", {"config": 5}, "'config' of load_config"),
        ("build_book", {"config": {"count": 1}, "out": 5}, "'out' of build_book"),
        ("build_book", {"config": {"count": 1}, "progress": 5}, "Give a function"),
    ],
)
def test_a_wrong_argument_is_named(name, arguments, words):
    assert words in refusal(getattr(pipeline, name), **arguments)


def test_a_fault_of_ours_is_not_blamed_on_a_sound_argument(monkeypatch):
    monkeypatch.setattr("pipeline.puzzles.making.parse_id", None)
    with pytest.raises(TypeError):
        pipeline.puzzle_from_id("9-1-a")


def test_the_api_can_be_sent_to_a_callers_own_workers():
    assert pickle.loads(pickle.dumps(pipeline.grade)) is pipeline.grade
