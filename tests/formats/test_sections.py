import pytest

import pipeline
from pipeline.formats.writing import WRITERS
from tests.puzzle_files import found, givens, grid, only_problem, read
from tests.support import DATA

ORDERS = [
    {"variant": "diagonal"},
    {},
    {"puzzle": "maze"},
    {"variant": "jigsaw"},
    {"puzzle": "apart"},
    {"size": 4},
]
CROSS = givens(variant="diagonal")


@pytest.mark.parametrize("format", ["text", "jsonl", "csv"])
def test_each_puzzle_of_joined_files_is_of_its_own_kind(format):
    puzzles = [next(pipeline.generate(level=1, seed="a", jobs=1, **order)) for order in ORDERS]
    text = "".join(piece for puzzle in puzzles for piece in WRITERS[format]([puzzle]))
    assert [entry.board for entry in found(text)] == [puzzle.board for puzzle in puzzles]


def test_headings_in_words_name_the_kind():
    maze = (DATA / "examples/maze.txt").read_text()
    text = (
        f"Diagonal sudoku\nSudoku 1\n{CROSS}\nSudoku 2\n{CROSS}\nClassic 9x9\n{givens()}\n"
        f"Killer Sudoku 1\n{grid(givens())}\nMaze 1\n{maze}\nSudoku\n{givens()}"
    )
    one, two, classic, killer, route, last = read(text)
    assert (one, two, classic, last) == (f"x {CROSS}", f"x {CROSS}", givens(), givens())
    assert "killer" in killer.cause and killer.line == 9 and route.startswith("3 4 4")


@pytest.mark.parametrize(
    "title", ["Level: Killer", "Symmetry: diagonal", "Maze Press", "Set apart"]
)
def test_a_word_that_names_no_kind_changes_nothing(title):
    assert read(f"{title}\n{givens()}") == [givens()]


def test_the_users_variant_overrules_only_a_file_of_one_kind():
    assert read(f"Killer sudoku\n{givens()}", variant="classic") == [givens()]
    both = f"# 9-2-a\n{givens()}\n# x9-2-a\n{CROSS}"
    assert (
        read(both, variant="diagonal") == read(both, variant="classic") == [givens(), f"x {CROSS}"]
    )


def test_an_id_heads_one_puzzle():
    first, problem = read(f"# x9-2-a\n{CROSS}\n{givens()}")
    assert first == f"x {CROSS}" and problem.line == 3
    assert "more than one kind" in only_problem(f"Classic sudoku and Sudoku X\n{CROSS}").cause
