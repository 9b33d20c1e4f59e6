"""A diagram with its rows and columns numbered, so that R3C5 is found without counting."""

from pipeline.book.parts.panels import highlighter
from pipeline.book.style import Style
from pipeline.figure import Figure, Row, Text, baseline
from pipeline.puzzles.drawing.diagram import diagram, min_diagram_width
from pipeline.puzzles.model import Board, DrawingOptions, Marks, WorkedRule

NUMBER_SIZE = 6.5
RIM = 2.0  # for the half of the outer line that lies outside the grid


def least_width(rule: WorkedRule, options: DrawingOptions) -> float:
    return min_diagram_width(rule.board, rule.marks, options) + 2 * RIM


def numbered(
    board: Board, marks: Marks, width: float, options: DrawingOptions, style: Style
) -> Figure:
    """A square. The numbers are left out where they would make the grid too small."""
    size = max(options.min_type, NUMBER_SIZE)
    band = size * (1 if board.size < 10 else 1.4) + RIM
    has_numbers = width - band - RIM >= min_diagram_width(board, marks, options)
    band = band if has_numbers else RIM
    side = (width - band - RIM) / board.columns
    grid = diagram(board, marks, side * board.columns, options, highlighter(style)).at(band, band)
    if not has_numbers:
        return Figure(width, width, (grid,))
    names = [str(number) for number in range(1, board.columns + 1)]
    rows = (
        Text(band - 2 * RIM, baseline(band + (at + 0.5) * side, size), name, size, anchor="end")
        for at, name in enumerate(names)
    )
    return Figure(
        width, width, (grid, Row(band + side / 2, band - 2 * RIM, side, names, size), *rows)
    )
