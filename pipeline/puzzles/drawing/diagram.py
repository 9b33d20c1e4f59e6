"""A position with marks on it, for rules and lessons."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations, takewhile
from math import ceil
from typing import NamedTuple

from pipeline.colour import luminance, readable_on
from pipeline.figure import (
    BLACK,
    TINT,
    Box,
    Figure,
    Group,
    Ink,
    Item,
    Pictogram,
    Role,
    Shape,
    Text,
    baseline,
    circle,
    polyline,
    rectangle,
)
from pipeline.puzzles.drawing.arrows import arrow, bowed, middle_of
from pipeline.puzzles.drawing.lattice import borders, line_weights
from pipeline.puzzles.drawing.pencil_marks import least_cell, pencilled
from pipeline.puzzles.model import BLANK, Board, CellArea, DrawingOptions, Marks, Solution
from pipeline.puzzles.registry import family_of

NOTE_SHARE = 0.34  # a candidate's type size for each unit of cell
NOTE_PITCH = 0.82  # the room that a candidate needs, in type sizes
NOTE_LEADING = 1.08  # of that room, from line to line
MOST_FRAMED = 4  # notes, where a tint marks their cell too: a frame would cross any more
HOP_DEPTH = 0.24  # of a cell
OUTLINE = 2.0
UNDER_LINKS = 0.55  # of the weight of a grid's lines
PALE = 0.5  # the least luminance of a tint


class Highlighter(NamedTuple):
    """A theme's inks for marks. Its areas are also outlined, which a photocopier keeps."""

    tint: Ink
    pen: Ink


def min_diagram_width(
    board: Board, marks: Marks, options: DrawingOptions, *, small: bool = False
) -> float:
    drawing = family_of(board).drawing
    least = (drawing.min_panel_width if small else drawing.min_sample_width)(board, options)
    if marks.pencilled:
        return max(least, least_cell(board, marks, options) * board.columns)
    if not (most := max(map(len, _candidates(marks).values()), default=0)):
        return least
    face, room = drawing.cell_area(board, 0, least, options)
    if room == face:
        return max(
            least, least / face.width * options.min_type * NOTE_PITCH * (_across(most) + 0.35)
        )
    return least * max(1, options.min_type / _packed(most, room)[0])


def diagram(
    board: Board,
    marks: Marks,
    width: float,
    options: DrawingOptions,
    inks: Highlighter | None = None,
    solution: Solution | None = None,
) -> Figure:
    """Boxes are left unshaded, so that a tint means one thing."""
    side, options = width / board.columns, options._replace(shade=None)
    family, (tint, pen) = family_of(board), inks or (TINT, BLACK)
    if own := family.drawing.diagram(board, marks, width, options, pen, solution):
        return own
    if inks:  # a tint would show outside a round corner
        options = options._replace(friendly=False)
    if marks.links:  # which must not be taken for lines of the grid
        options = options._replace(line_weight=options.line_weight * UNDER_LINKS)
    thin, heavy = line_weights(side, options)
    line = max(thin * 2.4, OUTLINE / 2) if inks else thin * 1.6

    def area(cell: int) -> CellArea:
        return family.drawing.cell_area(board, cell, width, options)

    tints = [Shape(rectangle(area(cell).face), fill=tint) for cell in marks.area]
    figure = family.drawing.draw(board, width, options, solution)
    items = _over_tints(tints, figure.items) if inks else [*tints, *figure.items]
    face, room = area(0)
    are_apart, candidates = face.width < side, _candidates(marks)
    if inks and marks.area:
        zones = [cell in marks.area or None for cell in range(len(board.cells))]
        rim = borders(zones, board.columns, side)
        rim = sum((each.outline for each in tints), ()) if are_apart else rim
        weight = heavy if are_apart or room != face else max(heavy * 1.45, OUTLINE)
        weight = heavy if marks.links else weight
        items.append(Shape(rim, weight, ink=pen, soft=True))
    for cell in marks.framed:
        if not (board.clues and cell in marks.area and len(candidates.get(cell, ())) > MOST_FRAMED):
            inset = 0 if are_apart else 0.11 if inks else 0.075
            items.append(_frame(area(cell), inset, line, pen))
    items += [_ring(area(cell), line, pen) for cell in marks.ringed]
    items += [_query(area(cell), options) for cell in marks.ringed if board.cells[cell] == BLANK]
    items += [cross(area(cell).face, max(thin, options.min_line), pen) for cell in marks.barred]
    for jump in marks.jumps:
        items += _hops(board, jump, side, line, pen)
    if marks.verdict is not None:
        middle = sum(middle_of(cell, board.columns) for cell in marks.area) / len(marks.area)
        middle = complex(round(2 * middle.real), round(2 * middle.imag)) / 2  # clear of values
        items += _verdict(marks.verdict, middle * side, side * 0.24, line, pen)
    symbols = options.pictures or family.drawing.symbols(
        board, options._replace(symbols=_written(options))
    )
    if marks.pencilled:
        return figure._replace(
            items=(*items, *pencilled(board, marks, side, symbols, options, pen))
        )
    for cell, values in candidates.items():
        struck = {value for where, value in marks.struck if where == cell}
        items += _notes(area(cell), [(symbols[v - 1], v in struck) for v in values], options)
    return figure._replace(items=tuple(items))


