"""A rule's picture must show what its sentence says."""

import re

import pytest

import pipeline
from pipeline.figure import Shape, flatten
from pipeline.locales import words_in
from pipeline.puzzles.drawing.diagram import Highlighter, diagram
from pipeline.puzzles.family import Wording
from pipeline.puzzles.maze import routes
from pipeline.puzzles.model import DrawingOptions, Marks
from pipeline.puzzles.registry import FAMILIES, family_of, grader_of
from pipeline.puzzles.sudoku.variants import table_of

HARD_WORDS = re.compile(r"candidate|R\dC\d|exactly one|\bgap\b|\bcells?\b|\bdigits?\b", re.I)


def sample(**settings):
    return next(iter(pipeline.generate(count=1, seed="rules", **{"level": "easy"} | settings)))


def worked(puzzle, voice="plain", wording=None):
    words, options = words_in("en", voice), DrawingOptions(route=0.0)
    first = grader_of(puzzle).explain(puzzle.board, puzzle.solution, words, options)[0]
    wording = wording or family_of(puzzle.board).wording
    return wording.worked_rules([puzzle.board], puzzle, first, words, options).rules


@pytest.mark.parametrize(
    ("variant", "more"),
    [("classic", ["Boxes"]), ("jigsaw", ["Regions"]), ("diagonal", ["Boxes", "Diagonals"])],
)
def test_each_sort_of_sudoku_unit_is_shown_complete(variant, more):
    puzzle = sample(size=9, variant=variant)
    *units, first, end = worked(puzzle)
    assert [rule.title for rule in units] == ["Rows", "Columns", *more]
    for rule in units:
        assert rule.marks.area in table_of(puzzle.board)
        assert sorted(rule.board.cells[cell] for cell in rule.marks.area) == list(range(1, 10))
    assert len({cell // 9 for cell in units[0].marks.area}) == 1
    assert len({cell % 9 for cell in units[1].marks.area}) == 1
    assert first.marks.ringed and end.solution == puzzle.solution


@pytest.mark.parametrize("size", [5, 7, 11])
def test_a_mazes_jumps_are_real_ones(size):
    puzzle = sample(puzzle="maze", size=size)
    start, jump, goal, answer = worked(puzzle)
    assert start.marks.area == routes.corners(size)
    (here,) = jump.marks.framed
    assert [end for _, end in jump.marks.jumps] == routes.exits(puzzle.board)[here]
    assert f"exactly {puzzle.board.cells[here]}," in jump.text
    assert goal.marks.jumps == (tuple(puzzle.solution[-2:]),)
    assert "arrows" in answer.text


@pytest.mark.parametrize("size", [8, 12, 16, 21, 25])
def test_aparts_tick_and_cross_agree_with_its_rules(size):
    rules = worked(sample(puzzle="apart", size=size))
    pairs = [rule for rule in rules if rule.marks.verdict is not None]
    assert [rule.marks.verdict for rule in pairs] == [True, False]
    for rule in pairs:
        assert bool(FAMILIES["apart"].rules.clashes(rule.board)) != rule.marks.verdict
        assert all(str(rule.board.cells[cell]) in rule.text for cell in rule.marks.area)


def test_a_family_that_says_no_more_gets_a_first_step_and_the_solution():
    rules = worked(sample(puzzle="maze", size=5), wording=Wording())
    assert [rule.title for rule in rules] == ["A first step", "The finished puzzle"]


def test_a_child_meets_no_hard_word():
    words = words_in("en", "child")
    taught = re.compile(
        r"(sudoku|maze|apart)\.(rules|worked|step|lesson|technique|label|title)|legend|rules|cell"
        r"|book\.(hints_intro|lessons_intro|legend|no_hint)"
    )
    keys = [key for key in words.phrases if taught.match(key) and not key.endswith("_plain")]
    texts = {key: re.sub(r"{\w+}", "3", words.phrases[key]) for key in keys}
    assert len(texts) > 100
    assert {key: text for key, text in texts.items() if HARD_WORDS.search(text)} == {}


@pytest.mark.parametrize("voice", ["plain", "child"])
def test_aparts_label_explains_itself(voice):
    board = sample(puzzle="apart", size=12).board
    assert re.match(
        "Neighbours 2.* apart", family_of(board).wording.label(board, words_in("en", voice))
    )


def test_only_the_marked_area_is_tinted_and_no_other_tint_hides_it():
    def fills(puzzle):
        inks, options = Highlighter(0.7, 0.0), DrawingOptions(shade=0.95)
        figure = diagram(puzzle.board, Marks(area=(0, 1)), 200, options, inks)
        return [
            item.fill for item in flatten(figure.items) if isinstance(item, Shape) and item.fill
        ]

    assert fills(sample(size=4)) == [0.7, 0.7]
    assert fills(sample(size=9, variant="diagonal"))[-3:] == [0.9, 0.7, 0.7]
