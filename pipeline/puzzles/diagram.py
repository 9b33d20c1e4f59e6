"""A position with one step marked on it, for rules and lessons."""

from collections.abc import Sequence
from math import ceil

from pipeline.figure import (
    TINT,
    Box,
    Figure,
    Item,
    Role,
    Shape,
    Text,
    baseline,
    circle,
    polyline,
    rectangle,
)
from pipeline.puzzles.lattice import cell_box, line_weights
from pipeline.puzzles.model import BLANK, Board, DrawingOptions, Step
from pipeline.puzzles.registry import family_of

NOTE_SHARE = 0.34  # a candidate's type size for each unit of cell
NOTE_PITCH = 0.82  # the room that a candidate needs, in type sizes


def position_before(board: Board, steps: Sequence[Step], index: int) -> Board:
    cells = list(board.cells)
    for step in steps[:index]:
        for cell, value in step.places:
            cells[cell] = value
    return board._replace(cells=tuple(cells))


def min_diagram_width(board: Board, step: Step, options: DrawingOptions) -> float:
    most = max((len(values) for values in _candidates(step).values()), default=0)
    for_notes = board.columns * options.min_type * NOTE_PITCH * (_across(most) + 0.35) * bool(most)
    return max(for_notes, family_of(board).drawing.min_width(board, options, solved=True))


def diagram(board: Board, step: Step, width: float, options: DrawingOptions) -> Figure:
    """The area is tinted, the evidence framed, the target ringed and the losses struck out."""
    side = width / board.columns
    thin, _ = line_weights(side, options)
    family = family_of(board)

    def box(cell: int) -> Box:
        return cell_box(cell, board.columns, side)

    tints = [Shape(rectangle(box(cell)), fill=TINT) for cell in step.area]
    figure = family.drawing.draw(board, width, options, None)
    marks: list[Item] = [
        Shape(rectangle(box(cell).inset(side * 0.075), side * 0.14), thin * 1.6)
        for cell in step.evidence
    ]
    marks += [Shape(circle(*box(cell).centre, side * 0.38), thin * 1.6) for cell, _ in step.places]
    size = max(options.min_type, side * 0.5)
    marks += [
        Text(
            box(cell).centre[0], baseline(box(cell).centre[1], size), "?", size, "answer", "middle"
        )
        for cell, _ in step.places
        if board.cells[cell] == BLANK
    ]
    symbols = family.drawing.symbols(board, options._replace(symbols=_written(options)))
    for cell, values in _candidates(step).items():
        struck = {value for where, value in step.removes if where == cell}
        marks += _notes(box(cell), [(symbols[v - 1], v in struck) for v in values], options)
    return figure._replace(items=(*tints, *figure.items, *marks))


def _written(options: DrawingOptions) -> str:
    return "digits" if options.symbols == "shapes" else options.symbols


def _candidates(step: Step) -> dict[int, list[int]]:
    cells: dict[int, list[int]] = {}
    for cell, value in sorted({*step.notes, *step.removes}):
        cells.setdefault(cell, []).append(value)
    return cells


def _across(count: int) -> int:
    return max(2, ceil(count**0.5))


def _notes(box: Box, notes: list[tuple[str, bool]], options: DrawingOptions) -> list[Item]:
    across = _across(len(notes))
    size = max(options.min_type, box.width * min(NOTE_SHARE * 1.2, 0.92 / across))
    pitch = size * NOTE_PITCH
    lines = [notes[start : start + across] for start in range(0, len(notes), across)]
    items: list[Item] = []
    for number, line in enumerate(lines):
        y = box.centre[1] + (number - (len(lines) - 1) / 2) * pitch * 1.08
        for index, (symbol, struck) in enumerate(line):
            x = box.centre[0] + (index - (len(line) - 1) / 2) * pitch
            role: Role = "answer" if struck else "given"
            items.append(Text(x, baseline(y, size), symbol, size, role, "middle"))
            if struck:
                reach = size * 0.42
                slash = polyline((x - reach, y + reach), (x + reach, y - reach))
                items.append(Shape(slash, max(options.min_line, size / 12), soft=True))
    return items