def cross(face: Box, line: float, ink: Ink) -> Shape:
    box = face.inset(face.width * 0.32)
    strokes = (polyline((box.x, a), (box.right, b)) for a, b in permutations((box.y, box.bottom)))
    return Shape(sum(strokes, ()), line * 1.6, ink=ink, soft=True)


def _frame(area: CellArea, inset: float, line: float, ink: Ink) -> Shape:
    face, room = area
    box = face.inset(face.width * inset) if room == face else room
    return Shape(rectangle(box, face.width * 0.14), line, ink=ink)


def _ring(area: CellArea, line: float, ink: Ink) -> Shape:
    radius = min(area.face.width * 0.38, area.room.height / 2)
    return Shape(circle(*area.room.centre, radius), line, ink=ink)


def _query(area: CellArea, options: DrawingOptions) -> Text:
    size = max(options.min_type, min(area.face.width * 0.5, area.room.height * 0.75))
    x, y = area.room.centre
    return Text(x, baseline(y, size), "?", size, "answer", "middle")


def _over_tints(tints: list[Shape], items: Sequence[Item]) -> list[Item]:
    """Above the tints that a board's frame starts with, and below its lines."""
    frame, *rest = items
    if not (tints and isinstance(frame, Group)):
        return [*tints, *items]

    def is_tint(item: Item) -> bool:
        return isinstance(item, Shape) and not item.line and luminance(item.fill or BLACK) > PALE

    own = tuple(takewhile(is_tint, frame.items))
    return [frame._replace(items=(*own, *tints, *frame.items[len(own) :]), shared=False), *rest]


def _hops(
    board: Board, jump: tuple[int, int], side: float, line: float, ink: Ink
) -> Iterator[Shape]:
    """One for each cell, to be counted."""
    start, end = (middle_of(cell, board.columns) for cell in jump)
    count = round(abs(end - start))
    way = (end - start) / count
    stops = [start + way * step for step in range(count + 1)]
    stops[0] += way * 0.39
    stops[-1] -= way * 0.24
    depth = 0 if count == 1 else -HOP_DEPTH if way.real + way.imag > 0 else HOP_DEPTH
    *hops, last = (
        bowed(a, b, depth * abs(b - a), abs(b - a) / 4).scaled(side) for a, b in pairwise(stops)
    )
    yield from (hop.stroked(line, ink) for hop in hops)
    yield from arrow(last, line, side * 0.3, ink)


def _verdict(is_right: bool, at: complex, radius: float, line: float, ink: Ink) -> list[Shape]:
    tick = [(-0.5, -0.15 + 0.4j, 0.5 - 0.35j)]
    cross = [(-0.4 - 0.4j, 0.4 + 0.4j), (-0.4 + 0.4j, 0.4 - 0.4j)]
    strokes = [[at + spot * radius for spot in each] for each in (tick if is_right else cross)]
    outline = sum((polyline(*((p.real, p.imag) for p in stroke)) for stroke in strokes), ())
    return [
        Shape(circle(at.real, at.imag, radius), fill=ink),
        Shape(outline, max(line, radius / 4), ink=readable_on(ink), soft=True),
    ]


def _written(options: DrawingOptions) -> str:
    return "digits" if options.symbols == "shapes" else options.symbols


def _candidates(marks: Marks) -> dict[int, list[int]]:
    cells: dict[int, list[int]] = {}
    for cell, value in sorted({*marks.notes, *marks.struck}):
        cells.setdefault(cell, []).append(value)
    return cells


def _across(count: int) -> int:
    return max(2, ceil(count**0.5))


def _packed(count: int, room: Box) -> tuple[float, int]:
    """The largest type in which so many notes fit a room of any shape, and how many go across."""
    sizes = (
        (min(room.width / across, room.height / ceil(count / across) / NOTE_LEADING), across)
        for across in range(1, count + 1)
    )
    pitch, across = max(sizes)
    return pitch / NOTE_PITCH, across


def _notes(
    area: CellArea, notes: list[tuple[str | Pictogram, bool]], options: DrawingOptions
) -> list[Item]:
    (face, box), across = area, _across(len(notes))
    size = box.width * min(NOTE_SHARE * 1.2, 0.92 / across)
    if box != face:
        size, across = _packed(len(notes), box)
        size = min(size * 0.92, face.width * NOTE_SHARE)
    size = max(options.min_type, size)
    pitch = size * NOTE_PITCH
    lines = [notes[start : start + across] for start in range(0, len(notes), across)]
    items: list[Item] = []
    for number, line in enumerate(lines):
        y = box.centre[1] + (number - (len(lines) - 1) / 2) * pitch * NOTE_LEADING
        for index, (symbol, struck) in enumerate(line):
            x = box.centre[0] + (index - (len(line) - 1) / 2) * pitch
            role: Role = "answer" if struck else "given"
            items.append(
                symbol.at(x, y, pitch * 0.95)
                if isinstance(symbol, Pictogram)
                else Text(x, baseline(y, size), symbol, size, role, "middle")
            )
            if struck:
                reach = size * 0.42
                slash = polyline((x - reach, y - reach), (x + reach, y + reach))  # not along a 7
                items.append(Shape(slash, max(options.min_line, size / 12), soft=True))
    return items
