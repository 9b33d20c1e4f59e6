from collections import Counter

import pytest

from pipeline.errors import InputError
from pipeline.locales import words_in
from pipeline.puzzles.killer.grader import KillerGrader
from pipeline.puzzles.making import puzzle_from_id
from pipeline.puzzles.model import DrawingOptions
from tests.puzzles.constraints.made import made, recipe_of, sorts_of

GRADER = KillerGrader()


@pytest.mark.parametrize("name", sorts_of("killer"))
def test_the_steps_are_those_that_the_grade_counts_and_fill_the_grid(name):
    board, solution = made(name)[1]
    steps = GRADER.explain(board, solution, words_in(), DrawingOptions())
    grade = GRADER.grade(board, solution)
    assert Counter(step.technique for step in steps) == grade.techniques
    assert GRADER.techniques[grade.hardest] == grade.level
    placed = sorted(mark for step in steps for mark in step.places)
    assert placed == [mark for mark in enumerate(solution) if not board.cells[mark[0]]]


def test_each_showcase_uses_its_technique():
    for technique, puzzle_id in GRADER.showcases.items():
        assert technique in puzzle_from_id(puzzle_id).grade.techniques


def test_a_board_that_the_techniques_do_not_finish_has_no_level():
    board, solution = made("k9-3")[1]
    rows = tuple((tuple(range(start, start + 9)), 45) for start in range(0, 81, 9))
    assert GRADER.grade(board._replace(clues=rows), solution)[:3] == (None, None, {})


def test_a_technique_is_needed_only_if_the_others_of_its_level_fail():
    puzzles = made("k9-3")
    assert {GRADER.needs(*each, 3, "innies") for each in puzzles} == {True, False}
    for each in puzzles:
        unused = GRADER.techniques.keys() - GRADER.grade(*each).techniques.keys()
        assert not any(GRADER.needs(*each, 3, technique) for technique in unused)


@pytest.mark.parametrize(
    ("name", "technique", "said"),
    [
        ("k9-2", "last-cell", "use level easy for practice"),
        ("k9-2", "innies", "Use level hard"),
        ("k9-3", "x-wing", "too rare.*Use .*innies"),
    ],
)
def test_a_drill_that_cannot_be_made_is_refused(name, technique, said):
    GRADER.check_drill(recipe_of("k9-3"), "innies")
    with pytest.raises(InputError, match=f"(?s){said}"):
        GRADER.check_drill(recipe_of(name), technique)
