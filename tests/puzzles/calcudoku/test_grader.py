import pipeline
from pipeline.locales import words_in
from pipeline.puzzles.calcudoku.grader import CalcudokuGrader
from pipeline.puzzles.model import DrawingOptions
from tests.support import refusal


def drill(size, variant, level, technique):
    wanted = {"puzzle": "calcudoku", "variant": variant, "requires": technique}
    return next(pipeline.generate(size, level, 1, seed="drill", jobs=1, **wanted))


def test_a_drill_is_made_or_refused_with_the_ones_that_can_be():
    assert "cage-pointing" in drill(6, "classic", 3, "cage-pointing").grade.techniques
    assert "Use cage-single or fitting" in refusal(drill, 4, "classic", 2, "naked-pair")
    assert "Remove 'requires'" in refusal(drill, 4, "addition", 1, "cage-single")


def test_a_cage_of_one_cell_is_told_as_that():
    _, board, solution, _ = pipeline.puzzle_from_id("c4-1-a")
    first = CalcudokuGrader().explain(board, solution, words_in(), DrawingOptions())[0]
    assert first.text.startswith("A cage of one cell holds its own number")
