"""A key's grids have the answers in bold, and are drawn again from their labels."""

import pytest

import pipeline
from pipeline.book.labels import labelled_grid, labelled_ids, refilled
from pipeline.book.style import Style
from pipeline.figure import Row, Shape, flatten
from pipeline.puzzles.model import BLANK, DrawingOptions

KEY = DrawingOptions(bold_answers=True)


def marks(figure, role):
    rows = (item for item in flatten(figure.items) if isinstance(item, Row) and item.role == role)
    return sum(bool(mark) for row in rows for mark in row.marks)


@pytest.mark.parametrize(
    "family", ["sudoku", "apart", "killer", "samurai", "calcudoku", "kakuro", "futoshiki"]
)
def test_a_key_has_the_answers_bold_and_the_givens_light(family):
    (puzzle,) = pipeline.generate(None, "easy", 1, seed="a", puzzle=family, jobs=1)
    key, usual = (labelled_grid(puzzle, 300, each, solved=True) for each in (KEY, DrawingOptions()))
    assert marks(key, "given") == marks(usual, "answer") == list(puzzle.board.cells).count(BLANK)
    assert marks(key, "answer") == marks(usual, "given")
    assert labelled_ids(key.items) == [puzzle.id]
    again = refilled([key.items[0]._replace(items=())], {puzzle.id: puzzle}, Style())
    assert list(flatten(again)) == list(flatten(key.items))


def test_as_shapes_the_answers_are_solid():
    (puzzle,) = pipeline.generate(4, "easy", 1, seed="a")
    key = labelled_grid(puzzle, 100, KEY._replace(symbols="shapes"), solved=True)
    solid = [each for each in flatten(key.items) if isinstance(each, Shape) and each.fill == 0]
    assert len(solid) == list(puzzle.board.cells).count(BLANK)
