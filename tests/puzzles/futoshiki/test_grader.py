import pytest

from pipeline.locales import words_in
from pipeline.puzzles.constraints.deduction import deductions
from pipeline.puzzles.constraints.explain import Narrator
from pipeline.puzzles.futoshiki.grader import LADDER
from pipeline.puzzles.futoshiki.table import constraints_of
from pipeline.puzzles.model import Board


def forks(signs):
    board = Board("futoshiki", 5, 5, (0,) * 25, clues=signs)
    table = constraints_of(board)
    narrator = Narrator(board, table, words_in())
    return [narrator.step(s) for s in deductions(table, LADDER) if s.technique == "sign-fork"]


@pytest.mark.parametrize(
    ("signs", "lost", "said"),
    [(((0, 1), (2, 1)), (1, 2), "at least 3"), (((5, 0), (5, 10)), (5, 4), "at most 3")],
)
def test_a_cell_beyond_both_neighbours_in_a_line_needs_two_digits_of_room(signs, lost, said):
    (step,) = forks(signs)
    assert step.removes == (lost,) and said in step.text


def test_neighbours_round_a_corner_may_be_equal():
    assert forks(((0, 1), (6, 1))) == []
