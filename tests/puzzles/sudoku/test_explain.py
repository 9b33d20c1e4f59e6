"""A hint is read as a solver would read it, with no help from the code that numbers the units."""

import re

import pytest

import pipeline

UNIT = re.compile(
    r"(?i)\b(?:(box|row|column) (\d+)|region of R(\d+)C(\d+)|diagonal from the top (left|right))"
)
CELL = re.compile(r"row (\d+), column (\d+)")
BOX_SHAPES = {6: (2, 3), 9: (3, 3), 12: (3, 4)}


def cells_of(board, name):
    word, number, row, column, corner = name
    size = board.size
    tall, wide = BOX_SHAPES[size]

    def is_in(down, across):
        if corner:
            return across == (down if corner == "left" else size - 1 - down)
        if row:
            named = (int(row) - 1) * size + int(column) - 1
            return board.regions[down * size + across] == board.regions[named]
        box = down // tall * (size // wide) + across // wide
        return {"row": down, "column": across, "box": box}[word.lower()] + 1 == int(number)

    return {cell for cell in range(size * size) if is_in(*divmod(cell, size))}


@pytest.mark.parametrize("sort", ["6-3", "9-4", "9-5", "12-4", "x9-4", "j9-4"])
def test_a_hint_names_the_cell_and_the_units_that_it_is_about(sort):
    checked = 0
    for seed in range(6):
        puzzle = pipeline.puzzle_from_id(f"{sort}-{seed}")
        board = puzzle.board
        for step in pipeline.explain(puzzle):
            units = [cells_of(board, name) for name in UNIT.findall(CELL.sub("", step.text))]
            for cell, _ in step.places:
                row, column = map(int, CELL.search(step.text).groups())
                assert (row - 1) * board.size + column - 1 == cell, step
            if step.technique == "naked-single" or not step.area:
                continue
            checked += 1
            bases = [unit for unit in units if unit <= set(step.area)]
            assert set().union(*bases) == set(step.area), step
            assert {cell for cell, _ in step.places + step.removes} <= set().union(*units), step
    assert checked > 100
