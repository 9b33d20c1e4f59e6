"""A sudoku's values as pictures. An answer is smaller than a given, and stands on a line."""

from pipeline.figure import Item, Point, Shape, polyline
from pipeline.puzzles.model import DrawingOptions

GIVEN, ANSWER = 0.76, 0.62  # of a cell
BETWEEN_STUBS = 0.88  # what is left of that where a diagonal's lines reach into the cell
RISE, UNDERLINE, HALF_LINE = 0.06, 0.345, 0.24  # of a cell, from its centre
LEAST_PICTURE = 10.0  # points, under which details fill in
PER_TYPE = 1.6  # a picture this much larger than a letter has lines about as wide as its stems


def least_cell(options: DrawingOptions, *, solved: bool) -> float:
    """Pictures are filled outlines, as letters are, so the limit on type holds for them."""
    side = max(LEAST_PICTURE, options.min_type * PER_TYPE)
    return side / (ANSWER if solved else GIVEN)


def picture_marks(
    value: int, centre: Point, side: float, options: DrawingOptions, *, given: bool
) -> tuple[Item, ...]:
    (x, y), picture = centre, options.pictures[value - 1]
    if given:
        return (picture.at(x, y, side * GIVEN),)
    line = polyline(*((x + way * side * HALF_LINE, y + side * UNDERLINE) for way in (-1, 1)))
    return (
        picture.at(x, y - side * RISE, side * ANSWER),
        Shape(line, max(options.min_line, side / 40), soft=True),
    )
